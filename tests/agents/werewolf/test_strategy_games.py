"""What must hold in every game that the brains play, on any board and under any house rules."""

import random
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from nightcaller.agents.brain import Seating
from nightcaller.agents.werewolf import baselines
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.plays import play_for
from nightcaller.engine import Refusal, View, view_of
from nightcaller.games.werewolf import WEREWOLF
from nightcaller.games.werewolf.role import all_roles
from nightcaller.kits import kit_for
from nightcaller.narration.words import Words
from nightcaller.reports.simulation import Match, settle, simulate
from scripts.league.games import Fixture, play

KIT = kit_for("werewolf")


def odd_match(seed):
    """A random board that can be played, random house rules, and now and then a baseline in a seat."""
    dice = random.Random(seed)
    while True:
        roles = Counter(
            dice.choices([*sorted(all_roles()), "villager", "villager", "seer"], k=dice.randint(4, 11))
        )
        board = ", ".join(f"{count} {role.replace('_', ' ')}" for role, count in roles.items())
        options = {option.name: dice.choice(option.values) for option in WEREWOLF.options}
        brains = {seat: dice.choice(sorted(BRAINS)) for seat in range(1, 5) if dice.random() < 0.4}
        match = Match(board, options=options, seat_brains=brains, language=dice.choice(["en", "zh"]))
        try:
            settle(KIT, match)
        except Refusal:
            continue
        return match


@cache
def standard_games():
    return list(simulate(KIT, Match("standard-9"), 25))


@pytest.mark.parametrize("seed", range(25))
def test_no_brain_fails_and_every_decision_has_a_worded_reason(seed, caplog):
    [game] = simulate(KIT, odd_match(seed), 1, seed)
    assert not caplog.records
    assert not game.refused
    for event in game.log:
        if event.kind == "reasoned":
            [(code, details)] = event.data["reasons"]
            assert Words(game.language, game.names)(f"werewolf-reason-{code}", **details)
            assert game.brains[event.data["seat"]] == "random" or len(event.data["beliefs"]) == len(
                game.names
            )


def test_every_reason_in_the_source_is_worded():
    folder = Path(baselines.__file__).parent
    files = [folder / "baselines.py", *folder.glob("strategy/**/*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    calls = re.findall(r'(?:decision\([^,()]+|aim\("?\w+"?, [^"\n]+), "(\w+)"|Reason\("(\w+)"', source)
    codes = {first or second for first, second in calls}
    # What a partner is told is worded by the phrasebook.
    codes = {code for code in codes if not code.startswith("team_")}
    assert len(codes) > 30
    for language in ("en", "zh"):
        assert {code for code in codes if not Words(language).has(f"werewolf-reason-{code}")} == set()


class Amnesiac:
    """A `rules` brain that is built anew for every question."""

    def __init__(self, seating):
        self.seating = seating

    def __getattr__(self, question):
        old = self.seating
        view = View(old.seat, list(old.view.events))
        return getattr(BRAINS["rules"](Seating(old.seat, view, old.company, old.persona, old.seed)), question)


@pytest.mark.parametrize("board", ["guard-9", "wolf-king-12"])
def test_a_restart_at_any_moment_changes_nothing(board, monkeypatch):
    monkeypatch.setitem(BRAINS, "amnesiac", Amnesiac)
    [kept] = simulate(KIT, Match(board), 1)
    [rebuilt] = simulate(KIT, Match(board, brain="amnesiac"), 1)
    assert kept.log == rebuilt.log


def went_for_win(game, seat, day):
    own = [e.data for e in game.log if e.kind == "reasoned" and (e.data["seat"], e.round) == (seat, day)]
    return any(data["reasons"][0][0] == "pack_goes_for_win" for data in own)


def test_two_wolves_at_most_play_the_seer_and_no_story_has_a_hole():
    faked = 0
    for game in standard_games():
        book, sides = Notebook(view_of(game.log, None)), game.first("deal")["sides"]
        fakers = [seat for seat in book.claimants("seer") if sides[seat - 1] == "wolves"]
        assert len(fakers) <= 2
        faked += len(fakers)
        for seat in book.claimants("seer"):
            # A pack that votes for the win has no more use for its story.
            holes = [found for found in self_contradictions(book, seat) if found.code != "broken_call"]
            assert all(hole.code == "voted_cleared" and went_for_win(game, seat, hole.day) for hole in holes)
    assert faked > 10


def test_a_false_seer_finds_wolves_too():
    results = Counter()
    for game in standard_games():
        book, sides = Notebook(view_of(game.log, None)), game.first("deal")["sides"]
        fakers = [seat for seat in book.claimants("seer") if sides[seat - 1] == "wolves"]
        results.update(next(iter(book.checks(seat).values())) for seat in fakers)
    assert 0.15 < results["werewolf"] / results.total() < 0.6


def test_wolves_who_claim_nothing_talk_as_much_as_villagers():
    days, lines, statements = Counter(), Counter(), Counter()
    # Few wolves get through a game without a claim, so this takes more games than the other tests.
    for game in (play(Fixture(Match("standard-9"), seed)) for seed in range(75)):
        book = Notebook(view_of(game.log, None))
        for seat, role in enumerate(game.first("deal")["roles"], 1):
            if not book.claim(seat):
                spoken = book.spoken(seat)
                days[role] += len({line.day for line in spoken})
                lines[role] += len(spoken)
                statements[role] += len(book.said(seat=seat))
    for count in (lines, statements):
        assert count["werewolf"] / days["werewolf"] == pytest.approx(
            count["villager"] / days["villager"], rel=0.2
        )
    assert lines.total() / days.total() < 2


def test_a_role_without_a_file_plays_for_its_side(monkeypatch):
    roles = all_roles()
    monkeypatch.setitem(roles, "baker", roles["hunter"])
    monkeypatch.setitem(roles, "cub", roles["werewolf"])
    assert play_for("baker") is play_for("hunter")
    assert play_for("cub") is play_for("werewolf")
