"""How AI seats read a clue: how well it fits each word that they know.

A clue that is the wording of a property fits the words that have the property, and in part those that are
like them. Any other clue is scored by a few signals, whose weights are in a language's
`undercover/reader.yaml`. A fit is the logarithm of how much likelier the clue is for a word than for one
drawn at random, so a vague clue is near 0 for every word.

There is one lexicon for each language in a process. It takes a second or two to build, so the host has that
done in a thread, and only for a table of Undercover.
"""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.undercover.associations import Associations
from nightcaller.agents.undercover.embeddings import Matrix, embedder, unit
from nightcaller.agents.undercover.terms import is_han, terms_of
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller_data import local_yaml

Vector = NDArray[np.float64]

MOST_TERMS = 60
KIN = 10
"""How many like words stand in for what an entry leaves out."""
FULL_WORD = 15.0
"""The length of the vector of a word such as "sweet". "Various" has a quarter of that."""
PIECE_LETTERS = 2.6
"""Real words are made of longer pieces than this, and random letters are not."""
AT_MOST_LIKELY = 0.85
"""How sure a seat can be of a property that an entry does not list."""
UNLIKELY = 0.05
COMMON_AMONG_KIN = 0.3
"""An entry lists only some of what is true, so a seat grants what this share of like words have."""


@dataclass(frozen=True, slots=True)
class Reading:
    fits: Matrix
    """For each word of the lexicon."""
    by_heart: bool
    """Whether it is a clue that the game came with."""
    property: int | None = None
    """The property that it is a wording of."""
    meaning: Matrix | None = None
    """Its vector, in a language that has them."""
    substance: float = 0.0
    """About how many things it names."""
    floor: float = 0.0
    """Its fit to a word with which it has nothing in common."""
    terms: int = 0
    is_gibberish: bool = False


