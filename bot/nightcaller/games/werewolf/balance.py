"""Whether a board is lopsided, by a formula that is cheap enough for every redraw of a lobby."""

from math import log

from nightcaller.engine import Setup
from nightcaller.games.werewolf.role import VILLAGE, WOLVES, all_roles
from nightcaller.games.werewolf.victory import HeadCount
from nightcaller_data import read_yaml


def favoured_side(setup: Setup) -> str | None:
    """The side that would win most games by far, if there is one."""
    weights = read_yaml("boards/werewolf-balance.yaml")
    roles = [all_roles()[name] for name in setup.roles]
    count = HeadCount.of(roles)
    under_sides = setup.options["victory"] == "sides"
    if under_sides and count.specials == 1:
        return WOLVES  # They have only one seat to find.
    odds = weights["base"] + weights["by_log_wolves"] * log(count.wolves)
    odds += weights["by_log_lead"] * log(max(count.rest - count.wolves, 1))
    if under_sides and count.specials:
        odds += weights["under_sides"]
    for role in roles:
        usual = 0
        if role.side == WOLVES:
            usual = -weights["usual_role"]
        elif role.side == VILLAGE and role.special:
            usual = weights["usual_role"]
        odds += weights["roles"].get(role.name, usual)
    if abs(odds) < weights["lopsided"]:
        return None
    return VILLAGE if odds > 0 else WOLVES
