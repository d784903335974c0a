"""One private-use character for each seat and role, so that a pattern can say "any seat"."""

import re
from dataclasses import dataclass
from functools import cache

from nightcaller.games.werewolf.role import all_roles
from nightcaller.names import normalise
from nightcaller_data import LANGUAGES, language_of
from nightcaller_data.role_texts import role_texts

NAMED, ROLE, HE, YOU = 0xE000, 0xE100, 0xE200, 0xE300
_BLOCK = 0x100
_USUAL_REPORTERS = {"check": "seer", "save": "witch", "poison": "witch", "guard": "guard"}
"""Whom a table takes a player for who reports such a night and names no role."""


@dataclass(frozen=True, slots=True)
class Role:
    """A role as hearing knows it."""

    id: str
    mark: str
    wolves: bool
    acts: tuple[str, ...]
    words: re.Pattern[str]


@cache
def roles() -> tuple[Role, ...]:
    return tuple(
        Role(
            id=role.name,
            mark=chr(ROLE + index),
            wolves=role.is_wolf,
            acts=tuple(act for act, reporter in _USUAL_REPORTERS.items() if reporter == role.name),
            words=_words_for(role.name),
        )
        for index, role in enumerate(all_roles().values())
    )


def role_of(mark: str) -> str:
    return roles()[ord(mark) - ROLE].id


def role_that_can(act: str) -> str:
    """The role that gives itself away by reporting this act."""
    return next(role.id for role in roles() if act in role.acts)


def seats_in(text: str) -> list[int]:
    """The seats marked in a piece of a prepared line, in order."""
    return [ord(c) % _BLOCK for c in text if ord(c) // _BLOCK * _BLOCK in (NAMED, HE, YOU)]


def mark_roles(text: str) -> str:
    """Replaces each word for a role by its mark; "wolf king" wins over "wolf"."""
    found = [(m.start(), -m.end(), role.mark) for role in roles() for m in role.words.finditer(text)]
    parts, done = [], 0
    for start, negated_end, mark in sorted(found):
        if start >= done:
            parts += [text[done:start], mark]
            done = -negated_end
    return "".join(parts) + text[done:]


def _words_for(role: str) -> re.Pattern[str]:
    """In each language the longest plain word first, then those with conditions."""
    choices = []
    for language in LANGUAGES:
        texts = role_texts(language, role)
        names = set(map(normalise, texts.names)) - set(map(normalise, texts.in_boards))
        plain = sorted({*names, *map(normalise, texts.words)}, key=len, reverse=True)
        if forms := "|".join([*map(re.escape, plain), *texts.in_talk]):
            choices.append(language_of(language).script.whole(forms))
    return re.compile("|".join(choices))


def pieces() -> dict[str, str]:
    """The pattern pieces that stand for marks."""
    named, he, you = (f"{chr(base)}-{chr(base + _BLOCK - 1)}" for base in (NAMED, HE, YOU))
    classes = {
        "named": named,
        "he": he,
        "you": you,
        "seat": named + he + you,
        "role": "".join(role.mark for role in roles()),
        "wolf_role": "".join(role.mark for role in roles() if role.wolves),
        "good_role": "".join(role.mark for role in roles() if not role.wolves),
    } | {role.id: role.mark for role in roles()}
    return {name: f"[{members}]" for name, members in classes.items()}
