"""How well each team fits the claims to one power.

Under each team a claimant is a wolf, the real thing, or a good seat that lies. A team under which no claimant
is real needs the real one to be somebody who has kept quiet, so it is as likely as such a seat is to be
found. That is what makes a lone claim credible once the table has spoken.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from nightcaller.agents.werewolf.beliefs.swaps import Moved
from nightcaller.agents.werewolf.beliefs.teams import FITTED_SEATS, wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Mask, Pattern, weighted
from nightcaller.agents.werewolf.beliefs.weights import Weights
from nightcaller.agents.werewolf.cast import has_ability
from nightcaller.games.werewolf.abilities import Check, Potions

MISHEARD = 0.01
GOOD_SEAT_LIES = 0.02

CHECKS, POTIONS, POWER = "seer", "witch", "power"
"""What the weights call a role that checks, one with potions, and any other power."""

_MOST_KEPT = 512
_FEWEST_KEPT = 5
_MOST_NUMBERS_KEPT = 30_000


class Report(NamedTuple):
    """A check, as a seat has reported it."""

    seat: int
    target: int
    is_wolf: bool
    moved: Moved | None = None

    def holds_under(self, teams: Array) -> Mask:
        landed_on = teams[:, self.target - 1]
        if self.moved:
            landed_on = np.where(teams[:, self.moved.says - 1], landed_on, teams[:, self.moved.to - 1])
        holds: Mask = landed_on == float(self.is_wolf)
        return holds


class Claims(NamedTuple):
    """The claims to one good power."""

    role: str
    vacancies: int
    claimants: tuple[int, ...]
    """Earliest first, without those whose role is known."""
    proven: tuple[int, ...]
    """The other seats that are known to have it."""
    reports: tuple[Report, ...]
    may_have_moved: bool = False
    """Whether a swap may have made one of a true claimant's checks wrong."""


class Contest(NamedTuple):
    claims: Claims
    hiding: tuple[float, ...]
    """For each seat, how well it would fit as a holder who has not claimed."""


@cache
def kind_of(power: str) -> str:
    if has_ability(power, Check):
        return CHECKS
    return POTIONS if has_ability(power, Potions) else POWER


