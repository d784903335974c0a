"""How much each piece of evidence counts, in log odds."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from nightcaller.agents.levels import EXPERT, Level
from nightcaller_data import read_text

FILE = "weights/werewolf.json"


class Weights:
    """Evidence that has no weight counts for nothing."""

    def __init__(self, named: Mapping[str, float], level: Level = EXPERT) -> None:
        self.named = named
        self.level = level
        """Of the seats that weigh the evidence so. See `casual`."""
        ties = {name.partition("/")[0] for name in named if "/" in name}
        self.ties = {tie: (named.get(f"{tie}/good", 0.0), named.get(f"{tie}/wolf", 0.0)) for tie in ties}
        """What one seat does to another has two weights: for when it is good, and for when it is a wolf."""


_chosen: ContextVar[Weights | None] = ContextVar("weights", default=None)


@cache
def _packaged() -> Weights:
    return Weights(json.loads(read_text(FILE)))


def current_weights() -> Weights:
    return _chosen.get() or _packaged()


@contextmanager
def using_weights(weights: Weights) -> Iterator[None]:
    """Beliefs that are built inside this block use other weights, such as those of a fold."""
    token = _chosen.set(weights)
    try:
        yield
    finally:
        _chosen.reset(token)
