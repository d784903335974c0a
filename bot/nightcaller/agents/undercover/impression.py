"""What a seat makes of the word that it was dealt: which words are near it, and how a clue fits each.

A word that the lexicon lacks is understood through the known words that it resembles, by meaning, by
spelling, or because their entries mention it.
"""

import math
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from nightcaller.agents.undercover.embeddings import Matrix
from nightcaller.agents.undercover.lexicon import Lexicon, Reading
from nightcaller.agents.undercover.nonsense import GIBBERISH, nonsense, signs_of
from nightcaller.games.undercover.spelling import bare_word, tokens

NEAR = 40
CLOSENESS = 9.0
"""How strongly the other word is expected to be like one's own."""
TRUST = 0.55
"""The reader is surer than it is right, so a fit in a player's own words counts for this share."""
OF_ITS_KIND = 3
"""A word's first properties are true of its varieties too."""

# What makes a known word a likely stand-in for an unknown one, in logarithms of odds.
SAME_MEANING = 6.0
KIN_MEANING = 5.0
MENTIONS = 1.5
KIN_MENTIONS = 3.0
SAME_HEAD = 1.5
SHARED_TERMS = 0.25
LOOSENESS = 0.1
"""The other word may lie much further off than a stand-in."""
PER_MEANING = 10.0
"""A clue's fit to an unknown word, for each unit by which its vector is near that and not its neighbours."""

AROUND = 0.35
"""The share of its nearness to those that is taken off."""
ANY_ONE = 0.2


class Fit(NamedTuple):
    own: float
    others: Matrix
    """For each of the words that the other one might be."""
    nonsense: float
    """The probability that it describes nothing near."""
    property: int | None


class Impression:
    def __init__(self, word: str, lexicon: Lexicon) -> None:
        self.word, self.number, self._lexicon = word, lexicon.number(word), lexicon
        self._meaning = lexicon.meanings([bare_word(word)])[0]
        if self.number is None:
            scores, closeness, count = self._resemblance(), LOOSENESS, 2 * NEAR
        else:
            scores, closeness, count = lexicon.likeness(self.number), CLOSENESS, NEAR
        self.near = np.argsort(-scores, kind="stable")[:count]
        self.odds = shares(closeness * scores[self.near])
        """For each word that is near, the probability that it is the other one."""
        self._stand_ins = shares(scores[self.near])
        self.properties = self._properties()
        """Those that it can vouch for."""
        self.fit = lru_cache(maxsize=64)(self._fit)

    def _properties(self) -> tuple[int, ...]:
        """An unknown word that ends in a known one, as "apple pie" does, is taken for a kind of that."""
        vocabulary, parts = self._lexicon.vocabulary, tokens(bare_word(self.word))
        if self.number is not None:
            return vocabulary.entries[self.number].properties
        for start in range(1, len(parts)):
            if (head := vocabulary.number(" ".join(parts[start:]))) is not None:
                return vocabulary.entries[head].properties[:OF_ITS_KIND]
        return ()

    def _resemblance(self) -> Matrix:
        lexicon, word = self._lexicon, bare_word(self.word)
        mentions = np.zeros(len(lexicon.words), dtype=np.float32)
        mentions[lexicon.vocabulary.mentioning(word)] = 1
        head = tokens(word)[-1:]
        has_head = np.array([tokens(known)[-1:] == head for known in lexicon.words], dtype=np.float32)
        meaning = lexicon.gists @ self._meaning
        scores: Matrix = (
            SAME_MEANING * meaning
            + KIN_MEANING * meaning[lexicon.kin].mean(axis=0)
            + MENTIONS * mentions
            + KIN_MENTIONS * mentions[lexicon.kin].mean(axis=0)
            + SAME_HEAD * has_head * (1 + has_head[lexicon.kin].mean(axis=0))
            + SHARED_TERMS * lexicon.read(word).fits
        )
        return scores

    def _fit(self, clue: str) -> Fit:
        reading = self._lexicon.read(clue)
        trust = trust_in(reading)
        others = trust * reading.fits[self.near]
        if self.number is None:
            own = math.log(self._stand_ins @ np.exp(others)) + PER_MEANING * self._nearness(reading)
            # Its neighbours are guesses too, so a clue's fit to any one of them counts for little.
            weights = np.exp(others)
            others = np.log(ANY_ONE * weights + (1 - ANY_ONE) * (self.odds @ weights))
            # With a word that it does not know, a seat cannot be sure what has nothing to do with it.
            return Fit(own, others, GIBBERISH if reading.is_gibberish else 0.0, reading.property)
        wild = nonsense(reading, self.signs(reading), self._lexicon.language)
        return Fit(trust * float(reading.fits[self.number]), others, wild, reading.property)

    def signs(self, reading: Reading) -> dict[str, float]:
        """Of nonsense, for a word that is known."""
        assert self.number is not None
        return signs_of(reading, self.number, self.near, self.odds)

    def nearby(self, fit: Fit) -> float:
        """A clue's fit to the other word, whichever that is."""
        return math.log(self.odds @ np.exp(fit.others))

    def _nearness(self, reading: Reading) -> float:
        if reading.meaning is None:
            return 0.0
        return float(reading.meaning @ (self._meaning - AROUND * self._around))

    @cached_property
    def _around(self) -> Matrix:
        """What the words that are near mean, on average."""
        around: Matrix = self.odds @ self._lexicon.meanings([self._lexicon.words[one] for one in self.near])
        return around


def trust_in(reading: Reading) -> float:
    return TRUST if reading.property is None else 1.0


def shares(scores: Matrix) -> Matrix:
    """Logarithms of odds, as probabilities."""
    weights: Matrix = np.exp(scores - scores.max())
    return weights / float(weights.sum())


impression_of = lru_cache(maxsize=64)(Impression)
"""A seat keeps its own, so this only spares the seats of one table the same work."""
