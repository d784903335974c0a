import subprocess
import sys
from itertools import product

import pytest

from nightcaller.agents.undercover.game_ai import AI
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller.games.undercover import pairs
from nightcaller.games.undercover.spelling import LONGEST_CLUE, essence
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from nightcaller_data import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_seats_know_every_pair_and_each_theme_has_each_difficulty(language):
    built_in = pairs.built_in(language)
    assert len({frozenset(pair.card) for pair in built_in}) == len(built_in) >= 500
    assert all(AI.knows(pair.card, language) for pair in built_in)
    kinds = {(pair.theme, pair.difficulty) for pair in built_in}
    assert kinds == set(product(pairs.THEMES, pairs.DIFFICULTIES))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lexicon_has_each_word_once_and_clues_for_several_rounds(language):
    known = vocabulary(language)
    assert len({essence(entry.word) for entry in known.entries}) == len(known.entries)
    assert sum(len(entry.properties) + len(entry.own) >= 8 for entry in known.entries) >= 1500
    wordings = [wording for one in (*known.properties, *known.entries) for wording in one.says]
    assert (
        max(map(len, [*wordings, *(clue for entry in known.entries for clue in entry.own)])) <= LONGEST_CLUE
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wording_means_one_property_whichever_word_it_is_said_of(language):
    known = vocabulary(language)
    for entry in known.entries:
        for property, wording in zip(entry.properties, entry.says, strict=True):
            assert not wording or known.property_said(wording) == property, (entry.word, wording)


@pytest.mark.parametrize("language", LANGUAGES)
def test_first_clues_are_true_of_the_word_and_of_others_too_and_later_ones_are_narrower(language):
    known, widths, suited = lexicon(language), {1: [], 2: []}, []
    for game in simulate(kit_for("undercover"), Match(language=language, options={"max_rounds": "2"}), 5):
        words = {e.data["seat"]: known.number(e.data["word"]) for e in game.log if e.kind == "dealt"}
        for event in (event for event in game.log if event.kind == "clue"):
            property = known.vocabulary.property_said(event.text)
            widths[event.round].append(1 if property is None else known.has[property].sum())
            if event.round == 1 and game.first("deal")["sides"][event.data["seat"] - 1] == "civilians":
                word = words[event.data["seat"]]
                assert known.has[property, word]
                suited.append(event.text in known.vocabulary.entries[word].says)
    assert sum(suited) > 0.8 * len(suited)
    assert min(widths[1]) > 1
    assert min(widths[2]) == 1


def test_for_a_word_that_it_lacks_a_seat_says_only_what_it_can_vouch_for():
    known = vocabulary("en")
    match = Match(deck=[("rhubarb pie", "quark")], options={"max_rounds": "1", "undercovers": "2"})
    of_pie = known.entries[known.number("pie")].properties
    said = {"rhubarb pie": [], "quark": []}
    for game in simulate(kit_for("undercover"), match, 2):
        words = {event.data["seat"]: event.data["word"] for event in game.log if event.kind == "dealt"}
        for event in (event for event in game.log if event.kind == "clue"):
            said[words[event.data["seat"]]].append(event.text)
    assert all(known.property_said(clue) in of_pie for clue in said["rhubarb pie"])
    assert all(map(known.is_filler, said["quark"]))


def test_the_reader_is_loaded_only_for_undercover_and_without_the_packages_downloader():
    script = """
import asyncio, sys
from nightcaller.kits import GAMES, kit_for
kits = {game: kit_for(game) for game in GAMES}
asyncio.run(kits["werewolf"].ai.prepare("en"))
from nightcaller.agents.undercover.embeddings import embedder
print(embedder.cache_info().currsize, end=";")
embedder()
print(*{"wordllama", "huggingface_hub", "requests"} & sys.modules.keys(), sep=",", end=";")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout == "0;;"
