"""Which clue a seat gives.

Each thing that it could say is judged by how likely it is to be true of the civilians' word, and by its
breadth: the share of the words near its own that it is true of too. A seat aims at a breadth, which
narrows round by round. Blending in needs no rule of its own: the more a seat doubts its word, the more the
first of these counts.
"""

import math
import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np

from nightcaller.agents.brain import Reason, Seating
from nightcaller.agents.undercover.beliefs import Beliefs
from nightcaller.agents.undercover.evidence import overheard
from nightcaller.agents.undercover.impression import Impression, shares
from nightcaller.agents.undercover.lexicon import UNLIKELY, Lexicon, Vector
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.games.undercover.spelling import bare_word
from nightcaller.games.undercover.victory import BLANK
from nightcaller_data import local_yaml

ODD_ONE_OUT = 0.5
"""The doubt from which a seat plays as the undercover."""
KNOWS_OTHER_WORD = 0.5
"""The odds from which a seat in hiding takes one word for the civilians'."""
CARELESS = 0.35
"""The share of rounds in which an undercover without craft describes its own word regardless."""
WORTH_BORROWING = 0.15
"""How likely a property must be of the civilians' word, for a seat in hiding to consider it."""

BREADTH = (0.55, 0.3, 0.12, 0.05)
"""What a seat aims at, by round."""
BEFORE_BLANK = 0.3
"""Narrow enough to show that it has a word."""
PER_BOLDNESS = 0.3
SPREAD = 0.1
TELLING_FROM_ROUND = 2

# What counts against a clue, beside its distance from the aim.
PER_RISK = 4.0
"""For each unit of the logarithm of the chance that it is true of the civilians' word."""
NOT_MINE = 2.1
"""A bluff on the civilians' word. What is true of both is safer, since it may have the wrong one in mind."""
BOLD_BLUFF = 1.6
"""Times boldness, what is taken off that."""
REWORDED = 1.2
"""It says again what somebody has said."""
STOCK = 0.5
"""It words a property as it would for any word."""
FORCED = 1.0
"""Added where the entry has no wording for it: it is true enough to be understood, but odd to say."""
BARE_TERM = 0.9
EXPOSED = 12.0
"""Times the square of the chance that a blank who heard the clue would then name the seat's word."""
WHIM = 0.06
FIRST_TERMS = 4
"""An entry's later terms are there to be understood, and may be too loose to be given."""
LOOSE_TERM = 6
"""So is a term that more words than this bring to mind, such as "hand"."""


@dataclass(frozen=True, slots=True)
class Idea:
    wordings: tuple[str, ...]
    if_civilian: float
    """The chance that it is true of the civilians' word, if that is the seat's own."""
    if_odd: float
    breadth: float = 0.0
    cost: float = 0.0


