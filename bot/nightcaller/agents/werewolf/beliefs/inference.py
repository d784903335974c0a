"""From a notebook to probabilities."""

import numpy as np

from nightcaller.agents.werewolf.beliefs.claims import Contest, holder_chances, ranks_of, weigh_claims
from nightcaller.agents.werewolf.beliefs.conduct import weigh_conduct
from nightcaller.agents.werewolf.beliefs.evidence import Evidence
from nightcaller.agents.werewolf.beliefs.facts import Array, Standpoint, possible_teams
from nightcaller.agents.werewolf.beliefs.habits import weigh_habits
from nightcaller.agents.werewolf.beliefs.nights import weigh_nights
from nightcaller.agents.werewolf.beliefs.weights import Weights, current_weights
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.role import WOLVES, all_roles


def gather(standpoint: Standpoint, teams: Array) -> tuple[Evidence, dict[str, Contest]]:
    """All the evidence that bears on these teams, and the claims to each power."""
    evidence = Evidence(teams)
    contests = weigh_claims(standpoint, evidence)
    if len(teams) > 1:
        ranks = ranks_of(standpoint)
        weigh_conduct(standpoint, ranks, evidence)
        weigh_nights(standpoint, evidence)
        weigh_habits(standpoint, ranks, evidence)
    return evidence, contests


class Beliefs:
    """What a seat believes. Every answer is up to date with the notebook's view.

    The seat's own speeches and ballots are no evidence. With `public`, it is what the table can tell
    instead: no secret counts, and the seat's words and ballots count like anyone's.
    """

    def __init__(self, notebook: Notebook, weights: Weights | None = None, *, public: bool = False) -> None:
        self.notebook = notebook
        self._weights = weights or current_weights()
        self._public = public
        self._village_eye = self if public else None
        self._revision = -1
        self._facts: tuple[dict[int, bool], int] | None = None

    @property
    def village_eye(self) -> "Beliefs":
        """The same game from public facts alone: how this seat and its partners look."""
        if self._village_eye is None:
            self._village_eye = Beliefs(self.notebook, self._weights, public=True)
        return self._village_eye

    @property
    def teams(self) -> Array:
        """A row for each team that is still possible; column `seat - 1` is 1 for a wolf, living or dead."""
        self._think()
        return self._teams

    @property
    def weights(self) -> Array:
        """The probability of each row of `teams`."""
        self._think()
        return self._chances

    def wolf_probability(self) -> dict[int, float]:
        """By seat, the dead and this one included."""
        self._think()
        return dict(self._by_seat)

    def living_wolves(self) -> Array:
        """For each row of `teams`, how many of its wolves are alive."""
        wolves: Array = self.teams[:, [seat - 1 for seat in self.notebook.living]].sum(axis=1)
        return wolves

    def role_probability(self, seat: int, role: str) -> float:
        """The probability that a seat has a role, whether or not it has claimed it."""
        self._think()
        standpoint = self._standpoint
        if seat in standpoint.roles:
            return float(standpoint.roles[seat] == role)
        if standpoint.vacancies(role) <= 0:
            return 0.0
        if role in self._contests:
            if role not in self._holders:
                self._holders[role] = holder_chances(self._contests[role], self._teams, self._chances)
            return min(self._holders[role][seat - 1], 1 - self._by_seat[seat])
        if all_roles()[role].side == WOLVES:
            pack = [name for name in self.notebook.roles if all_roles()[name].side == WOLVES]
            return self._by_seat[seat] * standpoint.vacancies(role) / sum(map(standpoint.vacancies, pack))
        return max(0.0, 1 - self._by_seat[seat] - self.power_probability(seat))

    def power_probability(self, seat: int) -> float:
        """The probability that a seat has any good role with a power."""
        self._think()
        return min(1 - self._by_seat[seat], sum(self.role_probability(seat, role) for role in self._contests))

    def _think(self) -> None:
        notebook = self.notebook.update()
        if notebook.revision == self._revision:
            return
        self._revision = notebook.revision
        self._standpoint = Standpoint.of(notebook, public=self._public)
        facts = self._standpoint.sides, len(notebook.undecided)
        if facts != self._facts:
            self._facts, self._teams = facts, possible_teams(self._standpoint)
        evidence, self._contests = gather(self._standpoint, self._teams)
        self._holders: dict[str, list[float]] = {}
        scores = evidence.scores(self._weights)
        chances = np.exp(scores - scores.max())
        self._chances: Array = chances / chances.sum()
        by_seat = np.minimum(self._chances @ self._teams, 1).tolist()
        self._by_seat: dict[int, float] = dict(zip(notebook.seats, by_seat, strict=True))
        self._by_seat |= {seat: float(is_wolf) for seat, is_wolf in self._standpoint.sides.items()}
