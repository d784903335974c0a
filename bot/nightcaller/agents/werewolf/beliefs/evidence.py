"""Named pieces of evidence, and the score that they give each team."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from nightcaller.agents.werewolf.beliefs.facts import Array
from nightcaller.agents.werewolf.beliefs.weights import Weights

# At a larger table than the weights were fitted on, more voices repeat the same opinion.
FITTED_SEATS = 9


@dataclass(slots=True)
class Evidence:
    teams: Array
    marks: list[tuple[str, int, float]] = field(default_factory=list)
    """Name, seat, amount: it counts for the teams that hold the seat."""
    ties: list[tuple[str, int, int, float]] = field(default_factory=list)
    """Name, actor, target, amount: it counts by whether the target is a wolf, with a weight for each side
    of the actor. It is measured against chance, so that merely saying more makes nobody look worse."""
    patterns: list[tuple[str, Array]] = field(default_factory=list)
    """Name and an amount for each team."""

    def scores(self, weights: Weights) -> Array:
        size = self.teams.shape[1]
        crowd, good_chance, wolf_chance = self._scales()
        single, double = [0.0] * size, [0.0] * size * size
        for name, seat, amount in self.marks:
            single[seat - 1] += amount * weights.named.get(name, 0.0)
        for name, actor, target, amount in self.ties:
            if pair := weights.ties.get(name):
                if_good, if_wolf = amount * crowd * pair[0], amount * pair[1]
                single[target - 1] += if_good
                single[actor - 1] += if_good * good_chance - if_wolf * wolf_chance
                double[(actor - 1) * size + target - 1] += if_wolf - if_good
        table = np.array(double).reshape(size, size)
        scores: Array = np.einsum("ij,ij->i", self.teams @ table + single, self.teams)
        if self.patterns:
            names, amounts = zip(*self.patterns, strict=True)
            scores += np.dot([weights.named.get(name, 0.0) for name in names], amounts)
        return scores

    def columns(self) -> dict[str, Array]:
        """By weight, the amount for each team: what a fit needs. `scores` is their weighted sum."""
        crowd, good_chance, wolf_chance = self._scales()
        columns: dict[str, Array] = defaultdict(lambda: np.zeros(len(self.teams)))
        for name, seat, amount in self.marks:
            columns[name] += amount * self.teams[:, seat - 1]
        for name, actor, target, amount in self.ties:
            acts, suffers = self.teams[:, actor - 1], self.teams[:, target - 1]
            columns[f"{name}/good"] += amount * crowd * (1 - acts) * (suffers - good_chance)
            columns[f"{name}/wolf"] += amount * acts * (suffers - wolf_chance)
        for name, amounts in self.patterns:
            columns[name] += amounts
        return dict(columns)

    def _scales(self) -> tuple[float, float, float]:
        others, wolves = self.teams.shape[1] - 1, float(self.teams[0].sum())
        return min(1.0, (FITTED_SEATS - 1) / others), wolves / others, (wolves - 1) / others
