"""What each clue says, to one seat, of its own word and of each word that the other might be.

The blank has no word, so for it each hypothesis is a word that the civilians might have.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.undercover.embeddings import Matrix
from nightcaller.agents.undercover.impression import NEAR, Impression, shares, trust_in
from nightcaller.agents.undercover.lexicon import Lexicon
from nightcaller.agents.undercover.nonsense import nonsense, signs_of
from nightcaller.agents.undercover.notebook import Clue, Notebook
from nightcaller.games.undercover.victory import BLANK

Verdicts = Mapping[Clue, float]
"""How well a model says that clues fit the seat's own word, from 0 to 1."""

# Natural logarithms of odds.
MODEL_FIT = 4.0
SAYS_MY_WORD = 6.0
"""The rules refuse a clue that holds its giver's word."""
NEW_TO_ME = -0.7
"""A property of its word that a seat did not know of sounds a little off, but never wrong."""
IN_THEME = 3.0
STRAY = 0.1
"""The share of clues that the blank puts down to another word."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """Fits by clue and hypothesis."""

    words: NDArray[np.intp]
    """Each hypothesis's word, by its number in the lexicon."""
    odds: Matrix
    """Its probability before any clue."""
    own: Matrix
    other: Matrix
    nonsense: Matrix
    """By clue alone."""


def with_a_word(
    clues: Sequence[Clue],
    book: Notebook,
    impression: Impression,
    verdicts: Verdicts,
    gaps: Collection[int],
) -> Evidence:
    own, other = np.zeros((2, len(clues), len(impression.near)), dtype=np.float32)
    nonsenses = np.zeros(len(clues), dtype=np.float32)
    for place, clue in enumerate(clues):
        fit = impression.fit(clue.text)
        own[place], other[place], nonsenses[place] = fit.own, fit.others, fit.nonsense
        if book.gives_away(clue.text):
            own[place], other[place], nonsenses[place] = -SAYS_MY_WORD, SAYS_MY_WORD, 0
        elif clue in verdicts:
            own[place], other[place] = MODEL_FIT * (verdicts[clue] - 0.5) * 2, 0
            if verdicts[clue] > 0.5:
                nonsenses[place] = 0
        elif fit.property in gaps:
            own[place] += NEW_TO_ME
    return Evidence(impression.near, impression.odds, own, other, nonsenses)


def overheard(clues: Sequence[Clue], book: Notebook, lexicon: Lexicon) -> tuple[Matrix, Matrix]:
    """For somebody without a word: the log-odds that each word is the civilians', and each clue's fits."""
    fits = np.zeros((len(clues), len(lexicon.words)), dtype=np.float32)
    for row, clue in zip(fits, clues, strict=True):
        reading = lexicon.read(clue.text)
        row[:] = trust_in(reading) * reading.fits
    return _by_theme(book, lexicon) + np.log(np.exp(fits) + STRAY).sum(axis=0), fits


def foreseen(clues: Sequence[Clue], book: Notebook, lexicon: Lexicon) -> Matrix:
    """Each clue's fit to whatever a blank took the word to be, from the clues before it."""
    if BLANK not in book.roles:
        return np.zeros(len(clues), dtype=np.float32)
    fits = np.exp(overheard(book.clues, book, lexicon)[1])
    scores, expected = _by_theme(book, lexicon), {}
    for clue, row in zip(book.clues, fits, strict=True):
        expected[clue] = shares(scores) @ row
        scores = scores + np.log(row + STRAY)
    return np.log(np.array([expected[clue] for clue in clues], dtype=np.float32))


def _by_theme(book: Notebook, lexicon: Lexicon) -> Matrix:
    scores: Matrix = IN_THEME * (lexicon.topics == book.theme).astype(np.float32)
    return scores


def without_a_word(clues: Sequence[Clue], book: Notebook, lexicon: Lexicon) -> Evidence:
    scores, fits = overheard(clues, book, lexicon)
    words = np.argsort(-scores, kind="stable")[:NEAR]
    of_kin = np.log(np.exp(fits[:, lexicon.kin[:, words]]).mean(axis=1))
    nonsenses, odds = np.zeros(len(clues), dtype=np.float32), shares(scores[words])
    for place, clue in enumerate(clues):
        reading = lexicon.read(clue.text)
        nonsenses[place] = nonsense(reading, signs_of(reading, int(words[0]), words, odds), lexicon.language)
    return Evidence(words, shares(_by_theme(book, lexicon)[words]), fits[:, words], of_kin, nonsenses)
