"""The probability of each team, and what follows from it for each seat."""

from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.beliefs.contests import Contest, holder_chances
from nightcaller.agents.werewolf.beliefs.evidence import Evidence, Scale
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.hidden_roles import HiddenRoles, ordinary_fits
from nightcaller.agents.werewolf.beliefs.terms import Array, Mask
from nightcaller.agents.werewolf.beliefs.weights import Weights
from nightcaller.agents.werewolf.cast import Part
from nightcaller.games.werewolf.role import Role, all_roles

_GRAIN = 1e12
STILL_PLAIN = 0.001
"""The least share of a good seat that is left for its having no power, unless its role has been shown."""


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

    def roles_now(self, standpoint: Standpoint) -> dict[int, dict[str, float]]:
        """By seat, the chance of having each role now."""
        cast = standpoint.notebook.cast
        ordinary = [role for role in cast.roles if role not in cast.hidden]
        vacancies = {role: standpoint.vacancies(role.name) for role in ordinary}
        open_roles = [role for role in ordinary if vacancies[role] > 0]
        holders = {role.name: self._holders(role.name) for role in open_roles if role.name in self.contests}
        wolves = [role for role in open_roles if role.is_wolf]
        plain = [role for role in open_roles if not role.is_wolf and role.name not in holders]
        by_seat = {}
        for place, dealt_wolf in enumerate((self.chances @ self.teams).tolist()):
            seat = place + 1
            known = standpoint.roles.get(seat)
            if known and all_roles()[known] in vacancies:
                by_seat[seat] = {known: 1.0}
                continue
            wolf = min(1.0, float(standpoint.sides.get(seat, dealt_wolf)))
            roles, wolf_left, good_left = self._hidden_roles(place, wolf)
            powers = {name: max(0.0, by_place[place]) for name, by_place in holders.items()}
            # Each power is sought on its own, so together they may claim more of a seat than is left.
            most = good_left * (1 - STILL_PLAIN) if plain else good_left
            total = sum(powers.values())
            if total > most:
                powers = {name: chance * most / total for name, chance in powers.items()}
            for name, chance in powers.items():
                roles[name] = roles.get(name, 0.0) + chance
            _share_out(good_left - min(total, most), plain, vacancies, roles)
            _share_out(wolf_left, wolves, vacancies, roles)
            by_seat[seat] = roles
        return by_seat

    def _hidden_roles(self, place: int, wolf: float) -> tuple[dict[str, float], float, float]:
        """A seat's chance of each, and what is left for ordinary wolves and for ordinary good seats."""
        roles: dict[str, float] = {}
        left = {True: wolf, False: 1 - wolf}
        for part, chances in self.parts.items():
            chance = min(float(chances[place]), left[part.dealt.is_wolf])
            roles[part.now.name] = roles.get(part.now.name, 0.0) + chance
            left[part.dealt.is_wolf] -= chance
        return roles, left[True], left[False]

    def _holders(self, role: str) -> list[float]:
        contest = self.contests[role]
        stories = self.scale.contests.credible(contest.claims)
        credible = {}
        for seat in contest.claims.claimants:
            credible[seat] = self.credible[seat] if self.credible else stories[seat].astype(float)
        return holder_chances(contest, credible, self.teams, self.chances)


def _normalised(scores: Array, rows: Mask) -> Array:
    scores = np.where(rows, scores, -np.inf)
    chances: Array = np.exp(scores - scores[scores.argmax()])
    chances /= np.add.reduce(chances)
    return chances


def _share_out(chance: float, roles: list[Role], vacancies: dict[Role, int], into: dict[str, float]) -> None:
    """Among roles that no evidence tells apart."""
    total = sum(vacancies[role] for role in roles)
    for role in roles:
        into[role.name] = into.get(role.name, 0.0) + chance * vacancies[role] / total
