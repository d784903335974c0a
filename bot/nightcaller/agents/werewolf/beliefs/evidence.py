"""The evidence that one standpoint has, and the score that it gives each team.

A tie is measured against chance, so that merely saying more makes nobody look worse.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from nightcaller.agents.werewolf.beliefs.terms import Array, Ground, Tally, Term, Terms
from nightcaller.agents.werewolf.beliefs.weights import Weights

# At a larger table than the weights were fitted on, more voices repeat the same opinion.
FITTED_SEATS = 9

Pattern = tuple[str, Array]
"""The name of a weight, and an amount for each team."""


def weighted(patterns: list[Pattern], weights: Weights) -> Array | float:
    if not patterns:
        return 0.0
    factors = np.array([weights.named.get(name, 0.0) for name, _ in patterns])
    total: Array = factors @ np.array([amounts for _, amounts in patterns])
    return total


@dataclass(slots=True)
class Evidence:
    teams: Array
    wolves: int
    owner: int | None
    """The seat that reads it. What it has said and done itself is left out."""
    sections: list[Terms]
    patterns: list[Pattern]
    """What depends on more than two seats."""

    @property
    def marks(self) -> list[Term]:
        return [term for terms in self.sections for term in terms.marks if term[1].seat != self.owner]

    @property
    def ties(self) -> list[Term]:
        return [term for terms in self.sections for term in terms.ties if term[1].seat != self.owner]

    def tally(self, weights: Weights) -> Tally:
        size = self.teams.shape[1]
        sums = np.zeros((2 * size + 2, size))
        for terms in self.sections:
            if terms.marks or terms.ties:
                sums += terms.tally(weights, size)
        if self.owner:
            # Its two rows of ties. Its marks are the same for every team, since it knows its own side.
            sums[self.owner - 1 : 2 * size : size] = 0
        if size > FITTED_SEATS:
            sums[:size] *= self._crowd
        return Tally.of(sums)

    def scores(self, weights: Weights) -> Array:
        tally = self.tally(weights)
        single = self._actors(tally) + tally.if_good.sum(axis=0) + tally.fates
        by_seat = (tally.if_wolf - tally.if_good).T @ self.teams.T
        by_seat += single[:, None]
        scores: Array = np.einsum("st,st->t", by_seat, self.teams.T)
        return scores + weighted(self.patterns, weights)

    def own_doing(self, tally: Tally) -> Array:
        """By seat and team: how much better the seat's own doings fit a wolf than a good seat."""
        by_seat: Array = (tally.if_wolf - tally.if_good) @ self.teams.T
        by_seat += self._actors(tally)[:, None]
        return by_seat

    def _actors(self, tally: Tally) -> Array:
        good_chance, wolf_chance = self._chances
        by_chance: Array = (good_chance * tally.if_good - wolf_chance * tally.if_wolf).sum(axis=1)
        return by_chance + tally.deeds

    def columns(self) -> dict[str, Array]:
        """By weight, the amount for each team: what a fit needs. `scores` is their weighted sum."""
        columns: dict[str, Array] = defaultdict(lambda: np.zeros(len(self.teams)))
        for name, ground, amount in self.marks:
            columns[name] += amount * self.teams[:, ground.seat - 1]
        for name, ground, amount in self.ties:
            if_good, if_wolf = self.tie_columns(ground)
            columns[f"{name}/good"] += amount * if_good
            columns[f"{name}/wolf"] += amount * if_wolf
        for name, amounts in self.patterns:
            columns[name] += amounts
        return dict(columns)

    def tie_columns(self, ground: Ground) -> tuple[Array, Array]:
        """For each team, what a tie amounts to under its weight for a good seat, and for a wolf."""
        assert ground.target is not None
        good_chance, wolf_chance = self._chances
        acts, suffers = self.teams[:, ground.seat - 1], self.teams[:, ground.target - 1]
        return self._crowd * (1 - acts) * (suffers - good_chance), acts * (suffers - wolf_chance)

    @property
    def _crowd(self) -> float:
        return min(1.0, (FITTED_SEATS - 1) / (self.teams.shape[1] - 1))

    @property
    def _chances(self) -> tuple[float, float]:
        """That a seat picked blindly is a wolf, for a good seat and for a wolf."""
        others = self.teams.shape[1] - 1
        return self.wolves / others, (self.wolves - 1) / others
