"""Ratings: the winners against everyone else, by openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from nightcaller.agents.levels import EXPERT, GENTLE, REGULAR
from nightcaller.kits import kit_for
from nightcaller.reports.facts import Facts
from nightcaller.store.archive import FinishedGame

FULL_STRENGTH = ("rules", "hybrid", "llm")
"""Not `free`, which players can talk out of its secret."""
MOST_SEATS_FOR_EACH_HIDDEN = 6


class Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        """What the player has shown beyond doubt, so a lucky first game does not top the board."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))


NEWCOMER = Skill(25, 25 / 3)
AI = Skill(25, 1)
"""It never moves, so ratings on different servers share a yardstick."""
AI_AT_LEVEL = {GENTLE.name: Skill(19, 1), REGULAR.name: Skill(22, 1), EXPERT.name: AI}
"""A win over weaker seats earns less, and a loss to them costs more."""


def is_rated(game: FinishedGame, facts: Facts) -> bool:
    """Whether the game was a fair test. Only the set-up can make it unfair: a substitute's brain cannot."""
    seated = (person.brain for person in game.people if person.user is None and person.name)
    return (
        bool(facts.winners)
        and all(brain in FULL_STRENGTH for brain in seated)
        and facts.board in kit_for(game.game).rules.boards
        and len(facts.sides) <= MOST_SEATS_FOR_EACH_HIDDEN * len(facts.hidden)
    )


def _padded(team: Sequence[Skill], size: int) -> list[Skill]:
    """The model adds skills up, so it would take the smaller side for the weaker one."""
    average = Skill(fmean(skill.mu for skill in team), fmean(skill.sigma**2 for skill in team) ** 0.5)
    return [*team, *[average] * (size - len(team))]


def rate(skills: Mapping[int, Skill], winners: frozenset[int]) -> dict[int, Skill]:
    """Every seat's skill after a game."""
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    sides = [[seat for seat in skills if (seat in winners) == won] for won in (True, False)]
    size = max(map(len, sides))
    teams = [[model.rating(*one) for one in _padded([skills[s] for s in side], size)] for side in sides]
    return {
        seat: Skill(rated.mu, rated.sigma)
        for side, team in zip(sides, model.rate(teams), strict=True)
        for seat, rated in zip(side, team, strict=False)
    }
