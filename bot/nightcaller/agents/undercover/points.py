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
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.undercover.allusions import clues_raised
from nightcaller.agents.undercover.hearing import LONGEST_LINE
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller_data import pooled_yaml

# Each point, with the kind of act that decides who answers it.
_OF_THE_SPEAKER = {
    "am_i_odd": "suppose",
    "was_i_plain": "suppose",
    "my_clue": "ask_read",
    "same_word": "ask_read",
    "explains": "defend_self",
}
_OF_THE_GAME = {"other_word": "ask_rule", "tips": "ask_rule", "all_alike": "argue", "stuck": "argue"}
_OF_ONE_WHO_IS_OUT = {"their_word": "ask_rule", "regret": "argue"}
_TO_A_GIVER = {"guess": "ask_role", "meaning": "ask_clue", "more": "ask_clue", "probe": "ask_clue"}
_OF_A_GIVER = {"who_said": "ask_fact", "praise": "praise"}
CHARGES = ("too_plain", "copied", "vague", "late", "quiet", "hasty", "record", "misfit")

_OUTRANKS_A_CHARGE = ("why_vote", "why_suspect", "why_trust", "pushback", "ask_proof", "deny")
"""These speak of a charge that another has made."""
_ABOUT_A_CLUE = ("chatter", "small_talk", "argue", "claim", "accuse", "vouch", "ask_read", "ask_suspects")

Understood = tuple[tuple[Statement, ...], Reading]


@cache
def _cues(group: str) -> dict[str, re.Pattern[str]]:
    entries = pooled_yaml("undercover/points.yaml")[group]
    return {name: re.compile("|".join(lines.splitlines()), re.ASCII) for name, lines in entries.items()}


@dataclass(frozen=True, slots=True)
class _Words:
    text: str
    """With @ for each seat that it names."""
    named: list[int]
    quoted: list[int]
    """The givers of the clues that it raises. The speaker is in neither list."""

    def has(self, sign: str) -> bool:
        return bool(_cues("signs")[sign].search(self.text))

    def points(self) -> Iterator[str]:
        return (point for point, cue in _cues("points").items() if cue.search(self.text))


def with_point(line: Line, understood: Understood, book: Notebook, company: Company) -> Understood:
    """What the shared reader understood, put right where the line makes one of this game's own points."""
    statements, reading = understood
    words = _words_of(line, book, company)
    calls = tuple(said for said in statements if said.kind == "vote")
    for point in words.points():
        if point in CHARGES:
            found = _charge(point, words, understood, book)
        elif not calls and (meant := _reading_of(point, line, words, reading, book)):
            found = ((), meant)
        else:
            found = None
        if found:
            return found
    return statements, _with_quoted_subject(words, reading)


def _words_of(line: Line, book: Notebook, company: Company) -> _Words:
    text, named = _without_names(normalise(line.text)[:LONGEST_LINE], company.names)
    named = [seat for seat in named if seat != line.seat]
    clues = clues_raised(text, book, company.language, named)
    return _Words(text, named, [clue.seat for clue in clues if clue.seat != line.seat])


def _without_names(text: str, names: Mapping[int, str]) -> tuple[str, list[int]]:
    mentions = find_seats(text, names)
    for mention in reversed(mentions):
        text = text[: mention.start] + "@" + text[mention.end :]
    return text, list(dict.fromkeys(mention.seat for mention in mentions))


def _reading_of(point: str, line: Line, words: _Words, reading: Reading, book: Notebook) -> Reading | None:
    """None if the line lacks the seat that the point needs."""
    seats = (*words.named, *words.quoted)
    # The reader's addressee may be a guess from the exchange, which a name or a quotation outranks.
    listener = (*seats, *reading.to)[:1]
    called = tuple(words.named[:1]) if words.text.startswith("@") or words.has("you") else ()
    if not called and (line.to or line.replies_to or words.has("you")):
        called = reading.to

    def meant(kind: str, about: tuple[int, ...], to: tuple[int, ...]) -> Reading:
        follows = reading.follows if to == reading.to else None
        return Reading(to=to, acts=(Act(kind, about, point),), follows=follows)

    if point in _OF_THE_SPEAKER:
        others = [seat for seat in words.named if seat not in called]
        # In "is it 3 or me?" it is not for 3 to judge.
        return meant("ask_read" if others else _OF_THE_SPEAKER[point], (line.seat, *others), called)
    if point in _OF_THE_GAME:
        return meant(_OF_THE_GAME[point], (), called) if set(words.named) <= set(called) else None
    if point in _OF_ONE_WHO_IS_OUT:
        gone = [seat for seat in words.named or reversed(book.out) if seat in book.out]
        return meant(_OF_ONE_WHO_IS_OUT[point], (gone[0],), ()) if gone else None
    if point == "who_said":
        return meant(_OF_A_GIVER[point], tuple(words.quoted[:1]), ()) if words.quoted else None
    if point == "praise":
        return meant(_OF_A_GIVER[point], listener, listener) if listener else None
    if point == "meaning" and not (words.quoted or words.has("clue")):
        return None
    # In "3, what did 4 mean?" the one who is asked is not the giver.
    if len(words.named) > 1 or (called and words.quoted and called[0] not in words.quoted):
        return None
    return meant(_TO_A_GIVER[point], (), listener)


def _charge(point: str, words: _Words, understood: Understood, book: Notebook) -> Understood | None:
    statements, reading = understood
    is_second_hand = reading.sure and any(act.kind in _OUTRANKS_A_CHARGE for act in reading.acts)
    if is_second_hand or words.has("no_charge"):
        return None
    accused = _accused(point, words, reading)
    if accused is None or accused in book.out:
        return None
    to = reading.to if set(reading.to) <= set(words.named) or not (words.named or words.quoted) else ()
    calls = [act for act in reading.acts if act.kind in ("vote", "request_vote") and act.about]
    kind = calls[0].kind if calls and calls[0].about[0] == accused else "accuse"
    kept = [said for said in statements if said.kind == "vote"]
    if any(said.target != accused for said in kept):
        return None
    # To say that a clue gave the word away is to tease its giver, and a question accuses nobody yet.
    is_meant = point == "misfit" or Statement("suspect", accused) in statements
    if is_meant and point != "too_plain" and not kept:
        kept.append(Statement("suspect", accused))
    return tuple(kept), replace(reading, to=to, acts=(Act(kind, (accused,), point),), sure=True)


def _accused(point: str, words: _Words, reading: Reading) -> int | None:
    if len(words.named) > 1:
        # "3, isn't 4 vague?" accuses the second; "3 copied 4" and "3, you copied 4" the first.
        is_second = words.named[0] in reading.to and point not in ("copied", "record", "hasty")
        return words.named[1] if is_second else words.named[0]
    if words.quoted and not (point == "copied" and words.named):
        return words.quoted[0]
    return next(iter((*words.named, *reading.to)), None)


def _with_quoted_subject(words: _Words, reading: Reading) -> Reading:
    """A remark on a clue that names nobody is for the clue's giver to answer."""
    acts = reading.acts or (Act("chatter"),)
    if words.named or not words.quoted or acts[0].about or acts[0].kind not in _ABOUT_A_CLUE:
        return reading
    if reading.to and words.has("you"):
        return reading
    giver = (words.quoted[0],)
    return Reading(to=giver, acts=(Act("argue", giver),))
