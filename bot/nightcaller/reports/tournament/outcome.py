"""All that the standings need of one game, so that a resumed run reads no logs."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from nightcaller.engine import first_of
from nightcaller.engine.facts import Deal, Ended
from nightcaller.reports.conduct import Conduct
from nightcaller.reports.facts import hunting_votes
from nightcaller.reports.folder import as_finished
from nightcaller.reports.matches import Played
from nightcaller.reports.tournament.lies import verdicts_on_lies
from nightcaller.reports.tournament.schedule import Fixture


@dataclass(frozen=True, slots=True)
class SideOutcome:
    """Of the seats that were dealt to one side, wherever they ended up."""

    side: str
    entrant: str
    won: bool
    """Whether most of them are among the winners."""
    roles: dict[str, float]
    """By role, the share of its seats that won."""
    votes: int
    hits: int
    lies: int
    votes_after_lies: int
    spared: int
    conduct: Conduct


@dataclass(frozen=True, slots=True)
class Outcome:
    number: int
    deal: int
    winner: str
    sides: list[SideOutcome]
    """The majority first, and then its main opponent."""


def outcome_of(played: Played, fixture: Fixture, entrants: Mapping[str, str]) -> Outcome:
    """`entrants` are names by side."""
    game = as_finished(played)
    deal, ended = first_of(game.log, Deal), first_of(game.log, Ended)
    all_votes, all_lies = list(hunting_votes(game)), list(verdicts_on_lies(game))
    sides = []
    for side, entrant in entrants.items():
        seats = [seat for seat, dealt in enumerate(deal.sides, 1) if dealt == side]
        by_role = defaultdict(list)
        for seat in seats:
            by_role[deal.roles[seat - 1]].append(seat in ended.winners)
        hits = [hit for voter, _, hit in all_votes if voter in seats]
        lies = [(votes, spared) for liar, votes, spared in all_lies if liar in seats]
        sides.append(
            SideOutcome(
                side,
                entrant,
                won=2 * len(set(seats) & set(ended.winners)) > len(seats),
                roles={role: fmean(won) for role, won in by_role.items()},
                votes=len(hits),
                hits=hits.count(True),
                lies=len(lies),
                votes_after_lies=sum(votes for votes, _ in lies),
                spared=sum(spared for _, spared in lies),
                conduct=Conduct.of_all(played.conduct[seat] for seat in seats),
            )
        )
    return Outcome(fixture.number, fixture.deal, ended.winner, sides)
