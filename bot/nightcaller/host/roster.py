"""Names at a table, and the AI seats that fill it."""

import random
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase

from nightcaller.agents.brain import Persona
from nightcaller.agents.personas import personas
from nightcaller.host.draft import Draft
from nightcaller.host.sitting import Chair

LONGEST_NAME = 24
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800🤖"
"""Letters that look like nothing, and the mark of an AI seat."""


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def seat_name(wanted: str, chairs: Sequence[Chair], stand_in: str) -> str:
    """A name that can be seen, is not a number, and is like no other at the table."""
    shown = (c for c in unicodedata.normalize("NFC", wanted) if unicodedata.category(c)[0] not in "CM")
    name = " ".join("".join(c for c in shown if c not in _BLANK_LETTERS).split())[:LONGEST_NAME].strip()
    if not any(character.isalpha() for character in name):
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
