"""Names at a table, and the AI seats that fill it."""

import random
import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

from nightcaller.agents.brain import Persona
from nightcaller.agents.personas import personas
from nightcaller.folding import fold, is_invisible
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Chair
from nightcaller_data import any_pattern

LONGEST_NAME = 24
_LONGEST_WANTED = 200
"""How much of a wanted name is searched for visible characters."""
_AI_SIGN = "🤖"
_MOST_MARKS = 2
"""On one letter: enough for Thai or Hindi, too few to scribble over other lines."""
_SEAT_NUMBER = re.compile(any_pattern("names.yaml", "seat_like"))


def _visible(text: str) -> str:
    kept, marks = [], _MOST_MARKS
    for character in unicodedata.normalize("NFC", text[:_LONGEST_WANTED]).replace(_AI_SIGN, ""):
        kind = unicodedata.category(character)[0]
        if kind != "C" and not is_invisible(character):
            marks = marks + 1 if kind == "M" else 0 if kind == "L" else _MOST_MARKS
            if marks <= _MOST_MARKS:
                kept.append(character)
    return " ".join("".join(kept).split())


def seat_name(wanted: str, chairs: Sequence[Chair], stand_in: str) -> str:
    """A name that can be seen, is not a number, and is like no other at the table."""
    name = _visible(wanted)[:LONGEST_NAME].strip()
    if not any(character.isalpha() for character in name) or _SEAT_NUMBER.fullmatch(fold(name)):
        name = f"{stand_in}({name})" if name else stand_in
    taken = {fold(chair.name) for chair in chairs}
    variants = (name, *(f"{name} {letter}" for letter in ascii_uppercase[1:]))
    return next(variant for variant in variants if fold(variant) not in taken)


def add_human(draft: Draft, user: int, name: str) -> None:
    chairs = draft.session.chairs
    chairs.append(Chair(user, seat_name(name, chairs, draft.words("nameless"))))


def add_ai(draft: Draft, brain: str, persona: Persona | None = None) -> None:
    session = draft.session
    if persona is None:
        taken = {fold(chair.name) for chair in session.chairs}
        free = [other for other in personas(session.language) if fold(other.name) not in taken]
        persona = random.Random(f"{session.seed}:{len(session.chairs)}").choice(free)
    name = seat_name(persona.name, session.chairs, draft.words("nameless"))
    session.chairs.append(Chair(None, name, brain, persona))
