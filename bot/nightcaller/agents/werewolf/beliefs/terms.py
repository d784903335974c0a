"""The terms of a score, and the things that were said or done from which they come."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.werewolf.accounts import Said
from nightcaller.agents.werewolf.beliefs.weights import Weights

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

FATES = ("attacked", "died", "protected", "spared")
"""The kinds of ground that happen to a seat. All others are its own doing."""


class Ground(NamedTuple):
    """One thing that was said, done or told. A public one is equal in every seat's beliefs."""

    kind: str
    """A statement's kind, a contradiction's code, or one of those in docs/beliefs.md."""
    seat: int
    """Who said or did it, or to whom it happened. 0 if it is about the table as a whole."""
    target: int | None = None
    value: str | None = None
    """The role that was claimed, or the result of a check."""
    day: int | None = None
    line: int | None = None
    """The `ref` of the line that it was heard in."""
    ballot: int | None = None
    """Its place in the notebook's `ballots`."""
    secret: bool = False
    """Only this seat knows it, so citing it would give its role away."""

    @classmethod
    def of(cls, said: Said) -> "Ground":
        return cls(said.kind, said.seat, said.target, said.value, said.day, said.ref)


Term = tuple[str, Ground, float]
"""The name of a weight, what it is applied to, and how much of it."""
Pattern = tuple[str, Array]
"""The name of a weight, and an amount for each team. It may depend on any number of seats."""


def weighted(patterns: list[Pattern], weights: Weights) -> Array | float:
    if not patterns:
        return 0.0
    factors = np.array([weights.named.get(name, 0.0) for name, _ in patterns])
    total: Array = factors.dot(np.array([amounts for _, amounts in patterns]))
    return total


class Terms:
    """Some terms. Once they have been tallied, nothing more is added."""

    __slots__ = ("_parts", "_tallied_by", "_tally", "marks", "ties")

    def __init__(self) -> None:
        self.marks: list[Term] = []
        """Each counts for the teams that hold its ground's seat."""
        self.ties: list[Term] = []
        """Each counts by whether the target is a wolf, with a weight for each side of the seat that acts."""
        self._parts: list[Terms] = []
        self._tallied_by: Weights | None = None

    @classmethod
    def joined(cls, parts: Iterable["Terms"]) -> "Terms":
        """All of them. A part that has been tallied is not tallied again."""
        whole = cls()
        for part in parts:
            if part.marks or part.ties:
                whole._parts.append(part)
                whole.marks += part.marks
                whole.ties += part.ties
        return whole

    def mark(self, name: str, ground: Ground, amount: float = 1.0) -> None:
        self.marks.append((name, ground, amount))

    def tie(self, name: str, ground: Ground, amount: float = 1.0) -> None:
        self.ties.append((name, ground, amount))

    def by_seat(self, weights: Weights, size: int) -> list[float]:
        """The weighted sums of the marks alone."""
        sums = [0.0] * size
        for name, ground, amount in self.marks:
            sums[ground.seat - 1] += amount * weights.named.get(name, 0.0)
        return sums

    def tally(self, weights: Weights, size: int) -> Array:
        """The weighted sums by seat, in the rows that `Tally` names."""
        if weights is not self._tallied_by:
            self._tallied_by, self._tally = weights, self._add_up(weights, size)
        return self._tally

    def _add_up(self, weights: Weights, size: int) -> Array:
        sums = np.zeros(Tally.shape(size))
        if self._parts:
            for part in self._parts:
                sums += part.tally(weights, size)
            return sums
        for name, ground, amount in self.marks:
            row = -1 if ground.kind in FATES else -2
            sums[row, ground.seat - 1] += amount * weights.named.get(name, 0.0)
        for name, ground, amount in self.ties:
            pair = weights.ties.get(name)
            if pair and ground.target:
                sums[ground.seat - 1, ground.target - 1] += amount * pair[0]
                sums[size + ground.seat - 1, ground.target - 1] += amount * pair[1]
        return sums


class Tally(NamedTuple):
    """Weighted terms, with a place for each seat."""

    if_good: Array
    """By actor and target: what the target's being a wolf adds if the actor is good."""
    if_wolf: Array
    deeds: Array
    """What a seat's being a wolf adds, for what it has done."""
    fates: Array
    """The same, for what has happened to it."""

    @staticmethod
    def shape(size: int) -> tuple[int, int]:
        """Of the one array that holds all four."""
        return 2 * size + 2, size

    @classmethod
    def of(cls, sums: Array) -> "Tally":
        size = sums.shape[1]
        return cls(sums[:size], sums[size:-2], sums[-2], sums[-1])
