import json
from dataclasses import replace

import pytest

from nightcaller.agents import records
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.game_ai import Line
from nightcaller.agents.statements import Statement
from nightcaller.agents.undercover.beliefs import believe
from nightcaller.agents.undercover.game_ai import AI
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.games.undercover.spelling import holds_word
from nightcaller.kits import kit_for
from nightcaller.llm import open_models
from nightcaller.reports.simulation import Match, simulate
from tests.games.undercover.table import dealt
from tests.standins.llm import Llm

NAMES = dict(enumerate(["Mara", "Kenji", "Priya", "Noor", "老王", "Lily"], 1))
COMPANY = Company("en", NAMES, frozenset({2}))
SUNNY = ["Bright and hot", "Gives you a tan", "Don't stare at it", "Our nearest star"]


def after(clues, words=("sun", "moon"), deal="cccccu"):
    """A table at the first vote, with these clues by seat."""
    table = dealt(*words, deal)
    while table.stage.kind == "clue":
        text = clues.get(table.stage.actors[0])
        table.write(text) if text else table.close()
    return table.skip_to("exile")


def hidden(table, seat=1):
    return believe(Notebook(table.view(seat)), seat, lexicon("en"), COMPANY.humans, {}).hidden


def player(table, seat, brain="rules", model=None, seed=0):
    return AI.player(brain, Seating(seat, table.view(seat), COMPANY, Persona(NAMES[seat]), seed), model)


async def decide(table, seat, *args, **more):
    return await player(table, seat, *args, **more).decide(table.stage.prompts[seat], 30)


async def test_a_clue_about_another_word_points_at_its_speaker():
    table = after({2: SUNNY[0], 3: SUNNY[1], 6: "Covered in craters"})
    beliefs = hidden(table)
    assert beliefs[6] > 1.5 * max(beliefs[seat] for seat in range(1, 6))
    assert beliefs[1] < 0.1
    votes = [(await decide(table, 1, seed=seed)).choice for seed in range(20)]
    assert votes.count("vote:6") > 10


def test_a_fair_clue_that_shares_one_term_with_another_word_is_no_misfit():
    table = after({2: "A healthy snack"}, ("banana", "pear"))
    assert believe(Notebook(table.view(1)), 1, lexicon("en"), COMPANY.humans, {}).misfits == {}


def test_a_clue_in_new_words_is_read_by_its_terms():
    own = {2: "gave me a burn", 6: "a wolf howling, craters and tides"}
    beliefs = hidden(after(dict(enumerate(SUNNY[:3], 3)) | own))
    assert beliefs[6] > 0.5 > 0.1 > beliefs[2]


def test_a_clue_with_my_word_in_it_is_not_from_my_side():
    beliefs = hidden(after({2: SUNNY[0], 6: "not the sun"}))
    assert beliefs[6] > beliefs[1]
    assert beliefs[6] + beliefs[1] > 0.9


def test_a_seat_finds_out_that_it_is_the_odd_one():
    assert hidden(after(dict(enumerate(SUNNY, 1))), 6)[6] > 0.9


@pytest.mark.parametrize(
    ("language", "word", "clue", "read"),
    [
        ("en", "banana", "Monkeys peel it", "fits"),
        ("en", "banana", "It's a fruit", "broad"),
        ("en", "banana", "It's a thing", "vague"),
        ("en", "banana", "Sour citrus that you squeeze", "misfit"),
        ("en", "banana", "It runs on diesel and has eight legs", "nonsense"),
        ("en", "banana", "zxqv blorp", "nonsense"),
        ("en", "sun", "Plants need it", "doubtful"),
        ("zh", "香蕉", "猴子爱吃，弯弯的", "fits"),
        ("zh", "香蕉", "是个东西", "vague"),
        ("zh", "香蕉", "很酸，切片泡水喝", "misfit"),
        ("zh", "香蕉", "它烧柴油还有八条腿", "nonsense"),
    ],
)
def test_a_seat_tells_vague_from_misfit_from_nonsense(language, word, clue, read):
    book = Notebook(after({2: clue}, (word, "quark")).view(1))
    assert list(believe(book, 1, lexicon(language), COMPANY.humans, {}).reads.values()) == [read]


async def test_nonsense_draws_the_vote_and_is_called_that():
    table = after(dict(enumerate(SUNNY, 3)) | {2: "It runs on diesel and has eight legs"})
    decision = await decide(table, 1)
    assert (decision.choice, decision.reasons[-1].code) == ("vote:2", "vote_nonsense")


async def test_a_word_that_the_lexicon_lacks_is_read_by_its_meaning():
    clues = {2: "Nice to sleep on", 3: "Keeps you warm in bed", 4: "Soft and stuffed with feathers"}
    table = after(clues | {5: "Cosy at night", 6: "You dry off with it"}, ("winter bedding", "towel"))
    assert lexicon("en").number("winter bedding") is None
    assert (await decide(table, 1)).choice == "vote:6"


def test_those_who_vote_together_seem_to_share_a_side():
    table = after({})
    table.vote({2: 5, 3: 5, 4: 5, 6: 2})
    beliefs = hidden(table)
    assert beliefs[5] == 0
    assert beliefs[6] > beliefs[3]


def test_a_humans_accusation_counts_and_counts_once():
    table = after({})
    accusation = records.table_talk(1, 1, 2, "vote 4", [Statement("vote", 4)], "patterns")
    table.log += accusation
    once = hidden(table)
    table.log += accusation * 5
    assert once[4] > once[3]
    assert hidden(table) == once


