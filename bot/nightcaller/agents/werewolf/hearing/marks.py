"""One private-use character for each seat and role, so that a pattern can say "any seat"."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from nightcaller_data import read_yaml

NAMED, ROLE, HE, YOU = 0xE000, 0xE100, 0xE200, 0xE300
_BLOCK = 0x100


@dataclass(frozen=True, slots=True)
class Role:
    """An entry of roles.yaml."""

    id: str
    mark: str
    wolves: bool
    acts: tuple[str, ...]
    words: re.Pattern[str]


@cache
def roles() -> tuple[Role, ...]:
    return tuple(
        Role(
            role_id,
            chr(ROLE + index),
            entry.get("wolves", False),
            tuple(entry.get("acts", ())),
            re.compile(f"(?<![a-z])(?:{_choice(entry, 'en')})(?![a-z])|{_choice(entry, 'zh')}"),
        )
        for index, (role_id, entry) in enumerate(read_yaml("hearing/roles.yaml").items())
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


def _choice(entry: dict[str, Any], language: str) -> str:
    """The longest plain word first, then those with conditions."""
    plain = sorted(entry[language], key=len, reverse=True)
    return "|".join([*plain, *entry.get("in_talk", {}).get(language, ())])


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
