"""What a game gives to the understanding of its talk."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nightcaller.agents.statements import Statement

FOE, CHECKER, OTHER_ROLE = "foe", "checker", "role"


class RoleWord(NamedTuple):
    role: str
    sort: str
    """`FOE` for the hidden side, `CHECKER` for the role that reports checks, else `OTHER_ROLE`."""


Piece = str | int | RoleWord
"""A stretch of normalised text, a seat that is named, or a role that is named."""


@dataclass(frozen=True, slots=True)
class Ear:
    split: Callable[[str, Mapping[int, str]], Sequence[Piece]]
    """From a text and the seats' names. It leaves out what is quoted."""
    patterns: Callable[[str, int, Mapping[int, str], str], tuple[Statement, ...]]
    """From a text, its speaker, the seats' names and the table's language."""
    foreign: frozenset[str]
    """The acts, as `kind` or `kind:topic`, and the grounds that this game does not have."""
    as_meant: Callable[[str, Collection[str], Collection[str]], str] | None = None
    """From a text, the seats' names and the board's roles: the text in the words of that board."""
