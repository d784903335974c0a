"""Brains that are named as module:Class: async, in their own words, and within a time limit."""

import asyncio
import sys
import threading

import pytest

from nightcaller.agents.brain import Decision
from nightcaller.agents.records import TABLE, TEAM, Heard, Reasoned, Spoke, Understood
from nightcaller.engine import all_of, first_of
from nightcaller.engine.facts import Deal
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate

RELEASE = threading.Event()


class Idle:
    def __init__(self, seating):
        self.seating = seating

    def decide(self, prompt):
        return Decision(prompt.default)


class Awaits(Idle):
    async def decide(self, prompt):
        await asyncio.sleep(0)
        return Decision(prompt.choices[0])

    async def bid(self):
        return 1

    async def use_power(self, choices):
        return None


class Talks(Idle):
    def bid(self):
        return 0 if any(line.seat == self.seating.seat for line in self._lines()) else 1

    def _lines(self):
        return [line for line in all_of(self.seating.view.events, Spoke) if line.room == TABLE]

    async def plan(self, occasion):
        if occasion == "team":
            return "let's kill 2"
        return (
            f"I'm the seer. I checked 3 and got wolf.\n{self.seating.company.names[4]}, who do you suspect?"
        )

    def answer(self, line):
        return f"No idea, seat {line.seat}."


class Blocks(Idle):
    def decide(self, prompt):
        RELEASE.wait()


class BlocksInAsync(Idle):
    async def decide(self, prompt):
        RELEASE.wait()


class Spins(Idle):
    def decide(self, prompt):
        while True:
            pass


class Hangs(Idle):
    async def decide(self, prompt):
        await asyncio.Event().wait()


class Exits(Idle):
    async def decide(self, prompt):
        sys.exit(3)


class Raises(Idle):
    def decide(self, prompt):
        return {}["missing"]


class TellsItsWord(Idle):
    def _word(self):
        return next(event.data["word"] for event in self.seating.view.events if event.kind == "dealt")

    def decide(self, prompt):
        return Decision("write", self._word()) if prompt.kind == "clue" else Decision(prompt.default)

    def plan(self, occasion):
        return f"mine is {self._word()}"


def play(brains, game="werewolf", **match):
    seats = {seat: f"{__name__}:{brain.__name__}" for seat, brain in brains.items()}
    table = {"board": "classic-6"} if game == "werewolf" else {"players": 4}
    match = Match(**table, options={"max_rounds": "2"}, brain="random", seat_brains=seats, **match)
    [played] = simulate(kit_for(game), match, 1)
    return played


def test_an_async_brain_decides_for_itself():
    game = play({1: Awaits})
    votes = [record.choice for record in all_of(game.log, Reasoned) if record.seat == 1]
    assert game.conduct[1].decisions == len(votes) > 0
    assert "pass" not in votes
    assert game.conduct[1].fallbacks == 0


def test_own_words_are_heard_and_answered_as_a_persons_are():
    game = play(dict.fromkeys(range(1, 7), Talks), stand_in="random")
    first = next(line for line in all_of(game.log, Spoke) if line.room == TABLE and line.seat != 4)
    [heard] = [record for record in all_of(game.log, Heard) if record.ref == first.id]
    assert heard.source == "patterns"
    assert {("claim", None, "seer"), ("check", 3, "werewolf")} <= set(map(tuple, heard.statements))
    assert "\n" not in first.text
    [second] = [line for line in all_of(game.log, Spoke) if line.id == first.id + 1]
    assert (second.seat, second.text) == (4, f"No idea, seat {first.seat}.")
    assert next(r for r in all_of(game.log, Understood) if r.ref == second.id).answers


def test_own_words_to_the_pack_reach_only_the_pack():
    game = play(dict.fromkeys(range(1, 7), Talks))
    wolves = {seat for seat, side in enumerate(first_of(game.log, Deal).sides, 1) if side == "wolves"}
    whispers = [event for event in game.log if event.kind == "said" and event.data["room"] == TEAM]
    assert [target for _, target, _ in whispers[0].data["statements"]] == [2]
    assert all(set(event.audience) <= wolves for event in whispers)


@pytest.mark.parametrize("brain", [Blocks, BlocksInAsync, Spins, Hangs])
def test_no_brain_holds_a_game_up(brain, capsys):
    RELEASE.clear()
    try:
        game = play({1: brain}, time_limit=0.02)
    finally:
        RELEASE.set()
    conduct = game.conduct[1]
    assert conduct.late == conduct.decisions > 0
    assert conduct.fallback_rate == 1
    assert "decide had 0.02 seconds" in capsys.readouterr().err


@pytest.mark.parametrize(("brain", "last_line"), [(Raises, "KeyError: 'missing'"), (Exits, "SystemExit: 3")])
def test_a_traceback_is_shown_once_and_every_fallback_is_counted(brain, last_line, capsys):
    game = play({1: brain, 2: brain})
    shown = capsys.readouterr().err
    assert shown.count("Traceback") == 1
    assert "in decide" in shown
    assert last_line in shown
    own = [place for place, e in enumerate(game.log) if e.kind == "reasoned" and e.data["seat"] in (1, 2)]
    assert game.by_fallback == dict.fromkeys(own, "failed")
    assert game.conduct[3].fallbacks == 0


def test_a_seats_own_word_is_neither_a_clue_nor_a_line():
    game = play({1: TellsItsWord}, "undercover", stand_in="random")
    assert [event for event in game.log if event.text and event.data["seat"] == 1] == []
    assert game.conduct[1].decision_fallbacks == game.refused > 0
    assert game.conduct[1].line_fallbacks > 0
