"""Tells nonsense from a clue that is only vague, or about the other word.

Nonsense names definite things, and none of them has to do with the seat's word or with any word near it.
The weights are in a language's `undercover/reader.yaml`.
"""

import math

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.undercover.embeddings import Matrix
from nightcaller.agents.undercover.lexicon import Reading
from nightcaller_data import local_yaml

GIBBERISH = 0.95
MOST_SUBSTANCE = 3.0
MOST_TERMS = 20


def signs_of(reading: Reading, word: int, near: NDArray[np.intp], odds: Matrix) -> dict[str, float]:
    def link(fit: float) -> float:
        return math.log1p(max(0, fit - reading.floor))

    return {
        "always": 1.0,
        "substance": min(reading.substance, MOST_SUBSTANCE),
        "length": math.log1p(min(reading.terms, MOST_TERMS)),
        "link_to_word": link(reading.fits[word]),
        "link_nearby": link(math.log(odds @ np.exp(reading.fits[near], dtype=np.float64))),
        "link_anywhere": link(reading.fits.max()),
    }


def may_be_nonsense(reading: Reading) -> bool:
    """A single thing may have a link that the seat does not see."""
    return not reading.by_heart and reading.terms > 1


def nonsense(reading: Reading, signs: dict[str, float], language: str) -> float:
    """The probability that a clue describes nothing near."""
    if reading.is_gibberish:
        return GIBBERISH
    if not may_be_nonsense(reading):
        return 0.0
    weights = local_yaml(language, "undercover/reader.yaml")["nonsense"]
    return 1 / (1 + math.exp(-sum(weights[name] * sign for name, sign in signs.items())))
