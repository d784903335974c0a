"""Puts a line to a seat of a simulated game, as the table does."""

from functools import cache

from nightcaller.agents.brain import Company, Seating
from nightcaller.agents.personas import personas
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.phrasebook import read_phrasebook
from nightcaller.agents.talk.reading import Reading
from nightcaller.engine import view_of
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate

ANALYST = personas("en")[0]


@cache
def played(game, language="en", seed=1, options=(), **match):
    match = Match(language=language, options=dict(options), **match)
    [result] = simulate(kit_for(game), match, 1, seed=seed)
    return result


class Moment:
    """A game as it stood after so many events, with a person in the seat `asker`."""

    def __init__(self, game, language, log, names, asker=None):
        self.game, self.log = game, list(log)
        gone = {event.data["seat"] for event in log if event.kind == "out"}
        self.living = [seat for seat in names if seat not in gone]
        self.asker = asker or self.living[0]
        self.company = Company(language, names, frozenset({self.asker}))

    def player(self, seat=None, brain="rules", persona=None):
        seat = seat or self.living[-1]
        persona = persona or personas(self.company.language)[seat]
        seating = Seating(seat, view_of(self.log, seat), self.company, persona, seed=1)
        return kit_for(self.game).ai.player(brain, seating, None)

    def line(self, *acts, text="?", ref=900, room="table", **reading):
        reading = Reading(acts=acts, **reading)
        return Utterance(ref, self.asker, self.log[-1].round, room, text, len(self.log), reading=reading)

    def ask(self, *acts, seat=None, brain="rules", persona=None, **line):
        return finished(self.player(seat, brain, persona).answer(self.line(*acts, **line), 0))


def finished(coroutine):
    """Without a model an answer never waits, so it needs no event loop."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("the answer waited")


def moments(game, language="en", seed=1, options=(), **match):
    """The game just before each exile vote."""
    result = played(game, language, seed, tuple(dict(options).items()), **match)
    for place, event in enumerate(result.log):
        if event.kind == "stage" and event.data["name"] == "exile":
            yield Moment(game, language, result.log[:place], result.names)


def is_from(slot, text, language, game="werewolf"):
    phrases = read_phrasebook(language, "talk/answers", f"{game}/answers").slots[slot]
    return any(mark in text.lower() for phrase in phrases for mark in phrase.marks)