class Clues:
    def __init__(
        self,
        seating: Seating,
        book: Notebook,
        lexicon: Lexicon,
        impression: Impression | None,
        gaps: Collection[int],
    ) -> None:
        self._seating, self._book, self._lexicon = seating, book, lexicon
        self._impression, self._gaps = impression, gaps
        self._talk = local_yaml(lexicon.language, "undercover/talk.yaml")
        self._of_word = set(lexicon.terms(bare_word(book.word))) if book.word else set()
        self._heard = {term for clue in book.clues for term in lexicon.terms(clue.text)}
        self._said = {lexicon.vocabulary.property_said(clue.text) for clue in book.clues}
        self._bluff = NOT_MINE - BOLD_BLUFF * seating.persona.boldness
        self._blank_listens = BLANK in book.roles and BLANK not in book.out.values()

    def choose(self, beliefs: Beliefs, dice: random.Random) -> tuple[str | None, Reason]:
        doubt = beliefs.hidden[self._seating.seat]
        is_careless = dice.random() < CARELESS * (1 - self._seating.level.craft)
        if self._book.word and is_careless and doubt > ODD_ONE_OUT:
            doubt = 0.0
        aim = self._aim(dice)
        if self._book.word is None:
            aim = 1.0
        elif doubt > ODD_ONE_OUT and beliefs.word_odds.max() > KNOWS_OTHER_WORD:
            aim = 0.0  # To show that it has the word.

        def worth(idea: Idea) -> float:
            safety = (1 - doubt) * idea.if_civilian + doubt * idea.if_odd
            risk = -PER_RISK * math.log(safety + 1e-3)
            return dice.gauss(0, WHIM) - risk - abs(idea.breadth - aim) - idea.cost

        for idea in sorted(self._ideas(beliefs, doubt), key=worth, reverse=True):
            if wordings := [wording for wording in idea.wordings if self._may_say(wording)]:
                return dice.choice(wordings), self._reason(idea, beliefs, doubt)
        fillers = [filler for filler in self._talk["fillers"] if self._book.allows(filler)]
        return dice.choice(fillers) if fillers else None, Reason("clue_spare")

    def details(self, beliefs: Beliefs | None) -> list[str]:
        """What it could add in the talk, the safest first: true, broad, and not yet said."""
        doubt = beliefs.hidden[self._seating.seat] if beliefs else 0.0
        ideas = [idea for idea in self._properties(beliefs, 0.0) if idea.cost == 0]
        ideas.sort(key=lambda idea: -idea.breadth - doubt * idea.if_odd)
        return [idea.wordings[0] for idea in ideas if self._may_say(idea.wordings[0])]

    def _aim(self, dice: random.Random) -> float:
        aim = BREADTH[min(self._book.round, len(BREADTH)) - 1]
        if self._blank_listens and self._book.word:
            aim = min(aim, BEFORE_BLANK)
        return dice.gauss(aim - PER_BOLDNESS * (self._seating.persona.boldness - 0.5), SPREAD)

    def _may_say(self, clue: str) -> bool:
        """The rules let a part of the word pass, but players do not."""
        return self._book.allows(clue) and self._of_word.isdisjoint(self._lexicon.terms(clue))

    def _reason(self, idea: Idea, beliefs: Beliefs, doubt: float) -> Reason:
        if self._book.word is None:
            return Reason("clue_bluff")
        if doubt <= ODD_ONE_OUT:
            return Reason("clue_own")
        if not idea.if_civilian:
            return Reason("clue_borrowed", {"word": self._lexicon.words[beliefs.other_word or 0]})
        return Reason("clue_shared" if idea.if_odd > 0.5 else "clue_vague")

    def _ideas(self, beliefs: Beliefs, doubt: float) -> Iterator[Idea]:
        yield from self._properties(beliefs, doubt)
        impression, other = self._impression, beliefs.other_word
        if impression and impression.number is None:
            mentions = self._lexicon.vocabulary.mentioning(impression.word)
            yield from self._terms([self._lexicon.words[number] for number in mentions], 1.0, 0.2)
        if self._book.round < TELLING_FROM_ROUND or self._blank_listens:
            return
        if impression and impression.number is not None:
            yield from self._particulars(impression.number, 1.0, 0.0)
        if other is not None and doubt > ODD_ONE_OUT and beliefs.word_odds[other] > KNOWS_OTHER_WORD:
            yield from self._particulars(other, 0.0, float(beliefs.word_odds[other]))

    def _properties(self, beliefs: Beliefs | None, doubt: float) -> Iterator[Idea]:
        lexicon, impression = self._lexicon, self._impression
        likely = np.flatnonzero(beliefs.word_odds) if beliefs else np.array([], dtype=np.intp)
        odds = beliefs.word_odds[likely] if beliefs else np.zeros(0)
        if_odd: Vector = lexicon.has[:, likely].astype(np.float64) @ odds
        own, breadth = np.zeros_like(if_odd), if_odd
        if impression:
            own[list(impression.properties)] = 1
            own[list(self._gaps)] = 0
            breadth = lexicon.has[:, impression.near].astype(np.float64) @ impression.odds
        can_borrow = doubt > ODD_ONE_OUT and (impression is None or impression.number is not None)
        exposure = self._exposure()
        for number in np.flatnonzero((own > 0) | (can_borrow & (if_odd > WORTH_BORROWING))):
            property = lexicon.vocabulary.properties[number]
            cost = self._bluff if impression and not own[number] else 0.0
            if number in self._said or self._has_been_said(property.cues[0]):
                cost += REWORDED
            cost += EXPOSED * exposure[number] ** 2
            idea = Idea(property.says, own[number], if_odd[number], breadth[number], cost)
            yield from self._worded(idea, int(number), self._word_in_mind(int(number), beliefs))

    def _word_in_mind(self, property: int, beliefs: Beliefs | None) -> int | None:
        """The word that it describes by a property: its own, or in a bluff the likeliest that has it."""
        impression = self._impression
        if impression and property in impression.properties:
            return impression.number
        return int((beliefs.word_odds * self._lexicon.has[property]).argmax()) if beliefs else None

    def _worded(self, stock: Idea, property: int, word: int | None) -> Iterator[Idea]:
        if word is None:
            yield stock
            return
        wording = self._lexicon.vocabulary.entries[word].wording(property)
        if wording:
            yield replace(stock, wordings=(wording,))
        yield replace(stock, cost=stock.cost + STOCK + (0 if wording else FORCED))

    def _exposure(self) -> Vector:
        """For each property, how likely a blank would be to guess the seat's word after hearing it."""
        lexicon, number = self._lexicon, self._impression.number if self._impression else None
        if number is None or not self._blank_listens:
            return np.zeros(len(lexicon.has))
        odds = shares(overheard(self._book.clues, self._book, lexicon)[0])
        exposure: Vector = odds[number] / (lexicon.has @ odds + UNLIKELY)
        return exposure

    def _particulars(self, word: int, if_civilian: float, if_odd: float) -> Iterator[Idea]:
        """Clues that fit little but this word."""
        entry = self._lexicon.vocabulary.entries[word]
        for clue in entry.own:
            yield Idea((clue,), if_civilian, if_odd, cost=self._bluff * (1 - if_civilian))
        # A term that is a word of its kind may be the other word itself.
        kin = {self._lexicon.words[number] for number in self._lexicon.kin[:, word]}
        uses = self._lexicon.vocabulary.uses
        terms = [term for term in entry.brings[:FIRST_TERMS] if term not in kin and uses[term] <= LOOSE_TERM]
        yield from self._terms(terms, if_civilian, if_odd)

    def _terms(self, terms: list[str], if_civilian: float, if_odd: float) -> Iterator[Idea]:
        for term in terms:
            is_part_of_word = term in (self._book.word or "")
            if len(term) > 1 and not is_part_of_word and not self._has_been_said(term):
                wordings = tuple(form.format(term=term) for form in self._talk["associations"])
                yield Idea(wordings, if_civilian, if_odd, cost=BARE_TERM + self._bluff * (1 - if_civilian))

    def _has_been_said(self, term: str) -> bool:
        terms = self._lexicon.terms(term)
        return bool(terms) and self._heard.issuperset(terms)
