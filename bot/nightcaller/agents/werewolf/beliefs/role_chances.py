"""From the chances of the teams to each seat's chance of each role."""

from nightcaller.agents.werewolf.beliefs import growls
from nightcaller.agents.werewolf.beliefs.contests import Contest, holder_chances
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.posterior import Posterior
from nightcaller.games.werewolf.role import Role

STILL_PLAIN = 0.001
"""The least share of a good seat that is left for its having no power, unless its role has been shown."""


class RoleChances:
    """A seat's are worked out when it is asked about, since most questions are about the dead alone."""

    def __init__(self, standpoint: Standpoint, posterior: Posterior) -> None:
        self._standpoint, self._parts = standpoint, posterior.parts
        cast = standpoint.notebook.cast
        ordinary = [role for role in cast.roles if role not in cast.hidden]
        self._vacancies = {role.name: standpoint.vacancies(role.name) for role in ordinary}
        self._holders: dict[str, list[float]] = {}
        self._wolves: list[Role] = []
        self._plain: list[Role] = []
        for role in ordinary:
            if self._vacancies[role.name] <= 0:
                continue
            if role.name in posterior.contests and role.name == cast.growler:
                contest = posterior.contests[role.name]
                self._holders[role.name] = growls.holder_chances(standpoint, contest, posterior.chances)
            elif role.name in posterior.contests:
                self._holders[role.name] = _holders(posterior, posterior.contests[role.name])
            elif role.is_wolf:
                self._wolves.append(role)
            else:
                self._plain.append(role)
        self._dealt_wolf: list[float] = posterior.chances.dot(posterior.teams).tolist()
        self._by_seat: dict[int, dict[str, float]] = {}

    def of(self, seat: int) -> dict[str, float]:
        """By role, the chance that the seat has it now."""
        if seat not in self._by_seat:
            self._by_seat[seat] = self._work_out(seat)
        return self._by_seat[seat]

    def _work_out(self, seat: int) -> dict[str, float]:
        known, place = self._standpoint.roles.get(seat), seat - 1
        if known and known in self._vacancies:
            return {known: 1.0}
        wolf = min(1.0, float(self._standpoint.sides.get(seat, self._dealt_wolf[place])))
        roles, wolf_left, good_left = self._hidden_roles(place, wolf)
        powers = {name: max(0.0, by_place[place]) for name, by_place in self._holders.items()}
        # Each power is sought on its own, so together they may claim more of a seat than is left.
        most = good_left * (1 - STILL_PLAIN) if self._plain else good_left
        total = sum(powers.values())
        if total > most:
            powers = {name: chance * most / total for name, chance in powers.items()}
        for name, chance in powers.items():
            roles[name] = roles.get(name, 0.0) + chance
        self._share_out(good_left - min(total, most), self._plain, roles)
        self._share_out(wolf_left, self._wolves, roles)
        return roles

    def _hidden_roles(self, place: int, wolf: float) -> tuple[dict[str, float], float, float]:
        """A seat's chance of each, and what is left for ordinary wolves and for ordinary good seats."""
        roles: dict[str, float] = {}
        left = {True: wolf, False: 1 - wolf}
        for part, chances in self._parts.items():
            chance = min(float(chances[place]), left[part.dealt.is_wolf])
            roles[part.now.name] = roles.get(part.now.name, 0.0) + chance
            left[part.dealt.is_wolf] -= chance
        return roles, left[True], left[False]

    def _share_out(self, chance: float, roles: list[Role], into: dict[str, float]) -> None:
        """Among roles that no evidence tells apart."""
        total = sum([self._vacancies[role.name] for role in roles])
        for role in roles:
            into[role.name] = into.get(role.name, 0.0) + chance * self._vacancies[role.name] / total


def _holders(posterior: Posterior, contest: Contest) -> list[float]:
    stories = posterior.scale.contests.credible(contest.claims)
    credible = {}
    for seat in contest.claims.claimants:
        credible[seat] = posterior.credible[seat] if posterior.credible else stories[seat].astype(float)
    return holder_chances(contest, credible, posterior.teams, posterior.chances)
