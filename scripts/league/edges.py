"""What each option and each habit is worth, from games in which all were drawn by lot.

Since every draw is independent of the others, one regression prices them all from the same games. That takes
a small part of the games that one match for each would.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

LIKELY_EDGE = 0.05
"""How much an option usually adds to or takes from a side's chance. Estimates are drawn towards 0 by it."""

Feature = tuple[str, ...]


class Result(NamedTuple):
    features: Collection[Feature]
    village_won: bool
    worth: float = 1.0


def village_edges(results: Sequence[Result]) -> dict[Feature, float]:
    """By feature, what it adds to the village's chance of winning."""
    names = sorted({feature for result in results for feature in result.features})
    present = np.array([[name in result.features for name in names] for result in results], dtype=float)
    won = np.array([result.village_won for result in results], dtype=float)
    worths = np.array([result.worth for result in results])
    present -= np.average(present, axis=0, weights=worths)
    weighted = present.T * worths
    # A win or a loss has a variance of about a quarter.
    doubt = 0.25 / LIKELY_EDGE**2 * np.eye(len(names))
    edges = np.linalg.solve(weighted @ present + doubt, weighted @ won)
    return dict(zip(names, edges.tolist(), strict=True))