class ContestScores:
    """Scores contests for some teams.

    Seats see mostly the same claims, and a line changes little but who may be hiding. So both halves of a
    score are kept, by their value alone: whose contest it was is neither known nor told.
    """

    def __init__(self, teams: Array) -> None:
        self.teams = teams
        most = max(_FEWEST_KEPT, min(_MOST_KEPT, _MOST_NUMBERS_KEPT // len(teams)))
        keep = lru_cache(maxsize=most)
        self.credible = keep(self._credible)
        self.log_room = keep(self._log_room)
        self._of_claims = keep(self.halves)
        keep_few = lru_cache(maxsize=most // 3)
        self.kept: Callable[..., Any] = keep_few(lambda work_out, *arguments: work_out(self, *arguments))
        """`work_out(self, *arguments)`, for larger things that follow from claims alone."""

    def of(self, contest: Contest, weights: Weights) -> Array | float:
        """The weighted sum of `patterns`."""
        scores, for_room = self._of_claims(contest.claims, weights)
        if not contest.claims.vacancies:
            return scores
        return scores + for_room * self.log_room(contest.hiding)

    def patterns(
        self, contest: Contest, credible: dict[int, Mask] | None = None, bluffer: int | None = None
    ) -> list[Pattern]:
        """`credible` overrules the team about some seats' stories.

        `bluffer` is a claimant who lies as readily as a wolf, whatever the team says of it.
        """
        credible = self.credible(contest.claims) | (credible or {})
        patterns, for_room = _patterns(contest.claims, credible, self.teams, bluffer)
        return patterns + [(name, amounts * self.log_room(contest.hiding)) for name, amounts in for_room]

    def halves(
        self,
        claims: Claims,
        weights: Weights,
        credible: dict[int, Mask] | None = None,
        bluffer: int | None = None,
    ) -> tuple[Array | float, Array | float]:
        """What counts as it is, and what is to be multiplied by the log of the room."""
        patterns, for_room = _patterns(claims, self.credible(claims) | (credible or {}), self.teams, bluffer)
        return weighted(patterns, weights), weighted(for_room, weights)

    def _credible(self, claims: Claims) -> dict[int, Mask]:
        """By claimant or proven seat, and team: whether it is good and all its checks are right."""
        seats = claims.claimants + claims.proven
        return {seat: credible_under(self.teams, seat, claims.reports) for seat in seats}

    def _log_room(self, hiding: tuple[float, ...]) -> Array:
        """For each team, how much room its good seats leave for a holder who has not claimed."""
        scale = FITTED_SEATS / len(hiding)
        fits = [fit * scale for fit in hiding]
        room: Array = np.log(sum(fits) + MISHEARD - self.teams.dot(fits))
        return room


def credible_under(teams: Array, seat: int, reports: Iterable[Report]) -> Mask:
    credible: Mask = teams[:, seat - 1] == 0
    for report in reports:
        if report.seat == seat:
            credible &= report.holds_under(teams)
    return credible


def _patterns(
    claims: Claims, credible: dict[int, Mask], teams: Array, bluffer: int | None
) -> tuple[list[Pattern], list[Pattern]]:
    """Those that count as they are, and those that are to be multiplied by the log of the room."""
    kind, claimants, vacancies = kind_of(claims.role), claims.claimants, claims.vacancies
    patterns: list[Pattern] = []
    if kind == CHECKS:
        # A proven seer's word is as good as a claimant's can be.
        patterns += [("good_liar", (~credible[seat]).astype(float)) for seat in claims.proven]
    if not claimants:
        names = ("unclaimed_room", f"unclaimed_room:{kind}") if vacancies else ()
        return patterns, [(name, np.ones(len(teams))) for name in names]
    counted = [seat for seat in claimants if seat != bluffer]
    honest, real = len(counted) - wolves_among(teams, counted), np.zeros(len(teams))
    for seat in counted:
        real += credible[seat]
    if len(claimants) > vacancies:
        real = np.minimum(real, vacancies)
    patterns.append(("good_liar", honest - real))
    if claims.may_have_moved:
        patterns.append(("good_liar", -_wrong_once(claims, counted, teams) * (real == 0)))
    if len(claimants) > 1:
        patterns.append(("wolves_share_claim", np.maximum(len(claimants) - 1 - honest, 0.0)))
    if not vacancies:
        return patterns, []
    missing = 1.0 - real / vacancies
    patterns += [("holder_hidden", missing), (f"holder_hidden:{kind}", missing)]
    return patterns, [("holder_hidden_room", missing)]


def _wrong_once(claims: Claims, claimants: list[int], teams: Array) -> Array:
    """For each team, whether one of these claimants is good and has exactly one check wrong."""
    excused = np.zeros(len(teams))
    for seat in claimants:
        wrong = np.zeros(len(teams))
        for report in claims.reports:
            if report.seat == seat:
                wrong += ~report.holds_under(teams)
        excused = np.maximum(excused, (wrong == 1) * (1 - teams[:, seat - 1]))
    return excused


def holder_chances(contest: Contest, credible: dict[int, Array], teams: Array, chances: Array) -> list[float]:
    """For each seat, the probability that it has the power.

    `credible` gives for each claimant and team the chance that its story can be true.
    """
    hiding, vacancies = np.array(contest.hiding), contest.claims.vacancies
    room = sum(contest.hiding) + MISHEARD - teams.dot(hiding)
    vacant: Array | float = vacancies
    claimed = {}
    if credible:
        stories = np.add.reduce(list(credible.values()))
        # Credible claimants fill the vacancies first, unless one of them is covering for a hidden holder.
        whole = np.maximum(stories, 1.0)
        real_share = np.minimum(whole, vacancies) / (whole + GOOD_SEAT_LIES * room)
        vacant = vacant - real_share * stories
        weights = chances * real_share
        claimed = {seat: float(weights.dot(story)) for seat, story in credible.items()}
    quiet = chances * vacant / room
    by_seat: list[float] = (hiding * (np.add.reduce(quiet) - quiet.dot(teams))).tolist()
    for seat, chance in claimed.items():
        by_seat[seat - 1] = chance
    return by_seat