async def test_play_does_not_depend_on_the_word_that_is_paired_with_ones_own():
    async def play(other_word, seed):
        table = after({2: SUNNY[0], 6: "Round and far away"}, ("sun", other_word))
        moves = [await player(table, 1, seed=seed).speak("talk", 0), await decide(table, 1, seed=seed)]
        return [*moves, await decide(table.exile(3).skip_to("clue", 1), 1, seed=seed)]

    for seed in range(5):
        assert await play("moon", seed) == await play("rain", seed) == await play("quark", seed)


async def test_an_undercover_who_has_noticed_blends_in_and_the_blank_guesses():
    table = after(dict(enumerate(SUNNY, 1)), deal="ccccbu")
    table.vote({})
    table.skip_to("clue", 1).write("It rises in the east at dawn")
    table.exile(5)
    assert (await decide(table, 5)).text == "sun"
    table.close()
    table.skip_to("clue", 6)
    known = lexicon("en")
    for seed in range(5):
        fits = known.read((await decide(table, 6, seed=seed)).text).fits
        assert fits[known.number("sun")] == fits.max()


@pytest.mark.parametrize(
    "match",
    [
        Match(players=3),
        Match(players=12, language="zh", options={"blank": "on"}),
        Match(deck=[("quark", "it")]),
        Match(brain="random", options={"blank": "on"}),
        Match(brain="llm"),
    ],
)
def test_whole_games_end_with_nothing_refused_and_no_word_said(match):
    for game in simulate(kit_for("undercover"), match, 2):
        words = {e.data["seat"]: e.data["word"] for e in game.log if e.kind == "dealt"}
        spoken = [(e.text, words[e.data["seat"]]) for e in game.log if e.kind in ("clue", "said")]
        assert (game.refused, game.log[-1].kind) == (0, "ended")
        assert len(spoken) >= len(words)
        assert not [text for text, word in spoken if word and holds_word(text, word)]


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("vote 3", [("vote", 3)]),
        ("I trust Mara but Priya is sus", [("trust", 1), ("suspect", 3)]),
        ("don't vote Noor", [("trust", 4)]),
        ("Priya's clue doesn't fit", [("suspect", 3)]),
        ("I don't trust Lily", [("suspect", 6)]),
        ("I think it's Noor", [("suspect", 4)]),
        ("Mara, what do you mean?", [("ask", 1)]),
        ("if Noor is undercover we lose", []),
        ("hi Mara", []),
        ("投3号", [("vote", 3)]),
        ("老王不对劲，4号没问题", [("suspect", 5), ("trust", 4)]),
        ("3号不是卧底", [("trust", 3)]),
    ],
)
def test_hearing(text, heard):
    assert [(s.kind, s.target) for s in AI.hear(Line(1, 2, text), COMPANY)] == heard


async def test_a_seat_answers_a_human_who_accuses_it():
    table = after({})
    table.log += records.table_talk(1, 1, 2, "vote 1", [Statement("vote", 1)], "patterns")
    assert player(table, 1).bid() > player(table, 3).bid()
    assert player(table, 1).brain.plan("talk").answering == 2


@pytest.fixture
async def llm():
    async with Llm() as server:
        models = open_models(server.settings())
        server.model = models.for_game("game", 0)
        yield server
        await models.close()


@pytest.mark.parametrize(
    "reply", ["The S U N", "ｓｕｎｓ everywhere", "x" * 110, "@everyone look", " ", "Far off"]
)
async def test_a_models_bad_clue_is_replaced(llm, reply):
    table = after({2: "far off!"})
    table.vote({})
    llm.answer = lambda call: reply if call.field else json.dumps({"clue1": "unsure"})
    decision = await decide(table.skip_to("clue", 1), 1, "hybrid", llm.model)
    assert decision.text in lexicon("en").clues_of(lexicon("en").number("sun"))


async def test_a_model_writes_and_judges_for_any_word(llm):
    table = after({2: "tiny", 3: "in protons", 6: "carries force"}, ("quark", "gluon"))
    llm.answer = lambda call: (
        not call.field
        and json.dumps({line[:5]: "no" if "force" in line else "yes" for line in call.task.splitlines()[1:]})
    )
    assert (await decide(table, 1, "hybrid", llm.model)).choice == "vote:6"
    table.vote({})
    decision = await decide(table.skip_to("clue", 1), 1, "hybrid", llm.model)
    assert decision.text == "It is part of everyday life"
    assert not [call for call in llm.calls if "gluon" in call.prompt]


@pytest.mark.parametrize(("seat", "follows"), [(4, True), (1, False), (99, False), ("4", False)])
async def test_the_llm_brain_votes_as_its_model_says_if_that_is_legal(llm, seat, follows):
    table = after({})
    llm.answer = lambda call: json.dumps({"seat": seat})
    own, decision = await decide(table, 1), await decide(table, 1, "llm", llm.model)
    assert decision == (replace(own, choice="vote:4", reasons=decision.reasons) if follows else own)


@pytest.mark.parametrize(("extra", "kept"), [(" Really.", True), (" Mine is sun.", False)])
async def test_a_models_remark_never_holds_the_word(llm, extra, kept):
    table = after({})
    written = (await player(table, 1).speak("talk", 0)).text
    llm.answer = lambda call: written + extra
    speech = await player(table, 1, "hybrid", llm.model).speak("talk", 30)
    assert speech.text == written + extra * kept
    assert "sun" not in llm.calls[-1].prompt
