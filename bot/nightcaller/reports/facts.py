"""What any finished game's log tells, whichever game it is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from nightcaller.engine import EVERYONE, Event
from nightcaller.kits import kit_for
from nightcaller.store.archive import FinishedGame

EXILE = "exile"
"""The ballot that puts a seat out. Other ballots elect."""
CONCEDED = "conceded"
DAMAGE = (LookupError, ValueError, TypeError)
"""What reading a game raises if its stored events are not whole."""


@dataclass(frozen=True, slots=True)
class Facts:
    board: str
    roles: dict[int, str]
    sides: dict[int, str]
    hidden: frozenset[int]
    """The seats that the others are hunting: those that are not on the game's first side."""
    winner: str
    winners: frozenset[int]
    rounds: int


def facts_of(game: FinishedGame) -> Facts:
    # A damaged log must raise KeyError: a StopIteration in a worker thread would hang whoever awaits it.
    by_kind = {event.kind: event for event in game.log}
    deal, ended = by_kind["deal"].data, by_kind["ended"]
    sides = dict(enumerate(deal["sides"], 1))
    hunters = kit_for(game.game).rules.sides[0]
    return Facts(
        board=by_kind["started"].data["board"],
        roles=dict(enumerate(deal["roles"], 1)),
        sides=sides,
        hidden=frozenset(seat for seat, side in sides.items() if side != hunters),
        winner=ended.data["winner"],
        winners=frozenset(ended.data["winners"]),
        rounds=ended.round,
    )


def conceded(stopped: FinishedGame, seat: int) -> Facts:
    """A stopped game as it counts for a seat that walked out: a win for every other side."""
    ending = Event("ended", EVERYONE, stopped.log[-1].round, {"winner": CONCEDED, "winners": []})
    facts = facts_of(replace(stopped, log=[*stopped.log, ending]))
    return replace(
        facts, winners=frozenset(s for s, side in facts.sides.items() if side != facts.sides[seat])
    )


def beliefs_in(record: Event) -> dict[int, float]:
    """What a `reasoned` record held of each seat: the probability that it is hidden."""
    return {int(seat): p for seat, p in record.data["beliefs"].items() if 0 <= p <= 1}


def hunting_votes(game: FinishedGame, facts: Facts) -> Iterator[tuple[int, int, bool]]:
    """Each exile vote of the hunting side: the voter, the round, and whether it hit a hidden seat."""
    for event in game.log:
        if event.kind == "tally" and event.data["ballot"] == EXILE:
            for voter, target in event.data["ballots"]:
                if target is not None and voter not in facts.hidden:
                    yield voter, event.round, target in facts.hidden
