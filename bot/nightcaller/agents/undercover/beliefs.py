"""Who is on which side, the seat itself included.

A seat weighs every deal of the sides together with every word that the other one might be. A deal gains
when each clue fits the word that it gives the speaker, when votes cross sides, and when seats that
vote together share one. Every clue is weighed alike, whoever gave it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from nightcaller._renamed import formerly
from nightcaller.agents.undercover import evidence
from nightcaller.agents.undercover.embeddings import Matrix
from nightcaller.agents.undercover.evidence import Evidence
from nightcaller.agents.undercover.evidence import Verdicts as Verdicts
from nightcaller.agents.undercover.impression import Impression, impression_of
from nightcaller.agents.undercover.lexicon import Lexicon, Reading, Vector
from nightcaller.agents.undercover.notebook import ACCUSING, Clue, Notebook
from nightcaller.games.undercover.victory import BLANK, CIVILIANS, UNDERCOVER

_CODES = {CIVILIANS: 0, UNDERCOVER: 1, BLANK: 2}
_CIVILIAN, _UNDERCOVER, _BLANK = _CODES.values()

# Shares of clues.
MISREAD = 0.06
"""Honest ones whose point a seat does not see."""
BORROWING = (0.15, 0.5)
"""An undercover's that describe the civilians' word: in the first round, and later."""
BLUFFING = 0.05
"""The blank's that are as good as a civilian's."""
EMPTY = 0.3
"""The blank's that say nothing."""

FOLLOWING = 2.5
"""How much likelier the blank is than a civilian to say what anybody could by then."""
NONSENSE = 20.0
"""How much likelier nonsense is from a seat that is not a civilian."""
EXCUSED = 0.2
"""The share of its weight that a clue keeps once its giver has explained it."""

# Natural logarithms of odds.
CROSS_VOTE = 0.05
SHARED_VOTE = 0.03
AI_STANCE = 0.03
HUMAN_STANCE = 0.5
OPENS_CASE = 0.02
"""That whoever first accuses a seat is on another side than it."""
PLAIN_MISFIT = 1.2
LOOSE_MISFIT = 1.8
"""A clue in new words must lean further: it may share a term with some other word by chance."""
LONE_MISFIT = 3.0
"""And further yet if it is a single term, whose link to the word the lexicon may well lack."""
UNTRUE = -2.0
"""A property that is this unlikely of the word misfits, even if no word nearby has it either."""
LEANS = 0.4
"""How far a clue must lean to one word before that is worth saying."""
TRUE_OF_IT = 0.8
SAYS_SOMETHING = 2.0
"""A clue that fits no word at all better than this is vague."""
LEAST_SUBSTANCE = 0.8

WRONG = ("nonsense", "misfit")


@dataclass(frozen=True, slots=True)
class Beliefs:
    hidden: dict[int, float]
    """For each seat, the probability that it is undercover or blank."""
    fit: dict[int, float]
    """How well each seat's clues fit the civilians' word, as this seat sees it; 0 says nothing."""
    misfits: dict[int, Clue]
    """A seat's latest clue that is nonsense, or seems to be about another word than the civilians'."""
    other_word: int | None
    """The civilians' likeliest word if it is not its own, by its number in the lexicon."""
    word_odds: Vector
    """The same for every word."""
    leans: dict[Clue, float] = field(default_factory=dict)
    """As `fit`, for each clue."""
    reads: dict[Clue, str] = field(default_factory=dict)
    """How each clue strikes it: nonsense, misfit, doubtful, fits, broad (true of much), vague or unread."""

    def worst_clue(self, seat: int) -> Clue | None:
        """The one that misfits, or else one that is doubtful."""
        doubtful = [clue for clue, read in self.reads.items() if clue.seat == seat and read == "doubtful"]
        return self.misfits.get(seat) or min(doubtful, key=self.leans.__getitem__, default=None)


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
    civilian = (deals == _CIVILIAN).astype(float)
    across: Vector = (civilian @ (apart + apart.T) * (1 - civilian)).sum(axis=1)
    return across


