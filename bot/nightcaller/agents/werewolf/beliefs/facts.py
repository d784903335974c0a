"""What is certain from where a seat sits, and the wolf teams that it leaves possible."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from nightcaller.agents.werewolf.notebook import Notebook, Secrets
from nightcaller.games.werewolf.role import WOLVES, all_roles

Array = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Standpoint:
    """A notebook, read as its owner or (with `seat` None) as a spectator."""

    notebook: Notebook
    seat: int | None
    own: Secrets
    sides: dict[int, bool]
    """Whether a seat is a wolf, where that is certain."""
    roles: dict[int, str]
    """The roles that are certain."""

    @classmethod
    def of(cls, notebook: Notebook, *, public: bool) -> "Standpoint":
        sides = {seat: exposure.side == WOLVES for seat, exposure in notebook.exposed.items()}
        roles = {seat: exposure.role for seat, exposure in notebook.exposed.items() if exposure.role}
        if not public:
            sides |= notebook.known_sides()
        for shot in notebook.shots:
            shooters = [all_roles()[name] for name in notebook.roles if all_roles()[name].shoots_when]
            if shot.seat in sides:
                shooters = [role for role in shooters if (role.side == WOLVES) == sides[shot.seat]]
            if len({role.side for role in shooters}) == 1:
                sides[shot.seat] = shooters[0].side == WOLVES
            if len(shooters) == 1:
                roles[shot.seat] = shooters[0].name
        if public or notebook.seat is None or notebook.own.role is None:
            return cls(notebook, None, Secrets(), sides, roles)
        return cls(notebook, notebook.seat, notebook.own, sides, {**roles, notebook.seat: notebook.own.role})

    def vacancies(self, role: str) -> int:
        """How many seats have the role without being known to."""
        return self.notebook.roles[role] - sum(known == role for known in self.roles.values())


@lru_cache(maxsize=8)
def _all_teams(seats: int, wolves: int) -> Array:
    members = np.array(list(combinations(range(seats), wolves)), dtype=np.intp)
    teams = np.zeros((len(members), seats))
    np.put_along_axis(teams, members, 1.0, axis=1)
    return teams


def possible_teams(standpoint: Standpoint) -> Array:
    """A row for each team that no fact rules out; column `seat - 1` is 1 for a wolf."""
    notebook = standpoint.notebook
    every_team = _all_teams(len(notebook.seats), notebook.wolf_count)
    known = np.zeros(len(notebook.seats))
    for seat, is_wolf in standpoint.sides.items():
        known[seat - 1] = 1 if is_wolf else -1
    teams: Array = every_team[every_team @ known == sum(standpoint.sides.values())]
    for living in notebook.undecided:
        wolves = teams[:, [seat - 1 for seat in living]].sum(axis=1)
        teams = teams[(wolves > 0) & (wolves <= _most_wolves(notebook, len(living)))]
    teams.flags.writeable = False
    return teams


def _most_wolves(notebook: Notebook, living: int) -> int:
    """The most wolves that can be among so many living seats without having won."""
    if notebook.options["victory"] == "parity":
        return (living - 1) // 2
    if notebook.options["victory"] == "sides":
        groups = {all_roles()[name].special for name in notebook.roles if all_roles()[name].side != WOLVES}
        return min(living // 2, living - len(groups))
    return living - 1
