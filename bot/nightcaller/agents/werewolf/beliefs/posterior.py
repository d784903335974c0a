"""The probability of each team, and what follows from it for each seat."""

from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.beliefs.contests import Contest
from nightcaller.agents.werewolf.beliefs.evidence import Evidence, Scale
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.hidden_roles import HiddenRoles, ordinary_fits
from nightcaller.agents.werewolf.beliefs.terms import Array, Mask
from nightcaller.agents.werewolf.beliefs.weights import Weights
from nightcaller.agents.werewolf.cast import Part

_GRAIN = 1e12


class Posterior(NamedTuple):
    scale: Scale
    chances: Array
    contests: dict[str, Contest]
    parts: dict[Part, Array]
    """For each part of a hidden role, each seat's chance of having it."""
    credible: dict[int, Array]
    """Where hidden roles change it: by claimant and team, the chance that its story is true."""

    @property
    def teams(self) -> Array:
        """All teams, the impossible ones too."""
        return self.scale.teams

    @classmethod
    def of(cls, standpoint: Standpoint, rows: Mask, evidence: Evidence, weights: Weights) -> "Posterior":
        cast, scale, contests = standpoint.notebook.cast, evidence.scale, evidence.contests
        scores = evidence.scores(weights)
        if cast.hidden or cast.swaps:
            odds = ordinary_fits(standpoint, wolf=True) / ordinary_fits(standpoint, wolf=False)
            scores += scale.teams @ np.log(odds)
        if not cast.hidden:
            return cls(scale, _normalised(scores, rows), contests, {}, {})
        seated = HiddenRoles(standpoint, evidence, weights).seat()
        chances = _normalised(scores + seated.scores, rows)
        parts = {part: shares @ chances for part, shares in seated.shares.items()}
        return cls(scale, chances, contests, parts, seated.credible)

    def wolves_now(self, standpoint: Standpoint, chances: Array) -> dict[int, float]:
        """By seat, the chance of being a wolf now, if the teams have these chances."""
        return dict(enumerate(self._wolves_now(chances).tolist(), 1))

    def wolf_now(self, seat: int, chances: Array) -> Array:
        """The same for one seat, under each row of chances."""
        return self._wolves_now(chances)[:, seat - 1]

    def _wolves_now(self, chances: Array) -> Array:
        wolves = chances.dot(self.teams)
        for part, holders in self.parts.items():
            if part.has_joined_wolves:
                good = np.maximum(1 - self.chances @ self.teams, np.finfo(float).eps)
                wolves = wolves + (1 - wolves) * np.minimum(holders / good, 1)
        # Seats that no evidence tells apart must come out equal, in whatever order the sums were taken.
        exact: Array = np.rint(wolves * _GRAIN) / _GRAIN
        return exact


def _normalised(scores: Array, rows: Mask) -> Array:
    scores = np.where(rows, scores, -np.inf)
    chances: Array = np.exp(scores - scores[scores.argmax()])
    chances /= np.add.reduce(chances)
    return chances
