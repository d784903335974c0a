"""How likely a seat is to have changed sides, if it was dealt a role that can."""

from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import TurnWhenAttacked
from nightcaller.games.werewolf.role import Role

PEACE_BY_PROTECTION, PEACE_BY_CHOICE = 0.3, 0.03
"""How often a night has no death for another reason, on a board where an attack can fail and on any other."""
DEATH_WITHOUT_ATTACK = 0.3
"""How well a night's deaths fit an attack that killed nobody, on a board with other ways to die."""
_MISREAD = 0.01


def deaths_outlived(notebook: Notebook, seat: int) -> int:
    """How many died before this seat, any of whom may have been its model."""
    if seat in notebook.deaths:
        return list(notebook.deaths).index(seat)
    return len(notebook.deaths)


def chances_of_turning(notebook: Notebook, seat: int, role: Role) -> tuple[float, float]:
    """How well the record fits the seat's having turned, and its not having turned."""
    if role.ability(TurnWhenAttacked):
        return sum(_odds_by_night(notebook, seat).values()), 1.0
    turned = deaths_outlived(notebook, seat) / (len(notebook.seats) - 1)
    return turned, 1 - turned


def turned_before(notebook: Notebook, seat: int, role: Role, night: int) -> float:
    """The chance that a seat which has turned had done so when a night began."""
    if role.ability(TurnWhenAttacked):
        odds = _odds_by_night(notebook, seat)
        return sum(odds[day] for day in odds if day < night) / sum(odds.values()) if odds else 0.0
    earlier = [death for death in notebook.deaths.values() if death.day < night]
    return len(earlier) / max(deaths_outlived(notebook, seat), len(earlier), 1)


def _odds_by_night(notebook: Notebook, seat: int) -> dict[int, float]:
    """That the attack fell on this seat and turned it, against its having gone elsewhere."""
    cast, death = notebook.cast, notebook.deaths.get(seat)
    peace = PEACE_BY_PROTECTION if cast.attacks_fail else PEACE_BY_CHOICE
    odds = {}
    for night, dead in notebook.dawns.items():
        if seat in dead or (death and death.day < night):
            break
        gone = [other for other in notebook.deaths.values() if other.day < night]
        prey = max(len(notebook.seats) - len(gone) - notebook.wolf_count, 2)
        fit = 1 / peace
        if dead:
            fit = DEATH_WITHOUT_ATTACK if cast.wolves_die_at_night else _MISREAD
        odds[night] = fit / prey
    return odds
