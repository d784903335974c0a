"""One private-use character for each seat and role, so that a pattern can say "any seat"."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from nightcaller.agents.talk.understanding import NO_SETTING, Setting
from nightcaller.agents.werewolf import lineup
from nightcaller.games.werewolf.role import VILLAGE, all_roles
from nightcaller.games.werewolf.sides import Goal
from nightcaller.names import normalise
from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES, language_of
from nightcaller_data.role_texts import role_texts

NAMED, ROLE, HE, YOU = 0xE000, 0xE100, 0xE200, 0xE300
_BLOCK = 0x100
_NO_ROLE = HE - 1
"""The mark for a role that is not on the board. No pattern has it."""
_USUAL_REPORTERS = {"check": "seer", "save": "witch", "poison": "witch", "guard": "guard"}
"""Whom a table takes a player for who reports such a night and names no role."""


@dataclass(frozen=True, slots=True)
class Role:
    """A role as hearing knows it."""

    id: str
    mark: str
    wolves: bool
    is_good: bool
    is_foe: bool
    """Whether the village wants it out: a wolf, their helper, or one who wins by outlasting the table."""
    is_well_known: bool
    acts: tuple[str, ...]
    """The kinds of report that it can make."""
    words: re.Pattern[str]


@cache
def roles() -> tuple[Role, ...]:
    return tuple(
        Role(
            id=role.name,
            mark=chr(ROLE + index),
            wolves=role.is_wolf,
            is_good=role.side == VILLAGE,
            is_foe=role.side != VILLAGE and role.goal is not Goal.BE_EXILED,
            is_well_known=role_texts(DEFAULT_LANGUAGE, role.name).well_known,
            acts=lineup.reports_of(role.name),
            words=_words_for(role.name),
        )
        for index, role in enumerate(all_roles().values())
    )


def role_of(mark: str) -> str:
    return roles()[ord(mark) - ROLE].id


@cache
def role_named(name: str) -> Role:
    return next(role for role in roles() if role.id == name)


def can(role: str | None, act: str) -> bool:
    return role is not None and act in role_named(role).acts


def role_that_can(act: str, setting: Setting = NO_SETTING) -> str | None:
    """The role that gives itself away by reporting this act."""
    usual = _USUAL_REPORTERS.get(act)
    able = [role for role in setting.roles if can(role, act)]
    if setting.claimed in able:
        return setting.claimed
    return usual if usual in able or not able else able[0]


@lru_cache(maxsize=64)
def rare_roles(board: tuple[str, ...]) -> tuple[Role, ...]:
    """Those of a board for which more has to be listened for than on any other."""
    return tuple(role for role in roles() if role.id in board and not role.is_well_known)


def without_absent(text: str, board: tuple[str, ...]) -> str:
    """Where there is no jester, "I'm the jester" is a joke."""
    return text.translate(_absent(board)) if board else text


@lru_cache(maxsize=64)
def _absent(board: tuple[str, ...]) -> dict[int, int]:
    return {ord(role.mark): _NO_ROLE for role in roles() if role.id not in board and not role.is_well_known}


def seats_in(text: str) -> list[int]:
    """The seats marked in a piece of a prepared line, in order."""
    return [ord(c) % _BLOCK for c in text if ord(c) // _BLOCK * _BLOCK in (NAMED, HE, YOU)]


def mark_roles(text: str) -> str:
    """Replaces each word for a role by its mark; "wolf king" wins over "wolf"."""
    parts, done = [], 0
    while word := _any_role().search(text, done):
        start = word.start()
        fitting = [(found.end(), role.mark) for role in roles() if (found := role.words.match(text, start))]
        end, mark = max(fitting, key=lambda fit: fit[0])
        parts += [text[done:start], mark]
        done = end
    return "".join(parts) + text[done:]


@cache
def _any_role() -> re.Pattern[str]:
    """One search for all the roles takes a fraction of the time of one for each."""
    choices = []
    for language in LANGUAGES:
        forms = filter(None, (_forms(language, role) for role in all_roles()))
        choices.append(language_of(language).script.whole("|".join(forms) or "(?!)"))
    return re.compile("|".join(choices))


def _words_for(role: str) -> re.Pattern[str]:
    choices = []
    for language in LANGUAGES:
        if forms := _forms(language, role):
            choices.append(language_of(language).script.whole(forms))
    return re.compile("|".join(choices))


def _forms(language: str, role: str) -> str:
    """The longest plain word first, then those with conditions."""
    texts = role_texts(language, role)
    names = set(map(normalise, texts.names)) - set(map(normalise, texts.in_boards))
    plain = sorted({*names, *map(normalise, texts.words)}, key=len, reverse=True)
    return "|".join([*map(re.escape, plain), *texts.in_talk])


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
        "good_role": "".join(role.mark for role in roles() if role.is_good),
        "foe_role": "".join(role.mark for role in roles() if role.is_foe and not role.wolves),
        "rare_role": "".join(role.mark for role in roles() if not role.is_well_known),
    } | {role.id: role.mark for role in roles()}
    # Whoever reports checks is spoken of as a seer is.
    classes[_USUAL_REPORTERS["check"]] = "".join(role.mark for role in roles() if "check" in role.acts)
    return {name: f"[{members}]" for name, members in classes.items()}
