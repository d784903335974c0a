"""What a game gives to the understanding of its talk."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act

FOE, CHECKER, OTHER_ROLE = "foe", "checker", "role"


class RoleWord(NamedTuple):
    role: str
    sort: str
    """`FOE` for the hidden side, `CHECKER` for the role that reports checks, else `OTHER_ROLE`."""


Piece = str | int | RoleWord
"""A stretch of normalised text, a seat that is named, or a role that is named."""


class Setting(NamedTuple):
    """What the table knows that changes the meaning of a line's words."""

    roles: tuple[str, ...] = ()
    """The board's. Empty if it is not known."""
    claimed: str | None = None
    """The role that the speaker has claimed before."""
    exiled: tuple[int, ...] = ()
    """The seats that were voted out, the latest last."""


NO_SETTING = Setting()


@dataclass(frozen=True, slots=True)
class Ear:
    split: Callable[[str, Mapping[int, str]], Sequence[Piece]]
    """From a text and the seats' names. It leaves out what is quoted."""
    patterns: Callable[[str, int, Mapping[int, str], str, Setting], tuple[Statement, ...]]
    """From a text, its speaker, the seats' names, the table's language and the setting."""
    foreign: frozenset[str]
    """The acts, as `kind` or `kind:topic`, and the grounds that this game does not have."""
    as_meant: Callable[[str, Mapping[int, str], tuple[str, ...]], str] | None = None
    """From a text, the seats' names and the board's roles: the text in the words of that board."""
    question: Callable[[str, int, Mapping[int, str], str, Setting], Act | None] | None = None
    """From the same as `patterns`: a question that is known by its words, and outranks the reader's."""
