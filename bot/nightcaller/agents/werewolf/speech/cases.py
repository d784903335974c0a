"""Makes a case: a stance and its reason, in the shape in which a persona argues.

A shape is a sentence or two with blanks for clauses, such as "{why}, so {stance}." Each style has its own,
in a language's werewolf/shapes.yaml. A shape is open when the game has something for each of its blanks,
and the more of this game it tells, the likelier it is.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf.speech.circumstances import dated, slot_of
from nightcaller.agents.werewolf.speech.citing import CONTESTS, FEELINGS, grounds_of
from nightcaller.agents.werewolf.speech.pen import NAMED, THEY, YOU, Pen, forms
from nightcaller.agents.werewolf.speech.reasons import ground
from nightcaller.agents.werewolf.speech.recall import Recall

_CLOSE = 2
"""So many lines back, a sentence is still in the table's ears."""
_FOR_EACH_BLANK = 3
"""How much likelier a shape is for each blank that it has."""
_FACTS = frozenset(("also", "sequel", "before", "turn", "tally", "granted"))
"""The blanks that cite more than the one reason. A crowded line has no room for them."""
_CERTAIN = ("my_check", "my_clear", "shown_wolf", "shown_good", "rival_claim", "called_me_wolf")
_CALLS = ("vote", "vote_changed", "condemn")
_SENTENCE_END = re.compile(r"[.?。？]\s*$")


class Shape(NamedTuple):
    pieces: tuple[str, ...]
    """Words and the names of blanks, in turn."""
    blanks: frozenset[str]


@cache
def shapes(language: str, style: str, *, roomy: bool) -> tuple[Shape, ...]:
    written = forms(language)
    lines = written.get(f"as_{style}", written["as_plain"]).splitlines()
    split = [tuple(re.split(r"\{(\w+)\}", line)) for line in lines]
    found = [Shape(pieces, frozenset(pieces[1::2])) for pieces in split]
    return tuple(shape for shape in found if roomy or shape.blanks.isdisjoint(_FACTS))


def _least_worn(grounds: Sequence[Reason], pen: Pen) -> Reason:
    """The most telling, unless the table has been hearing it."""
    first, *others = grounds
    if others and (uses := pen.phrases.uses(first.code, pen.talk)):
        return others[0] if pen.phrases.uses(others[0].code, pen.talk) < uses else first
    return first


class Case:
    def __init__(self, pen: Pen, recall: Recall, slot: str, target: int, grounds: Sequence[Reason]) -> None:
        """`slot` words the stance, and `grounds` are its true reasons, the weightiest first."""
        self._pen, self._recall, self._slot, self._target = pen, recall, slot, target
        self._book = recall.book
        self._hostile = not slot.startswith(("back", "trust"))
        best = _least_worn(grounds, pen)
        self._why = dated(best, self._book)
        self._others = [reason for reason in grounds if reason is not best and reason.code not in FEELINGS]
        self.given: list[Reason] = []

    def text(self, *, roomy: bool) -> str:
        pen = self._pen
        own = shapes(pen.company.language, pen.persona.style, roomy=roomy)
        wanted = {blank for shape in own for blank in shape.blanks}
        clauses = {blank: clause for blank in wanted if (clause := self._clause(blank))}
        open_ones = [shape for shape in own if shape.blanks <= clauses.keys()]
        (shape,) = pen.dice.choices(open_ones, [_FOR_EACH_BLANK ** len(one.blanks) for one in open_ones])
        return self._fill(shape, clauses)

    def _fill(self, shape: Shape, clauses: dict[str, Reason]) -> str:
        pen, text = self._pen, self._pen.typed(shape.pieces[0])
        is_facing = not shape.blanks.isdisjoint(("name", "facing"))
        for blank, words in zip(shape.pieces[1::2], shape.pieces[2::2], strict=True):
            reason, opens = clauses[blank], not text or bool(_SENTENCE_END.search(text))
            person = THEY if pen.called[self._target] in text else NAMED
            slot = self._slot_of_why() if reason is self._why else slot_of(reason, self._book)
            text += pen.clause(slot, reason.details, opens=opens, person=YOU if is_facing else person)
            text += pen.typed(words)
            if reason is self._why or blank in _FACTS:
                self.given.append(reason)
        return text

    def _slot_of_why(self) -> str:
        """A fact is not spelt out again if its wordings are used up and it has only just been cited."""
        book, slot = self._book, slot_of(self._why, self._book)
        if self._pen.is_fresh(slot):
            return slot
        lines = book.spoken(day=book.day)[-_CLOSE:]
        readings = [book.remarks[line.ref].reading for line in lines if line.ref in book.remarks]
        is_heard = any(one in reading.grounds for one in grounds_of([self._why]) for reading in readings)
        return "same_ground" if is_heard else slot

    def _clause(self, blank: str) -> Reason | None:
        """What the game has for a blank. Its code is the slot that words it."""
        target, why, recall = self._target, self._why, self._recall
        match blank:
            case "stance":
                return ground(self._slot, target)
            case "why":
                return why
            case "deed" if why.code not in CONTESTS and ("day" in why.details or "said_on" in why.details):
                return why
            case "also" if self._others:
                return dated(self._others[0], self._book)
            case "name" if self._can_face():
                return ground("name", target)
            case "facing" if self._can_face() and f"{self._slot}_you" in self._pen.phrases.slots:
                return ground(f"{self._slot}_you", target)
            case "hedge" if why.code not in (*_CERTAIN, *FEELINGS):
                return ground("hedge", target)
            case "granted" if self._hostile and why.code not in _CERTAIN:
                return recall.in_favour(target, besides=why.details.get("other"))
            case "sequel":
                return recall.sequel(why)
            case "before":
                return recall.own_stand(target, hostile=self._hostile)
            case "turn":
                return recall.own_stand(target, hostile=not self._hostile)
            case "tally" if self._slot in _CALLS:
                return recall.tally(target)
        return None

    def _can_face(self) -> bool:
        """In a plea, "you" is the table. And a fact that is passed on has its seats by name."""
        if self._slot == "vote_urged":
            return False
        has_fact = any("fact" in reason.details for reason in (self._why, *self._others))
        return self._hostile and self._target in self._book.living and not has_fact
