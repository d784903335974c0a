"""Ratings and shares, with 95% intervals that take a deal, and not a game, as the independent trial.

Ratings are a Bradley-Terry fit with a term for each side, so that a strong side flatters nobody. Their
intervals are a Bayesian bootstrap: the fit is repeated with a random weight on each deal. Each entrant is
also given half a deal won and half a deal lost, which keeps a perfect score finite and its interval honest.
The bootstrap is too sure of few deals, so it is widened as Student's t is.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from math import log, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcaller.reports.arena import Z, wilson

MEAN_RATING = 1000
POINTS = 400 / log(10)
"""As in Elo's scale: 400 points are odds of ten to one."""
_WIDEST = (0, 2 * MEAN_RATING)
_RESAMPLES, _AT_ONCE = 1000, 50
_PRIOR_DEALS = 0.5
_RIDGE = 0.01
_MOST_STEPS, _LONGEST_STEP, _SETTLED = 60, 2.0, 1e-4
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776)

Floats = NDArray[np.float64]


class Win(NamedTuple):
    """Of one side over another. Entrants and sides are given by their places."""

    deal: int
    winner: int
    winning_side: int
    loser: int
    losing_side: int
    weight: float = 1.0


class Rating(NamedTuple):
    rating: int
    low: int
    high: int


def _t(deals: int) -> float:
    """Student's 97.5% quantile, by a table and then by its expansion round the normal one."""
    freedom = deals - 1
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)


def rate(wins: Iterable[Win], entrants: int, sides: int) -> list[Rating]:
    real = sorted(wins)
    deals = len({win.deal for win in real})
    counts, terms = _tabled([*real, *_imagined(entrants)], entrants, sides)
    weights = np.full(len(counts), _PRIOR_DEALS / (entrants - 1))
    weights[:deals] = 1
    best = _fit((weights @ counts)[None], terms, np.zeros(terms.shape[1]))[0]
    ratings = _in_points(best[None], entrants)[0]
    if deals < 2:
        return [Rating(round(rating), *_WIDEST) for rating in ratings.tolist()]
    dice = np.random.default_rng(0)
    samples = [
        _fit(dice.gamma(weights, size=(_AT_ONCE, len(weights))) @ counts, terms, best)
        for _ in range(_RESAMPLES // _AT_ONCE)
    ]
    low, high = np.quantile(_in_points(np.vstack(samples), entrants), [0.025, 0.975], axis=0)
    widening = sqrt((deals + 1) / (deals - 1)) * _t(deals) / Z
    low = np.minimum(np.maximum(ratings - widening * (ratings - low), _WIDEST[0]), ratings)
    high = np.maximum(np.minimum(ratings + widening * (high - ratings), _WIDEST[1]), ratings)
    return [Rating(*map(int, row)) for row in zip(ratings.round(), np.floor(low), np.ceil(high), strict=True)]


def _imagined(entrants: int) -> list[Win]:
    """For each entrant and opponent, a deal that it won on both sides."""
    wins = []
    for place, (winner, loser) in enumerate(permutations(range(entrants), 2), 1):
        wins += [Win(-place, winner, 0, loser, 1), Win(-place, winner, 1, loser, 0)]
    return wins


def _tabled(wins: list[Win], entrants: int, sides: int) -> tuple[Floats, Floats]:
    """By deal, the count of each kind of win; and for each kind, the terms that speak for it."""
    rows = {deal: row for row, deal in enumerate(dict.fromkeys(win.deal for win in wins))}
    columns = {kind: column for column, kind in enumerate(dict.fromkeys(win[1:5] for win in wins))}
    counts = np.zeros((len(rows), len(columns)))
    for win in wins:
        counts[rows[win.deal], columns[win[1:5]]] += win.weight
    terms = np.zeros((len(columns), entrants + sides))
    for (winner, winning_side, loser, losing_side), column in columns.items():
        terms[column, [winner, entrants + winning_side]] += 1
        terms[column, [loser, entrants + losing_side]] -= 1
    return counts, terms


def _fit(counts: Floats, terms: Floats, start: Floats) -> Floats:
    """By Newton's method, for each row of `counts` at once."""
    fits = np.tile(start, (len(counts), 1))
    for _ in range(_MOST_STEPS):
        upset = 1 / (1 + np.exp(fits @ terms.T))
        slope = (counts * upset) @ terms - _RIDGE * fits
        curve = (terms.T * (counts * upset * (1 - upset))[:, None, :]) @ terms + _RIDGE * np.eye(len(start))
        step = np.linalg.solve(curve, slope[..., None])[..., 0]
        length = np.abs(step).max(axis=1, keepdims=True)
        fits += step / np.maximum(1, length / _LONGEST_STEP)
        if length.max() < _SETTLED:
            break
    return fits


def _in_points(fits: Floats, entrants: int) -> Floats:
    strengths = fits[:, :entrants]
    points: Floats = MEAN_RATING + POINTS * (strengths - strengths.mean(axis=1, keepdims=True))
    return points


@dataclass(slots=True)
class _Count:
    hits: float = 0
    tries: int = 0


class Share:
    """Hits among tries."""

    def __init__(self) -> None:
        self._by_deal: defaultdict[int, _Count] = defaultdict(_Count)

    def add(self, deal: int, hits: float, tries: int = 1) -> None:
        if tries:
            self._by_deal[deal].hits += hits
            self._by_deal[deal].tries += tries

    def to_data(self, tries_are: str = "games", hits_are: str = "wins") -> dict[str, Any]:
        counts = list(self._by_deal.values())
        hits, tries = sum(count.hits for count in counts), sum(count.tries for count in counts)
        data = {tries_are: tries, hits_are: round(hits, 2)}
        if not tries:
            return data | {"rate": None, "interval": None}
        interval = wilson(hits / tries, _worth(counts, hits / tries, tries))
        return data | {"rate": round(hits / tries, 4), "interval": [round(end, 4) for end in interval]}


def _worth(counts: list[_Count], share: float, tries: int) -> float:
    """How many independent tries would tell as much: no more than there are, and no fewer than the deals."""
    deals = len(counts)
    scatter = sum((count.hits - share * count.tries) ** 2 for count in counts)
    if deals < 2 or share in (0, 1):
        return deals
    variance = max(scatter * deals / (deals - 1) / tries**2, 1e-12)
    return max(deals, min(tries, share * (1 - share) / variance) * (Z / _t(deals)) ** 2)
