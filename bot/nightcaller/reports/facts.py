"""What any finished game's log tells, whichever game it is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from nightcaller.engine import EVERYONE, Event, all_of, first_of
from nightcaller.engine.facts import Deal, Ended, SideChanged, Started, Tally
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
    """As dealt."""
    sides: dict[int, str]
    """As they were at the end."""
    hidden: frozenset[int]
    """The seats that the majority is hunting. An accomplice, or one that plays for itself, is not."""
    winner: str
    winners: frozenset[int]
    rounds: int


@dataclass(frozen=True, slots=True)
class Camps:
    """Who hunts and who is hunted, at one moment of a game."""

    majority: frozenset[int]
    hidden: frozenset[int]


def _camps(game: FinishedGame, sides: Mapping[int, str]) -> Camps:
    rules = kit_for(game.game).rules
    majority, *hunted = rules.sides
    accomplices = {
        seat for seat, role in enumerate(first_of(game.log, Deal).roles, 1) if role in rules.accomplices
    }
    return Camps(
        frozenset(seat for seat, side in sides.items() if side == majority),
        frozenset(seat for seat, side in sides.items() if side in hunted) - accomplices,
    )


def events_with_camps(game: FinishedGame) -> Iterator[tuple[Event, Camps]]:
    sides = dict(enumerate(first_of(game.log, Deal).sides, 1))
    camps = _camps(game, sides)
    for event in game.log:
        if isinstance(change := event.fact, SideChanged):
            sides[change.seat] = change.side
            camps = _camps(game, sides)
        yield event, camps


def facts_of(game: FinishedGame) -> Facts:
    deal, ended = first_of(game.log, Deal), first_of(game.log, Ended)
    sides = dict(enumerate(deal.sides, 1))
    for change in all_of(game.log, SideChanged):
        sides[change.seat] = change.side
    return Facts(
        board=first_of(game.log, Started).board,
        roles=dict(enumerate(deal.roles, 1)),
        sides=sides,
        hidden=_camps(game, sides).hidden,
        winner=ended.winner,
        winners=frozenset(ended.winners),
        rounds=game.log[-1].round,
    )


def conceded(stopped: FinishedGame, seat: int) -> Facts:
    """A stopped game as it counts for a seat that walked out: a win for every other side."""
    ending = Event.of(Ended(CONCEDED, []), EVERYONE, stopped.log[-1].round)
    facts = facts_of(replace(stopped, log=[*stopped.log, ending]))
    return replace(
        facts, winners=frozenset(s for s, side in facts.sides.items() if side != facts.sides[seat])
    )


def beliefs_in(record: Event) -> dict[int, float]:
    """What a `reasoned` record held of each seat: the probability that it is hidden."""
    return {int(seat): p for seat, p in record.data["beliefs"].items() if 0 <= p <= 1}


def hunting_votes(game: FinishedGame) -> Iterator[tuple[int, int, bool]]:
    """Each exile vote of the hunting side: the voter, the round, and whether it hit a hidden seat."""
    for event, camps in events_with_camps(game):
        if isinstance(tally := event.fact, Tally) and tally.ballot == EXILE:
            for voter, target in tally.ballots:
                if target is not None and voter in camps.majority:
                    yield voter, event.round, target in camps.hidden
