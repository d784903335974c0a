"""Plays the notation that scenarios/README.md describes."""

import re
from collections import Counter
from dataclasses import dataclass

from nightcaller.engine import (
    EVERYONE,
    Answer,
    Close,
    Game,
    Refusal,
    UsePower,
    apply,
    first_of,
    powers_of,
    start,
)
from nightcaller.engine.facts import Ended
from nightcaller.games.werewolf import WEREWOLF, boards, pack

ENDINGS = {"wolves": "wolves win", "lovers": "lovers win", "draw": "draw"}
WAITS = {"exile": "vote", "sheriff": "sheriff vote", "discussion": "speech"}


@dataclass
class Scenario:
    title: str
    table: str
    rules: str
    lines: list[tuple[int, str]]


def read_scenarios(text):
    shared = current = Scenario("", "", "", [])
    scenarios = []
    for number, written in enumerate(text.splitlines(), 1):
        line = written.partition("#")[0].strip()
        if line.startswith("=="):
            current = Scenario(line.lstrip("= "), shared.table, shared.rules, [])
            scenarios.append(current)
        elif line.startswith("table:"):
            current.table = line.removeprefix("table:")
        elif line.startswith("rules:"):
            current.rules += line.removeprefix("rules:")
        elif line:
            current.lines.append((number, line))
    assert not shared.lines, "a move stands above the first scenario"
    return scenarios


class Table:
    def __init__(self, table, rules="", seed=0):
        self.names = dict(enumerate(table.split(), 1))
        self.numbers = {name: number for number, name in self.names.items()}
        deal = [re.sub(r"^wolf$", "werewolf", name.rstrip("0123456789")) for name in self.numbers]
        options = dict(rule.split("=") for rule in rules.split())
        setup = boards.set_up(boards.custom(Counter(deal)), options, humans=0)
        dealt = start(WEREWOLF, setup, seed, deal=deal)
        self.state, self.log = dealt.state, dealt.events

    def play(self, text):
        for line in re.split("[;\n]", text):
            if line.strip():
                self._play(line.strip())
        return self

    def _play(self, line):
        if found := re.fullmatch(r"then (.+)", line):
            for wait in found[1].split(", "):
                self._run_out()
                assert self._wait() == wait, f"it is time for: {self._wait()}"
        elif found := re.fullmatch(r"now (.+)", line):
            assert self._wait() == found[1], f"it is time for: {self._wait()}"
        elif found := re.fullmatch(r"skip to (.+)", line):
            self._run_out()
            while self._wait() != found[1]:
                self._run_out()
        elif found := re.fullmatch(r"(\w+): (.+)", line):
            seats = self._who_is(found[1])
            assert seats == sorted(self._seats(found[2])), f"they are: {[self.names[s] for s in seats]}"
        elif found := re.fullmatch(r"(.+) learns? (\w+)(.*)", line):
            self._check_event(found[1], found[2], dict(pair.split("=") for pair in found[3].split()))
        else:
            self._move(line.split())

    def _wait(self):
        stage = self.state.stage
        if stage is None:
            return ENDINGS.get(self.state.winner, f"{self.state.winner} wins")
        kind = stage.info.get("occasion", stage.kind)
        name = WAITS.get(kind, kind.replace("_", " "))
        if stage.kind in ("turn", "shot", "badge", "direction"):
            return f"{name} {self.names[stage.actors[0]]}"
        return name.replace("vote", "runoff vote") if stage.info.get("runoff") else name

    def _who_is(self, what):
        state = self.state
        test = {
            "dead": lambda seat: not seat.alive,
            "winners": lambda seat: seat.number in first_of(self.log, Ended).winners,
            "speakers": lambda seat: state.may_speak(seat.number),
            "departed": lambda seat: seat.departed,
            "pack": lambda seat: WEREWOLF.team(state, seat.number),
            "asked": lambda seat: seat.number in state.stage.prompts,
            "waiting": lambda seat: seat.number in state.stage.prompts.keys() - state.stage.answers.keys(),
        }[what]
        return [seat.number for seat in state.seats if test(seat)]

    def _seats(self, names):
        living = self.state.living()
        wolves = list(pack.attackers(Game(self.state)))
        groups = {"nobody": [], "all": living, "wolves": wolves}
        return [seat for name in names.split() for seat in groups.get(name, [self.numbers.get(name, name)])]

    def _check_event(self, who, kind, details):
        events = [event for event in self.log if event.kind == kind]
        if who == "nobody":
            assert not events, f"there was {events[0]}"
            return
        assert events, "there was no such event"
        assert events[-1].audience == (EVERYONE if who == "all" else tuple(self._seats(who))), events[-1]
        for key, value in details.items():
            assert events[-1].data.get(key) == self._value(value), events[-1]

    def _value(self, text):
        if text.startswith("["):
            return [self._value(item) for item in text.strip("[]").split(",") if item]
        words = {"nobody": None, "yes": True, "no": False, **self.numbers}
        return words.get(text, text.strip('"'))

    def _move(self, words):
        count = next(n for n, word in enumerate(words) if word not in (*self.numbers, "wolves", "all"))
        refused = words[count] == "cannot"
        verb, *target = words[count + refused :]
        verb = "learn" if verb == "studies" else verb  # "Learns" is for what a seat is told.
        verb = "pass" if verb.startswith("pass") else verb.removesuffix("s")
        choice = ":".join([verb, *(str(self.numbers[name]) for name in target)])
        seats = self._seats(" ".join(words[:count]))
        assert seats, "nobody makes this move"
        for seat in seats:
            if choice in powers_of(WEREWOLF, self.state, seat):
                action = UsePower(self.state.round, seat, choice)
            else:
                action = Answer(self.state.stages_opened, seat, choice)
            try:
                self._apply(action)
            except Refusal as refusal:
                assert refused, f"{self.names[seat]} is refused ({refusal.code}) during: {self._wait()}"
            else:
                assert not refused, f"{self.names[seat]} was allowed to"

    def _run_out(self):
        assert self.state.stage, f"the game is over: {self._wait()}"
        self._apply(Close(self.state.stage.id))

    def _apply(self, action):
        outcome = apply(WEREWOLF, self.state, action)
        self.state = outcome.state
        self.log += outcome.events
