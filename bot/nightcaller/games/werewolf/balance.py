"""How a board's games would end, by a formula that is cheap enough for every redraw of a lobby.

scripts/fit_balance.py fits its weights to games between AI seats.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, log, prod
from typing import NamedTuple

from nightcaller.engine import Setup
from nightcaller.games.werewolf.role import VILLAGE, WOLVES, all_roles
from nightcaller.games.werewolf.victory import HeadCount
from nightcaller_data import read_yaml

LOPSIDED = 5 / 6
"""A side that would win this share of the games that village or wolves win."""
_USUAL_TABLE = 10


class Estimate(NamedTuple):
    """Shares of all games."""

    village: float
    wolves: float
    others: float

    @property
    def village_share(self) -> float:
        """Of the games that village or wolves win."""
        return self.village / (self.village + self.wolves)


def features(names: Sequence[str], rule: str) -> dict[str, float]:
    """What the village's log-odds are a weighted sum of."""
    count = HeadCount.of(all_roles()[name] for name in names)
    under_sides = rule == "sides"
    found = {
        "base": 1.0,
        "log_wolves": log(count.wolves),
        "log_lead": log(max(count.rest - count.wolves, 1)),
        "under_all": float(rule == "all"),
    }
    if under_sides:
        # The wolves go for the smaller group, and it matters most when that is very small.
        smaller = min(group for group in (count.specials, count.villagers) if group)
        found["by_smaller_group"] = 1 / smaller
        # A lone power has to show itself to be of use, and its death then ends the game.
        found["lone_power"] = float(count.specials == 1)
    # One card counts for more at a small table.
    scale = (_USUAL_TABLE / len(names)) ** 0.5
    return found | {name: copies * scale for name, copies in Counter(names).items()}


def estimate(names: Sequence[str], rule: str) -> Estimate:
    fitted = read_yaml("boards/werewolf-balance.yaml")
    weights: Mapping[str, float] = fitted["weights"]
    odds = sum(weights.get(name, 0) * value for name, value in features(names, rule).items())
    village = 1 / (1 + exp(-odds))
    main = prod(1 - fitted["taken_by"].get(name, 0) for name in names)
    return Estimate(main * village, main * (1 - village), 1 - main)


def favoured_side(setup: Setup) -> str | None:
    """The side that would win most games by far, if there is one."""
    share = estimate(setup.roles, setup.options["victory"]).village_share
    if max(share, 1 - share) < LOPSIDED:
        return None
    return VILLAGE if share > 1 / 2 else WOLVES
