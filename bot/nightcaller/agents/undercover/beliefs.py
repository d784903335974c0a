"""Who is on which side, the seat itself included.

A seat weighs every deal of the sides together with every word that the other one might be. A deal gains
when each clue fits the word that it gives the speaker, when votes cross sides, and when seats that
vote together share one.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from statistics import median

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.undercover.lexicon import Lexicon, Vector
from nightcaller.agents.undercover.notebook import ACCUSING, Clue, Notebook
from nightcaller.games.undercover.victory import BLANK, CIVILIANS, UNDERCOVER

Verdicts = Mapping[Clue, float]
"""How well a model says that clues fit the seat's own word, from 0 to 1."""

_CODES = {CIVILIANS: 0, UNDERCOVER: 1, BLANK: 2}
_CIVILIAN, _UNDERCOVER, _BLANK = _CODES.values()

# Natural logarithms of odds.
SAME_TOPIC = 6.0
CLUE_FIT = 2.4
LOOSE_FIT = 3.0
MODEL_FIT = 4.0
BORROWING = -3.5
"""That an undercover describes the civilians' word rather than its own."""
BLUFFING = -1.0
"""That the blank hits on a clue as good as a civilian's."""
SAYS_MY_WORD = -12.0
CROSS_VOTE = 0.15
SHARED_VOTE = 0.1
AI_STANCE = 0.1
HUMAN_STANCE = 0.5
OPENS_CASE = 0.05
"""That whoever first accuses a seat is on another side than it."""
PLAIN_MISFIT = 1.0
LOOSE_MISFIT = 2.0
"""A clue in new words must lean further: it may share a term with some other word by chance."""
LEAST_FIT = 0.3
"""A clue that fits no likely word better than this has not been read."""
SKIMMED = 0.2
"""The share of its weight that a clue keeps with a seat that did not think it through."""


@dataclass(frozen=True, slots=True)
class Beliefs:
    hidden: dict[int, float]
    """For each seat, the probability that it is undercover or blank."""
    fit: dict[int, float]
    """How well each seat's clues fit the civilians' word, as this seat sees it; 0 says nothing."""
    misfits: dict[int, Clue]
    """A seat's latest clue that seems to be about another word than the civilians'."""
    other_word: int | None
    """The likeliest word besides its own, or for the blank the civilians', by its number in the lexicon."""
    word_odds: Vector
    leans: dict[Clue, float] = field(default_factory=dict)
    """As `fit`, for each clue that it could read."""


@cache
def _deals(seats: int, undercovers: int, blank: bool) -> NDArray[np.int8]:
    """One row for each way to deal the sides."""
    rows = []
    for team in combinations(range(seats), undercovers):
        row = [_UNDERCOVER if seat in team else _CIVILIAN for seat in range(seats)]
        places = [seat for seat in range(seats) if seat not in team]
        rows += [[*row[:seat], _BLANK, *row[seat + 1 :]] for seat in places] if blank else [row]
    return np.array(rows, dtype=np.int8)


def _possible_deals(book: Notebook, seat: int) -> NDArray[np.int8]:
    deals = _deals(len(book.roles), book.roles.count("undercover"), "blank" in book.roles)
    possible = (deals[:, seat - 1] == _BLANK) == (book.word is None)
    for gone, side in book.out.items():
        possible &= deals[:, gone - 1] == _CODES[side]
    return np.compress(possible, deals, axis=0)


def _normalised(scores: Vector) -> Vector:
    weights: Vector = np.exp(scores - scores.max())
    return weights / float(weights.sum())


def _table_evidence(book: Notebook, seat: int, deals: NDArray[np.int8], humans: frozenset[int]) -> Vector:
    """What the others' votes and talk say of each deal."""
    apart = np.zeros((len(book.roles), len(book.roles)))
    for ballot in book.ballots:
        votes = [(voter, target) for voter, target in ballot.items() if voter != seat]
        for voter, target in votes:
            apart[voter - 1, target - 1] += CROSS_VOTE
        for (one, target), (other, same) in combinations(votes, 2):
            apart[one - 1, other - 1] -= SHARED_VOTE * (target == same)
    # Saying a thing ten times counts once.
    latest = {(s.round, s.seat, s.said.target): s.said.kind for s in book.stances if s.said.kind != "ask"}
    for (_, speaker, about), kind in latest.items():
        if about and speaker != seat:
            weight = HUMAN_STANCE if speaker in humans else AI_STANCE
            apart[speaker - 1, about - 1] += weight if kind in ACCUSING else -weight
    for round in range(1, book.round + 1):
        for accused, opener in book.cases(round).items():
            apart[opener - 1, accused - 1] += OPENS_CASE * (opener != seat)
    civilian = deals == _CIVILIAN
    evidence: Vector = ((civilian[:, :, None] != civilian[:, None, :]) * apart).sum(axis=(1, 2))
    return evidence


def _evidence(clue: Clue, lexicon: Lexicon) -> Vector:
    reading = lexicon.read(clue.text)
    return reading.fits * (CLUE_FIT if reading.by_heart else LOOSE_FIT)


