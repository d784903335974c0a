"""The points that people make only in Undercover: "can you eat yours?", "you copied me", "am I the odd one?".

The shared reader knows mostly Werewolf's talk, and takes such a line for an accusation of nobody. So they are
known by their words, in each language's `undercover/points.yaml`. A point becomes the topic of the line's
act. A clue that is quoted stands for the seat that gave it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.names import find_seats, normalise
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.understanding.context import Context
from nightcaller.agents.undercover.allusions import clues_raised
from nightcaller.agents.undercover.hearing import LONGEST_LINE
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.engine import View
from nightcaller_data import pooled_yaml

# The points, by whom they are about. Each has the kind of act that decides who answers it.
_OF_THE_SPEAKER = {
    **dict.fromkeys(("am_i_odd", "was_i_plain", "poor_clue", "stakes_self"), "suppose"),
    **dict.fromkeys(("my_clue", "same_word"), "ask_read"),
    **dict.fromkeys(("explains", "civilian"), "defend_self"),
}
_OF_THE_GAME = {
    **dict.fromkeys(("other_word", "tips", "rounds", "lying", "abstains", "wait", "ready"), "ask_rule"),
    **dict.fromkeys(("all_alike", "stuck"), "argue"),
    "wolves": "ask_fact",
}
_OF_ONE_WHO_IS_OUT = {"their_word": "ask_rule", "regret": "argue"}
_OF_OTHERS = {
    "either": "ask_read",
    "overlooked": "ask_read",
    "ally": "vouch",
    "followers": "pushback",
    "whats_wrong": "ask_proof",
}
_TO_A_GIVER = {"guess": "ask_role", "meaning": "ask_clue", "more": "ask_clue", "probe": "ask_clue"}
CHARGES = ("too_plain", "copied", "vague", "late", "quiet", "hasty", "bloc", "record", "uneven", "misfit")

_OF_ANOTHERS_CHARGE = ("why_vote", "why_suspect", "why_trust", "pushback", "ask_proof", "deny")
_ABOUT_A_CLUE = (
    "chatter",
    "small_talk",
    "argue",
    "claim",
    "accuse",
    "vouch",
    "why",
    "ask_read",
    "ask_suspects",
)

Understood = tuple[tuple[Statement, ...], Reading]


@cache
def _cues(group: str) -> dict[str, re.Pattern[str]]:
    entries = pooled_yaml("undercover/points.yaml")[group]
    return {name: re.compile("|".join(lines.splitlines()), re.ASCII) for name, lines in entries.items()}


@dataclass(frozen=True, slots=True)
class _Heard:
    line: Line
    statements: tuple[Statement, ...]
    reading: Reading
    """With the statements, what the shared reader made of it."""
    book: Notebook
    text: str
    """With @ for each seat that it names."""
    named: tuple[int, ...]
    quoted: tuple[int, ...]
    """The givers of the clues that it raises. The speaker is not among these, or the named."""
    partner: int | None
    """The seat that the speaker is in an exchange with."""

    def has(self, sign: str) -> bool:
        return bool(_cues("signs")[sign].search(self.text))

    def points(self) -> Iterator[str]:
        return (point for point, cue in _cues("points").items() if cue.search(self.text))

    @property
    def called(self) -> tuple[int, ...]:
        """Who is plainly spoken to. The reader's addressee may be only a guess from the exchange."""
        if self.named and (self.text.startswith("@") or self.has("you")):
            return self.named[:1]
        return self.reading.to if self.line.to or self.line.replies_to or self.has("you") else ()

    def meaning(self, kind: str, point: str | None, about: tuple[int, ...], to: tuple[int, ...]) -> Reading:
        follows = self.reading.follows if to == self.reading.to else None
        return Reading(to=to, acts=(Act(kind, about, point),), follows=follows)


def with_point(line: Line, understood: Understood, view: View, company: Company) -> Understood:
    """What the shared reader understood, put right where the line makes one of this game's own points."""
    book = Notebook(view)
    text, named = _without_names(normalise(line.text)[:LONGEST_LINE], company.names)
    named = tuple(seat for seat in named if seat != line.seat)
    clues = clues_raised(text, book, company.language, named)
    quoted = tuple(clue.seat for clue in clues if clue.seat != line.seat)
    partner = Context(line, Conversation(view), company.names).partner()
    heard = _Heard(line, *understood, book, text, named, quoted, partner)
    for point in heard.points():
        found = _charge(point, heard) if point in CHARGES else _remark(point, heard)
        if found:
            return found
    return heard.statements, _on_a_quotation(heard) or _retort(heard) or heard.reading


def _without_names(text: str, names: Mapping[int, str]) -> tuple[str, tuple[int, ...]]:
    mentions = find_seats(text, names)
    for mention in reversed(mentions):
        text = text[: mention.start] + "@" + text[mention.end :]
    return text, tuple(dict.fromkeys(mention.seat for mention in mentions))


def _remark(point: str, heard: _Heard) -> Understood | None:
    """None if the line lacks the seat that the point needs, or calls a vote, which matters more."""
    if point != "followers" and any(said.kind == "vote" for said in heard.statements):
        return None
    reading = _reading_of(point, heard)
    if reading is None:
        return None
    if point == "ally":
        return (Statement("trust", reading.acts[0].about[0]),), reading
    # "I'm a civilian, it's 3" still accuses 3.
    if point in ("civilian", "explains", "stakes_self") and any(
        s.kind == "suspect" for s in heard.statements
    ):
        return None
    return (), reading


