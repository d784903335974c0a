"""What the growls say about each team, and about where they come from.

A growl is public and always true, but its source is not known. So each team is scored by how well the
mornings fit each seat that could be the source under it: a good claimant, or else a seat that has kept quiet.
"""

from functools import lru_cache

import numpy as np

from nightcaller.agents.werewolf.beliefs.contests import GOOD_SEAT_LIES, MISHEARD, Contest
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.teams import all_teams
from nightcaller.agents.werewolf.beliefs.terms import Array
from nightcaller.agents.werewolf.cast import Cast
from nightcaller.agents.werewolf.signs import Growl

TURNED = 0.3
"""The share of the game for which a seat that can turn is taken to look like a wolf."""
_UNFORESEEN = 0.002


def log_likelihoods(standpoint: Standpoint, contest: Contest) -> Array:
    """For each team, of all the mornings so far."""
    sources, fits = _sources(standpoint, contest), _fits_of(standpoint)
    scores: Array = np.log((sources * fits).sum(axis=0) + _UNFORESEEN)
    return scores


def holder_chances(standpoint: Standpoint, contest: Contest, chances: Array) -> list[float]:
    """For each seat, the probability that the growls come from it."""
    shares = _sources(standpoint, contest) * (_fits_of(standpoint) + _UNFORESEEN)
    by_seat: list[float] = shares.dot(chances / shares.sum(axis=0).clip(np.finfo(float).tiny)).tolist()
    return by_seat


def _sources(standpoint: Standpoint, contest: Contest) -> Array:
    """By seat and team, the chance of being the source, by the claims alone."""
    notebook, claims = standpoint.notebook, contest.claims
    weights = GOOD_SEAT_LIES * (np.array(contest.hiding) + MISHEARD)
    weights[[seat - 1 for seat in claims.claimants]] = 1.0
    for seat, role in standpoint.roles.items():
        weights[seat - 1] = 1 / np.finfo(float).eps if role == claims.role else 0.0
    sources: Array = weights[:, None] * (1 - all_teams(len(notebook.seats), notebook.wolf_count).T)
    sources /= sources.sum(axis=0).clip(np.finfo(float).tiny)
    return sources


def _fits_of(standpoint: Standpoint) -> Array:
    return _fits(standpoint.notebook.cast, standpoint.notebook.signs.growls)


@lru_cache(maxsize=4)
def _fits(cast: Cast, growls: tuple[Growl, ...]) -> Array:
    """By seat and team, how likely the mornings are if that seat is the source."""
    size = cast.counts.total()
    wolves = all_teams(size, cast.head_count.wolves).T
    looks_good = 1 - np.where(wolves, _looks_wolf(cast, is_wolf=True), _looks_wolf(cast, is_wolf=False))
    fits = np.ones(wolves.shape)
    for seat in range(1, size + 1):
        if any(growl.heard and seat not in growl.living for growl in growls):
            fits[seat - 1] = 0
            continue
        lived = [growl for growl in growls if seat in growl.living]
        quiet = {other for growl in lived if not growl.heard for other in growl.neighbours(seat)}
        fits[seat - 1] = looks_good[[other - 1 for other in quiet]].prod(axis=0)
        for pair in {growl.neighbours(seat) - quiet for growl in lived if growl.heard}:
            fits[seat - 1] *= 1 - looks_good[[other - 1 for other in pair]].prod(axis=0)
    return fits


def _looks_wolf(cast: Cast, *, is_wolf: bool) -> float:
    """The share of the dealt wolves, or of the other seats, that is seen as a wolf."""
    roles = [role for role in cast.roles if role.is_wolf == is_wolf]
    seen = sum(cast.counts[role.name] * cast.looks_wolf(role) for role in roles)
    if not is_wolf:
        seen += TURNED * cast.turncoats
    return seen / sum(cast.counts[role.name] for role in roles)