def believe(
    book: Notebook,
    seat: int,
    lexicon: Lexicon,
    humans: frozenset[int],
    verdicts: Verdicts,
    skimmed: Collection[Clue] = (),
) -> Beliefs:
    heard = [clue for clue in book.clues if clue.seat != seat]
    heed = {clue: SKIMMED if clue in skimmed else 1.0 for clue in heard}
    if book.word is None:
        # The blank takes the word that best explains the clues for the civilians', and reasons from that.
        scores = sum((heed[clue] * _evidence(clue, lexicon) for clue in heard), np.zeros(len(lexicon.words)))
        own = int(scores.argmax()) if scores.any() else None
    else:
        own = lexicon.number(book.word)
    prior = np.zeros(len(lexicon.words))
    if own is not None:
        prior += SAME_TOPIC * (lexicon.topics == lexicon.topics[own])
        prior[own] = -np.inf
    rows = {
        clue: row for clue in heard if (row := _weigh(clue, book, own, prior, lexicon, verdicts)) is not None
    }

    deals = _possible_deals(book, seat)
    odd = deals[:, seat - 1] == _UNDERCOVER
    joint = prior + _table_evidence(book, seat, deals, humans)[:, None]
    if rows:
        cases = _by_side(
            np.array([heed[clue] * mine for clue, (mine, _) in rows.items()]),
            np.array([heed[clue] * other for clue, (_, other) in rows.items()]),
        )
        sides = deals[:, [clue.seat - 1 for clue in rows]]
        joint += cases[odd.astype(int)[:, None], sides, np.arange(len(rows))].sum(axis=1)
    joint = _normalised(joint)
    weights, word_odds = joint.sum(axis=1), joint.sum(axis=0)
    hidden = {other: float(weights @ (deals[:, other - 1] != _CIVILIAN)) for other in book.seats}

    # Positive where a clue suits the civilians' word better than the undercover's.
    sign = -1 if weights @ odd > 0.5 else 1
    lean = {
        clue: sign * heed[clue] * (mine - _if_meant(other, word_odds)) for clue, (mine, other) in rows.items()
    }
    fit = {other: sum(value for clue, value in lean.items() if clue.seat == other) for other in book.seats}
    loose = {clue for clue in heard if clue not in verdicts and not lexicon.read(clue.text).by_heart}
    misfits = {c.seat: c for c in lean if -lean[c] > (LOOSE_MISFIT if c in loose else PLAIN_MISFIT)}
    others = [other for other in book.living if other != seat]
    _without_prejudice(hidden, fit, others, {c.seat for c in loose}.intersection(others) - misfits.keys())
    if book.word is None:
        return Beliefs(hidden, fit, misfits, own, _normalised(scores), lean)
    return Beliefs(hidden, fit, misfits, None if own is None else int(word_odds.argmax()), word_odds, lean)


def _if_meant(evidence: Vector, word_odds: Vector) -> float:
    """A clue's evidence for the other word, supposing that it was said of that word."""
    weights = word_odds * np.exp(evidence)
    return float(weights @ evidence / weights.sum())


def _weigh(
    clue: Clue, book: Notebook, own: int | None, prior: Vector, lexicon: Lexicon, verdicts: Verdicts
) -> tuple[float, Vector] | None:
    """A clue's evidence for the seat's own word and for each other one; None if it cannot be read."""
    if book.gives_away(clue.text):
        return SAYS_MY_WORD, np.zeros_like(prior)
    if clue in verdicts:
        return MODEL_FIT * (verdicts[clue] - 0.5) * 2, np.zeros_like(prior)
    if own is None:
        return None
    fits = lexicon.read(clue.text).fits
    if max(fits[own], fits[prior > 0].max(initial=0)) < LEAST_FIT:
        return None
    evidence = _evidence(clue, lexicon)
    return float(evidence[own]), evidence


def _by_side(mine: Vector, other: Vector) -> Vector:
    """Likelihoods by whether the listener is undercover, the speaker's side, the clue and the other word."""
    fits = np.exp([np.broadcast_to(mine[:, None], other.shape), other])
    borrowing, bluffing = math.exp(BORROWING), math.exp(BLUFFING)
    blending = (fits[::-1] + borrowing * fits) / (1 + borrowing)
    likelihoods: Vector = np.log(np.stack([fits, blending, (1 + bluffing * fits) / (1 + bluffing)], axis=1))
    return likelihoods


def _without_prejudice(
    hidden: dict[int, float], fit: dict[int, float], others: list[int], strangers: set[int]
) -> None:
    """Clearing those whose clues it knows must not leave a seat with words of its own as the suspect.

    Until one of its clues misfits, such a stranger is suspected no more than the middle one of them.
    """
    familiar = [other for other in others if other not in strangers]
    if not familiar:
        return
    total = sum(hidden[other] for other in others)
    usual, usual_fit = (median(values[other] for other in familiar) for values in (hidden, fit))
    for stranger in strangers:
        hidden[stranger], fit[stranger] = min(hidden[stranger], usual), max(fit[stranger], usual_fit)
    if left := sum(hidden[other] for other in others):
        hidden.update({other: min(1.0, hidden[other] * total / left) for other in others})
