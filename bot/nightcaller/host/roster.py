"""Names at a table, and the AI seats that fill it."""

import random
import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

from nightcaller.agents.brain import Persona
from nightcaller.agents.personas import personas
from nightcaller.host.draft import Draft
from nightcaller.host.sitting import Chair

LONGEST_NAME = 24
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef🤖]"
)
"""Letters and marks that look like nothing, and the sign of an AI seat."""
_MOST_MARKS = 2
"""On one letter: enough for Thai or Hindi, too few to scribble over other lines."""
_SEAT_NUMBER = re.compile(r"(?:seat|no\.?)? ?[\d一二三四五六七八九十]+ ?[号號]位?|(?:seat|no\.?) ?\d+")


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _visible(text: str) -> str:
    kept, marks = [], _MOST_MARKS
    for character in _UNSEEN.sub("", unicodedata.normalize("NFC", text)):
        kind = unicodedata.category(character)[0]
        if kind != "C":
            marks = marks + 1 if kind == "M" else 0 if kind == "L" else _MOST_MARKS
            if marks <= _MOST_MARKS:
                kept.append(character)
    return " ".join("".join(kept).split())


def seat_name(wanted: str, chairs: Sequence[Chair], stand_in: str) -> str:
    """A name that can be seen, is not a number, and is like no other at the table."""
    name = _visible(wanted)[:LONGEST_NAME].strip()
    if not any(character.isalpha() for character in name) or _SEAT_NUMBER.fullmatch(_key(name)):
        name = f"{stand_in}({name})" if name else stand_in
    taken = {_key(chair.name) for chair in chairs}
    variants = (name, *(f"{name} {letter}" for letter in ascii_uppercase[1:]))
    return next(variant for variant in variants if _key(variant) not in taken)


def add_human(draft: Draft, user: int, name: str) -> None:
    chairs = draft.sitting.chairs
    chairs.append(Chair(user, seat_name(name, chairs, draft.words("nameless"))))


def add_ai(draft: Draft, brain: str, persona: Persona | None = None) -> None:
    sitting = draft.sitting
    if persona is None:
        taken = {_key(chair.name) for chair in sitting.chairs}
        free = [other for other in personas(sitting.language) if _key(other.name) not in taken]
        persona = random.Random(f"{sitting.seed}:{len(sitting.chairs)}").choice(free)
    name = seat_name(persona.name, sitting.chairs, draft.words("nameless"))
    sitting.chairs.append(Chair(None, name, brain, persona))
