"""How often each option of the repertoire is played, on each board."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from nightcaller_data import read_text, read_yaml

CHOICES_FILE, FITTED_FILE = "weights/repertoire.yaml", "weights/repertoire.json"
ELECTION = 4
"""A board with a sheriff is as far from one without as so many roles more or less."""

Shares = Mapping[str, Mapping[str, float]]
"""By choice and option. Only the ratios within a choice count."""


def choices() -> Mapping[str, Mapping[str, Any]]:
    """By name, each choice as the data file declares it."""
    declared: Mapping[str, Mapping[str, Any]] = read_yaml(CHOICES_FILE)
    return declared


def declared_shares() -> Shares:
    return {name: choice["shares"] for name, choice in choices().items()}


def plain_options() -> dict[str, str]:
    return {name: next(iter(shares)) for name, shares in declared_shares().items()}


class FittedBoard(NamedTuple):
    roles: Mapping[str, int]
    sheriff: bool
    shares: Shares

    def distance(self, roles: Mapping[str, int], sheriff: bool) -> int:
        here, there = Counter(self.roles), Counter(roles)
        apart = (here - there).total() + (there - here).total()
        return apart if sheriff == self.sheriff else apart + ELECTION


@dataclass(frozen=True, slots=True)
class Mix:
    boards: Sequence[FittedBoard] = ()
    fixed: Mapping[str, str] = field(default_factory=dict)
    """By choice, the option that is always played where it is open. This makes a variant of the AI."""

    def shares(self, roles: Mapping[str, int], sheriff: bool) -> Shares:
        """Those of the fitted board that is most like this one. What it lacks is as declared."""
        nearest = min(self.boards, key=lambda board: board.distance(roles, sheriff), default=None)
        fitted = nearest.shares if nearest else {}
        return {name: fitted.get(name, shares) for name, shares in declared_shares().items()}


_chosen: ContextVar[Mix | None] = ContextVar("mix", default=None)


@cache
def _packaged() -> Mix:
    return Mix([FittedBoard(**board) for board in json.loads(read_text(FITTED_FILE))])


def current_mix() -> Mix:
    return _chosen.get() or _packaged()


@contextmanager
def using_mix(mix: Mix) -> Iterator[None]:
    """Seats that are built inside this block play another mix."""
    token = _chosen.set(mix)
    try:
        yield
    finally:
        _chosen.reset(token)
