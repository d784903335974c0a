"""For any term, how strongly it points to each word of the vocabulary.

A term points to the words whose entry has it, to those with a property that it is a cue for, and more
weakly to those that its near-synonyms point to.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.undercover.embeddings import Embedder, Matrix, Neighbours
from nightcaller.agents.undercover.terms import terms_of
from nightcaller.agents.undercover.vocabulary import Vocabulary

# How strongly a term points to a word, by where it stands.
NAME = 1.0
BRINGS = 1.0
BROUGHT_BY = 0.6
OWN_CLUE = 0.7
CUE = 0.8
WORDING = 0.4

SYNONYMS = 8
UNRELATED = 0.25
"""Terms whose vectors are no closer than this have nothing in common."""

_LINK = np.dtype([("term", np.int32), ("holder", np.int16), ("strength", np.float32)])


class Associations:
    def __init__(self, vocabulary: Vocabulary, has: NDArray[np.bool_], embedder: Embedder | None) -> None:
        """`has` tells where a word, by column, has a property, by row."""
        self._has = has
        self._words = len(vocabulary.entries)
        self._numbers: dict[str, int] = {}
        forms: list[str] = []

        @cache
        def numbers_in(text: str) -> tuple[int, ...]:
            terms = terms_of(text, vocabulary.language)
            for term, form in terms.items():
                if term not in self._numbers:
                    self._numbers[term] = len(forms)
                    forms.append(form)
            return tuple(self._numbers[term] for term in terms)

        # A holder is a word's number, or after those a property's.
        links = (
            (term, holder, strength)
            for holder, texts, strength in _sources(vocabulary)
            for text in texts
            for term in numbers_in(text)
        )
        strongest = _strongest(np.fromiter(links, _LINK))
        self._starts = np.searchsorted(strongest["term"], np.arange(len(forms) + 1))
        self._holders, self._strengths = strongest["holder"].copy(), strongest["strength"].copy()
        self._neighbours = Neighbours(embedder, forms) if embedder else None

    def knows(self, term: str) -> bool:
        return term in self._numbers

    def exact(self, term: str) -> Matrix:
        """From 0 to 1 for each word."""
        return self._pointed_to({self._numbers[term]: 1.0} if term in self._numbers else {})

    def loose(self, vectors: Matrix) -> Matrix:
        """As `exact`, through the terms that are nearest in meaning. One row for each vector."""
        assert self._neighbours is not None
        rows = np.zeros((len(vectors), self._words), dtype=np.float32)
        for row, (nearest, closeness) in zip(rows, self._neighbours.nearest(vectors, SYNONYMS), strict=True):
            shares = np.maximum(0, closeness - UNRELATED) / (1 - UNRELATED)
            row[:] = self._pointed_to(dict(zip(nearest, shares, strict=True)))
        return rows

    def _pointed_to(self, shares: Mapping[int, float]) -> Matrix:
        held = np.zeros(self._words + len(self._has), dtype=np.float32)
        for number, share in shares.items():
            span = slice(self._starts[number], self._starts[number + 1])
            holders = self._holders[span]
            held[holders] = np.maximum(held[holders], share * self._strengths[span])
        direct, cued = held[: self._words], held[self._words :]
        properties = np.flatnonzero(cued)
        by_property = (self._has[properties] * cued[properties, None]).max(axis=0, initial=0)
        strengths: Matrix = np.maximum(direct, by_property)
        return strengths


def _strongest(links: NDArray[np.void]) -> NDArray[np.void]:
    """One for each term and holder, in the order of the terms."""
    links = links[np.lexsort((links["strength"], links["holder"], links["term"]))]
    is_last = np.ones(len(links), dtype=bool)
    is_last[:-1] = (np.diff(links["term"]) != 0) | (np.diff(links["holder"]) != 0)
    return links[is_last]


def _sources(vocabulary: Vocabulary) -> Iterator[tuple[int, Iterable[str], float]]:
    numbers = {entry.word.casefold(): number for number, entry in enumerate(vocabulary.entries)}
    for number, entry in enumerate(vocabulary.entries):
        yield number, (entry.word,), NAME
        yield number, entry.brings, BRINGS
        yield number, entry.own, OWN_CLUE
        for term in entry.brings:
            if term in numbers:
                yield numbers[term], (entry.word,), BROUGHT_BY
    for number, one in enumerate(vocabulary.properties, len(vocabulary.entries)):
        yield number, one.cues, CUE
        yield number, one.says, WORDING