@formerly(excused="skimmed")
def believe(
    book: Notebook,
    seat: int,
    lexicon: Lexicon,
    humans: frozenset[int],
    verdicts: Verdicts,
    excused: Collection[Clue] = (),
    impression: Impression | None = None,
    gaps: Collection[int] = (),
) -> Beliefs:
    """`gaps` are the properties of its word that the seat does not know of."""
    heard = [clue for clue in book.clues if clue.seat != seat]
    if book.word is None:
        seen = evidence.without_a_word(heard, book, lexicon)
    else:
        impression = impression or impression_of(book.word, lexicon)
        seen = evidence.with_a_word(heard, book, impression, verdicts, gaps)
    heed = np.array([EXCUSED if clue in excused else 1.0 for clue in heard])

    deals = _possible_deals(book, seat)
    is_odd = deals[:, seat - 1] == _UNDERCOVER
    # One row for each side that each seat may be on, in a deal where the listener is undercover or is not.
    spoke = (np.array(book.seats)[:, None] == [clue.seat for clue in heard]) * heed
    by_seat = spoke @ _by_side(seen, heard, evidence.foreseen(heard, book, lexicon))
    scores = np.log(seen.odds) + _table_evidence(book, seat, deals, humans)[:, None]
    for place in range(len(book.roles)):
        scores += by_seat[is_odd.astype(int), deals[:, place], place]
    joint = _normalised(scores)
    weights = joint.sum(axis=1)
    hidden = dict(zip(book.seats, (weights @ (deals != _CIVILIAN)).tolist(), strict=True))

    leans, reads = _reads(heard, seen, joint.sum(axis=0), weights @ is_odd > 0.5, lexicon, verdicts)
    for clue in excused:
        if clue in reads:
            leans[clue], reads[clue] = EXCUSED * leans[clue], "broad"
    fit = {other: sum(lean for clue, lean in leans.items() if clue.seat == other) for other in book.seats}
    misfits = {clue.seat: clue for clue in heard if reads[clue] in WRONG}
    word_odds = np.zeros(len(lexicon.words))
    word_odds[seen.words] = _normalised(scores[is_odd] if is_odd.any() else scores).sum(axis=0)
    return Beliefs(hidden, fit, misfits, int(word_odds.argmax()), word_odds, leans, reads)


def _by_side(seen: Evidence, clues: Sequence[Clue], foreseen: Matrix) -> Vector:
    """Log-likelihoods by whether the listener is undercover, the speaker's side, the clue and hypothesis."""
    of_civilians = np.exp(np.array([seen.own, seen.other], dtype=np.float64))
    of_undercover = of_civilians[::-1]
    nearby = (of_civilians.mean(axis=0) @ seen.odds)[:, None]
    borrowing = np.array([BORROWING[clue.round > 1] for clue in clues])[:, None]
    civilian = of_civilians + MISREAD * nearby
    undercover = (1 - borrowing) * of_undercover + borrowing * of_civilians + MISREAD * nearby
    # After the first round the undercover may know the word, so a clue that fits it clears nobody.
    is_late = np.array([clue.round > 1 for clue in clues], dtype=bool)[:, None]
    undercover[0] = np.where(is_late, np.maximum(undercover, civilian)[0], undercover[0])
    # The blank says what the clues before have made safe, or else as little as it can.
    expected = np.exp(foreseen)[:, None]
    at_best = np.maximum(of_civilians, expected)
    blank = at_best * (BLUFFING + FOLLOWING * (expected / at_best) ** 3) + EMPTY * np.minimum(1, nearby)
    # Nonsense fits one word as badly as another, and tells only of its giver.
    wild = seen.nonsense[:, None]
    sides = [(1 - wild) * civilian + wild * nearby]
    sides += [(1 - wild) * hiding + wild * nearby * NONSENSE**wild for hiding in (undercover, blank)]
    likelihoods: Vector = np.log(np.stack(sides, axis=1))
    return likelihoods


def _reads(
    clues: Sequence[Clue], seen: Evidence, odds: Vector, is_odd: bool, lexicon: Lexicon, verdicts: Verdicts
) -> tuple[dict[Clue, float], dict[Clue, str]]:
    """Against the civilians' word, which for a seat that has found itself out is the other one."""
    own, other = _if_meant(seen.own, odds), _if_meant(seen.other, odds)
    theirs, odd_one = (other, own) if is_odd else (own, other)
    leans, reads = {}, {}
    for place, clue in enumerate(clues):
        leans[clue] = float(theirs[place] - odd_one[place])
        reading = None if clue in verdicts else lexicon.read(clue.text)
        is_nonsense = seen.nonsense[place] > 0.5
        reads[clue] = "nonsense" if is_nonsense else _read(leans[clue], float(theirs[place]), reading)
    return leans, reads


def _if_meant(fits: Matrix, odds: Vector) -> Vector:
    """Each clue's fit to the word of the hypotheses, whichever of them that is."""
    meant: Vector = np.log(np.exp(fits, dtype=np.float64) @ odds)
    return meant


def _misfit_from(reading: Reading | None) -> float:
    if reading is None or reading.by_heart:
        return PLAIN_MISFIT
    return LOOSE_MISFIT if reading.terms > 1 else LONE_MISFIT


def _read(lean: float, fit: float, reading: Reading | None) -> str:
    """`reading` is None for a clue that a model has judged."""
    if lean < -_misfit_from(reading):
        return "misfit"
    if reading and reading.property is not None and fit - reading.fits.max() < UNTRUE:
        return "misfit"
    if lean < -LEANS:
        return "doubtful"
    if lean > LEANS and fit > 0:
        return "fits"
    if reading is None:
        return "unread"
    if reading.property is not None or fit > TRUE_OF_IT:
        return "broad"
    if reading.fits.max() < SAYS_SOMETHING and reading.substance < LEAST_SUBSTANCE:
        return "vague"
    return "unread"
