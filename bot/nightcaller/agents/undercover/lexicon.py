"""An AI seat's vocabulary: words, what can be said of each, and how well a clue fits each.

It is loaded from `undercover/lexicon.yaml` alone. The pairs are in another file, which nothing in
this package reads: a seat has to work the other word out from what it hears.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.names import HAN
from nightcaller.games.undercover.spelling import essence, tokens
from nightcaller_data import local_file, local_yaml, read_yaml

Vector = NDArray[np.float64]

PLAIN_MATCH = 5.0
"""The weight of shared terms at which a clue is read as surely as one that is known by heart."""
LONE_CHARACTER = 0.5
"""A Chinese character says less than a pair of them, which is usually a word."""

_HAN = re.compile(f"[{HAN}]")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ers?|ed|es|ly|(?<!s)s|e|y)$")


@dataclass(frozen=True, slots=True)
class Reading:
    fits: Vector
    """For each word of the lexicon, from 0 to 1."""
    by_heart: bool


class Lexicon:
    def __init__(self, language: str) -> None:
        self._empty_words = frozenset(local_yaml(language, "undercover/talk.yaml")["empty_words"].split())
        entries = [
            (word, topic, (*entry["clues"].split(" | "), *own.split(" | ")))
            for topic, entry in read_yaml(local_file(language, "undercover/lexicon.yaml")).items()
            for word, own in entry["words"].items()
        ]
        self.words: tuple[str, ...] = tuple(word for word, _, _ in entries)
        self.topics = np.array([topic for _, topic, _ in entries])
        self.clues: tuple[tuple[str, ...], ...] = tuple(clues for _, _, clues in entries)
        """Each word's, from vague to telling."""
        self._numbers = {essence(word): number for number, word in enumerate(self.words)}
        self._by_clue: defaultdict[str, list[int]] = defaultdict(list)
        self._by_term: defaultdict[str, list[int]] = defaultdict(list)
        for number, clues in enumerate(self.clues):
            for clue in clues:
                self._by_clue[essence(clue)].append(number)
            for term in {term for clue in clues for term in self.terms(clue)}:
                self._by_term[term].append(number)
        self.read = lru_cache(maxsize=256)(self._read)

    def number(self, word: str) -> int | None:
        return self._numbers.get(essence(word))

    def terms(self, text: str) -> list[str]:
        parts = tokens(text)
        pairs = [a + b for a, b in pairwise(parts) if _HAN.match(a) and _HAN.match(b)]
        kept = (t for t in (*parts, *pairs) if t not in self._empty_words)
        terms = (t for t in kept if not (_HAN.match(t) and self._empty_words.intersection(t)))
        return list(dict.fromkeys(_stem(term) for term in terms))

    def _read(self, clue: str) -> Reading:
        """Rare terms that a clue shares with a word's own clues count most."""
        fits = np.zeros(len(self.words))
        for term in self.terms(clue):
            if holders := self._by_term.get(term):
                weight = LONE_CHARACTER if len(term) == 1 else 1.0
                fits[holders] += weight * np.log(len(self.words) / len(holders))
        known = self._by_clue.get(essence(clue))
        if known:
            fits *= 0.5 / max(fits.max(), PLAIN_MATCH)
            fits[known] = 1.0
            return Reading(fits, by_heart=True)
        return Reading(fits / max(fits.max(), PLAIN_MATCH), by_heart=False)


def _stem(term: str) -> str:
    stem = _ENDING.sub("", term)
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