class Lexicon:
    def __init__(self, language: str) -> None:
        self.vocabulary = vocabulary(language)
        self.language, entries = self.vocabulary.language, self.vocabulary.entries
        self.words: tuple[str, ...] = tuple(entry.word for entry in entries)
        self.topics = np.array([entry.theme for entry in entries])
        settings = local_yaml(self.language, "undercover/reader.yaml")
        self.weights: dict[str, float] = settings["weights"]
        self._embedder = embedder() if settings["vectors"] else None

        self.has: NDArray[np.bool_] = np.zeros((len(self.vocabulary.properties), len(entries)), dtype=bool)
        """For each property, which words are listed with it."""
        for number, entry in enumerate(entries):
            self.has[list(entry.properties), number] = True
        self._rarity = np.log(len(entries) / (1 + self.has.sum(axis=1))).astype(np.float32)
        self._sizes = np.sqrt(self._rarity**2 @ self.has)
        self.associations = Associations(self.vocabulary, self.has, self._embedder)
        self.gists = self._gists()
        """A vector for each entry as a whole."""
        likenesses = (self.likeness(number) for number in range(len(entries)))
        self.kin = np.array([np.argpartition(-row, KIN)[:KIN].copy() for row in likenesses]).T
        """A column for each word, with the words that are most like it."""
        self.read = lru_cache(maxsize=512)(self._read)

    @cached_property
    def clues(self) -> tuple[tuple[str, ...], ...]:
        """Each word's, from vague to telling."""
        return tuple(self.clues_of(number) for number in range(len(self.words)))

    def clues_of(self, number: int) -> tuple[str, ...]:
        entry, properties = self.vocabulary.entries[number], self.vocabulary.properties
        by_breadth = sorted(entry.properties, key=self._rarity.__getitem__)
        wordings = (wording for one in by_breadth for wording in (entry.wording(one), *properties[one].says))
        return (*filter(None, wordings), *entry.own)

    def number(self, word: str) -> int | None:
        return self.vocabulary.number(word)

    def terms(self, text: str) -> list[str]:
        return list(terms_of(text, self.language))

    def meanings(self, texts: list[str]) -> Matrix:
        """A vector for each text. Without vectors for the language, they have no dimensions."""
        if self._embedder is None:
            return np.zeros((len(texts), 0), dtype=np.float32)
        return self._embedder.directions([text.lower() for text in texts])

    def _gists(self) -> Matrix:
        brought = self.meanings([" ".join(entry.brings) for entry in self.vocabulary.entries])
        cues = self.meanings([" ".join(one.cues) for one in self.vocabulary.properties])
        properties = unit(self.has.T @ (cues * self._rarity[:, None]))
        return unit(0.5 * self.meanings(list(self.words)) + brought + 0.8 * properties)

    def likeness(self, number: int) -> Matrix:
        """How like this word each other one is: by their properties and, with vectors, by their gist."""
        own = list(self.vocabulary.entries[number].properties)
        alike: Matrix = self._rarity[own] ** 2 @ self.has[own] / (self._sizes * self._sizes[number])
        if self._embedder:
            alike = (alike + self.gists @ self.gists[number]) / 2
        alike[number] = -1
        return alike

    def likelihood(self, property: int) -> Matrix:
        """How likely a property is of each word, going by the words that are like it."""
        share = self.has[property][self.kin].mean(axis=0, dtype=np.float32)
        likely: Matrix = UNLIKELY + AT_MOST_LIKELY * np.minimum(1, np.sqrt(share / COMMON_AMONG_KIN))
        return likely

    def signals(self, clue: str) -> dict[str, Matrix]:
        """What speaks for each word, in a clue in anybody's own words."""
        terms = dict(list(terms_of(clue, self.language).items())[:MOST_TERMS]) or {"": ""}
        exact = np.array([self.associations.exact(term) for term in terms])
        if self._embedder is None:
            # A Chinese character says less than a pair of them, which is often a word.
            is_lone = np.array([len(term) == 1 for term in terms], dtype=np.float32)
            scale = len(terms) ** -0.25
            return {
                "characters": scale * is_lone @ _surprise(exact),
                "terms": scale * (1 - is_lone) @ _surprise(exact),
                "kin": scale * _surprise(3 * exact[:, self.kin].mean(axis=1)).sum(axis=0),
            }
        vectors = self._embedder.vectors(list(terms.values()))
        loose = np.maximum(exact, self.associations.loose(vectors))
        weights = _fullness(vectors) / len(terms) ** 0.5
        return {
            "terms": weights @ _surprise(exact),
            "synonyms": weights @ _surprise(loose),
            "kin": weights @ _surprise(3 * loose[:, self.kin].mean(axis=1)),
            "gist": self.gists @ unit(vectors.sum(axis=0)),
        }

    def _read(self, clue: str) -> Reading:
        by_heart, property = self.vocabulary.is_written(clue), self.vocabulary.property_said(clue)
        if self.vocabulary.is_filler(clue):
            return Reading(np.zeros(len(self.words), dtype=np.float32), by_heart)
        clue = self.vocabulary.term_named(clue) or clue
        terms = terms_of(clue, self.language)
        meaning, substance = (
            None,
            sum(len(term) > 1 and self.associations.knows(term) for term in terms) * 1.0,
        )
        if self._embedder and terms:
            vectors = self._embedder.vectors(list(terms.values())[:MOST_TERMS])
            meaning, substance = unit(vectors.sum(axis=0)), float((_fullness(vectors) ** 2).sum())
        if property is not None:
            truth = np.maximum(self.has[property], self.likelihood(property))
            return Reading(np.log(truth / truth.mean()), by_heart, property, meaning, substance)
        scores = np.sum([self.weights[name] * signal for name, signal in self.signals(clue).items()], axis=0)
        usual = float(scores.max() + np.log(np.exp(scores - scores.max()).mean()))
        is_gibberish = self._is_gibberish(terms)
        return Reading(scores - usual, by_heart, None, meaning, substance, -usual, len(terms), is_gibberish)

    def _is_gibberish(self, terms: Mapping[str, str]) -> bool:
        """Letters that spell nothing. A name that it has never heard, such as "Shrek", is let pass."""
        if not terms or any(self.associations.knows(term) or is_han(term) for term in terms):
            return False
        letters = sum(map(len, terms.values()))
        if self._embedder is None:
            return letters > 4
        pieces = sum(len(self._embedder.pieces(form)) for form in terms.values())
        return letters > 5 and letters < PIECE_LETTERS * pieces


def _fullness(vectors: Matrix) -> Matrix:
    fullness: Matrix = np.minimum(1, np.linalg.norm(vectors, axis=1) / FULL_WORD)
    return fullness


def _surprise(strengths: Matrix) -> Matrix:
    """For each term, by row: it says the more of a word, the fewer words it points to."""
    surprise: Matrix = np.log1p(0.3 * strengths / (strengths.mean(axis=1, keepdims=True) + 0.01))
    return surprise


_building = threading.Lock()
_lexicon = cache(Lexicon)


def lexicon(language: str) -> Lexicon:
    with _building:
        return _lexicon(vocabulary(language).language)
