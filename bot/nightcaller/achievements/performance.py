"""What a finished game's log says of one seat, in terms that fit any game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from nightcaller.engine import Event, Rules, all_of, first_of
from nightcaller.engine.facts import Deal, Ended, Out, SideChanged, Tally
from nightcaller.engine.rules import is_quarry


@dataclass(frozen=True, slots=True)
class Career:
    """A player's totals before this game."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    roles_won: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Traits:
    role: str
    """As dealt."""
    side: str
    """At the end, like `quarry`."""
    quarry: bool
    won: bool
    survived: bool
    winner: str


@dataclass(frozen=True, slots=True)
class Counts:
    rounds: int
    winners: int
    winners_alive: int
    winners_out: int
    ballots_faced: int
    """Votes to exile in which the seat could vote. The next three count such ballots too."""
    votes_against: int
    hits: int
    """Its votes on the quarry."""
    misses: int
    guessed_right: int
    """Once it was out."""
    guessed_wrong: int
    games: int
    """The player's, with this game, like the rest."""
    wins: int
    streak: int
    roles_won: int


@dataclass(frozen=True, slots=True)
class Performance:
    seat: int
    traits: Traits
    counts: Counts
    log: Sequence[tuple[Event, frozenset[int]]]
    """Each event, with the seats that were the quarry at the time."""


def performance_of(
    rules: Rules,
    log: Sequence[Event],
    seat: int,
    career: Career,
    guessed: Sequence[int] = (),
    *,
    may_win: bool = True,
) -> Performance:
    """Without `may_win`, a win does not count as one."""
    ended, out = first_of(log, Ended), {fact.seat for fact in all_of(log, Out)}
    timeline = list(_with_quarry(rules, log))
    _, quarry = timeline[-1]
    deal = first_of(log, Deal)
    role, side = deal.roles[seat - 1], deal.sides[seat - 1]
    for change in all_of(log, SideChanged):
        if change.seat == seat:
            side = change.side
    won = may_win and seat in ended.winners
    if won:
        career = Career(career.games, career.wins + 1, career.streak + 1, career.roles_won | {role})
    else:
        career = replace(career, streak=0)
    ballots = list(_exile_ballots(timeline))
    cast = [votes[seat] in hunted for votes, hunted in ballots if votes.get(seat)]
    counts = Counts(
        rounds=log[-1].round,
        winners=len(ended.winners),
        winners_alive=len(set(ended.winners) - out),
        winners_out=len(set(ended.winners) & out),
        ballots_faced=len([votes for votes, _ in ballots if seat in votes]),
        votes_against=sum(list(votes.values()).count(seat) for votes, _ in ballots),
        hits=cast.count(True),
        misses=cast.count(False),
        guessed_right=len(set(guessed) & quarry),
        guessed_wrong=len(set(guessed) - quarry),
        games=career.games + 1,
        wins=career.wins,
        streak=career.streak,
        roles_won=len(career.roles_won),
    )
    traits = Traits(role, side, quarry=seat in quarry, won=won, survived=seat not in out, winner=ended.winner)
    return Performance(seat, traits, counts, timeline)


def _with_quarry(rules: Rules, log: Sequence[Event]) -> Iterator[tuple[Event, frozenset[int]]]:
    dealt = enumerate(first_of(log, Deal).roles, 1)
    quarry = frozenset(seat for seat, role in dealt if is_quarry(rules, role))
    for event in log:
        if isinstance(event.fact, SideChanged):
            quarry -= {event.fact.seat}
            if is_quarry(rules, event.fact.role):
                quarry |= {event.fact.seat}
        yield event, quarry


def _exile_ballots(
    timeline: Sequence[tuple[Event, frozenset[int]]],
) -> Iterator[tuple[dict[int, int | None], frozenset[int]]]:
    for event, quarry in timeline:
        if isinstance(event.fact, Tally) and event.fact.ballot == "exile":
            yield {ballot[0]: ballot[1] for ballot in event.fact.ballots}, quarry