def _reading_of(point: str, heard: _Heard) -> Reading | None:
    others = tuple(seat for seat in heard.named if seat not in heard.called)
    if point in _OF_THE_SPEAKER:
        # In "is it 3 or me?" it is not for 3 to judge.
        kind = "ask_read" if others else _OF_THE_SPEAKER[point]
        return heard.meaning(kind, point, (heard.line.seat, *others), heard.called)
    if point in _OF_THE_GAME:
        return None if others else heard.meaning(_OF_THE_GAME[point], point, (), heard.called)
    if point in _OF_ONE_WHO_IS_OUT:
        gone = [seat for seat in heard.named or reversed(heard.book.out) if seat in heard.book.out]
        return heard.meaning(_OF_ONE_WHO_IS_OUT[point], point, (gone[0],), ()) if gone else None
    if point in _OF_OTHERS:
        return _of_others(point, heard)
    if point == "rally":
        own = heard.book.accusations().get(heard.line.seat)
        return (
            heard.meaning("request_vote", None, (own.target,), heard.called) if own and own.target else None
        )
    if point == "groundless":
        to = heard.called or heard.reading.to
        return heard.meaning("pushback", None, others, to) if to else None
    if point == "who_said":
        return heard.meaning("ask_fact", point, heard.quoted[:1], ()) if heard.quoted else None
    return _to_a_giver(point, heard)


def _of_others(point: str, heard: _Heard) -> Reading | None:
    about = heard.named or heard.quoted
    to: tuple[int, ...] = ()
    if len(about) > (2 if point == "either" else 1):
        about, to = about[1:], about[:1]
    if not about:
        return None
    calls = heard.book.accusations()
    if point == "followers":
        led = calls.get(about[0])
        if led is None or led.target is None:
            return None
        callers = [seat for seat, said in calls.items() if said.target == led.target]
        joined = [seat for seat in callers if seat not in (about[0], heard.line.seat)]
        return heard.meaning("pushback", None, (led.target,), to or tuple(joined[-1:]))
    if point == "whats_wrong":
        accusers = [seat for seat, said in calls.items() if said.target == about[0]]
        return heard.meaning("ask_proof", None, about, to or tuple(accusers[:1]))
    return heard.meaning(_OF_OTHERS[point], point, about, to)


def _to_a_giver(point: str, heard: _Heard) -> Reading | None:
    giver = (*heard.named, *heard.quoted, *heard.reading.to)[:1]
    if point == "praise":
        return heard.meaning("praise", point, giver, giver) if giver else None
    if point == "meaning" and not (heard.quoted or heard.has("clue")):
        return None
    # In "3, what did 4 mean?" the one who is asked is not the giver.
    if len(heard.named) > 1 or (heard.named and heard.quoted and heard.named[0] not in heard.quoted):
        return None
    return heard.meaning(_TO_A_GIVER[point], point, (), giver)


def _charge(point: str, heard: _Heard) -> Understood | None:
    reading = heard.reading
    is_second_hand = reading.sure and any(act.kind in _OF_ANOTHERS_CHARGE for act in reading.acts)
    accused = _accused(point, heard)
    if is_second_hand or heard.has("no_charge") or accused is None or accused in heard.book.out:
        return None
    # "3 and 4 always vote together" calls no vote.
    calls = tuple(said for said in heard.statements if said.kind == "vote" and point != "bloc")
    if any(call.target != accused for call in calls):
        return None
    is_guessed = (heard.named or heard.quoted) and not set(reading.to) <= set(heard.named)
    act = Act("vote" if calls else "accuse", (accused,), point)
    reading = replace(reading, to=() if is_guessed else reading.to, acts=(act,), sure=True)
    # To say that a clue gave the word away is to tease its giver, and a question accuses nobody yet.
    suspicion = Statement("suspect", accused)
    is_meant = point == "misfit" or (point != "too_plain" and suspicion in heard.statements)
    return calls or ((suspicion,) if is_meant else ()), reading


def _accused(point: str, heard: _Heard) -> int | None:
    named = heard.named
    if len(named) > 1:
        # "3, isn't 4 vague?" accuses the second; "3 copied 4" and "3, you copied 4" the first.
        is_second = named[0] in heard.reading.to and point not in ("copied", "record", "hasty", "bloc")
        return named[1] if is_second else named[0]
    if heard.quoted and not (point == "copied" and named):
        return heard.quoted[0]
    return next(iter((*named, *heard.reading.to)), None)


def _on_a_quotation(heard: _Heard) -> Reading | None:
    """A remark on a clue that names nobody is for the clue's giver to answer."""
    act = next(iter(heard.reading.acts), Act("chatter"))
    if heard.named or heard.called or not heard.quoted or act.about or act.kind not in _ABOUT_A_CLUE:
        return None
    return heard.meaning("argue", None, heard.quoted[:1], heard.quoted[:1])


def _retort(heard: _Heard) -> Reading | None:
    """Within an exchange, a "but" or a "you" that the reader cannot place disputes what was just said."""
    if heard.reading.sure or heard.named or heard.partner is None or not heard.has("retort"):
        return None
    return heard.meaning("pushback", None, (), (heard.partner,))
