"""The `surprise` board: a random mix of roles that the balance formula takes for even."""

import random
from collections import Counter
from functools import lru_cache

from nightcaller.games.werewolf import victory
from nightcaller.games.werewolf.balance import estimate
from nightcaller.games.werewolf.role import VILLAGE, Role, all_roles
from nightcaller.games.werewolf.victory import HeadCount
from nightcaller_data import read_yaml

PLAIN_WOLF, PLAIN_VILLAGER = "werewolf", "villager"
EVEN_ENOUGH = 0.05
EVEN_ENOUGH_FOR_FEW = 0.1
"""The smallest tables have so few mixes that they would always get the same."""
MOST_DRAWS = 100
_CHANCE_OF_AN_ODD_SEAT = 0.7
_SEATS_FOR_EACH_SPECIAL_WOLF = 7


@lru_cache(maxsize=256)
def mix(usual: HeadCount, seed: int) -> tuple[str, ...]:
    """The first draw that is even enough, or else the most even. `usual` is the size's classic board."""
    dice = random.Random(f"surprise:{seed}")
    drawn = []
    for _ in range(MOST_DRAWS):
        names = _draw(usual, dice)
        if _tilt(names) <= (EVEN_ENOUGH if usual.wolves > 1 else EVEN_ENOUGH_FOR_FEW):
            return names
        drawn.append(names)
    return min(drawn, key=_tilt)


def _tilt(names: tuple[str, ...]) -> float:
    rule = victory.usual_rule(HeadCount.of(all_roles()[name] for name in names))
    return abs(estimate(names, rule).village_share - 1 / 2)


def _draw(usual: HeadCount, dice: random.Random) -> tuple[str, ...]:
    """A playable mix with as many wolves as usual, and a role that the classic boards lack."""
    basic = set(read_yaml("boards/werewolf.yaml")["basic"])
    while True:
        names = any_mix(usual, dice)
        if len(names) == usual.wolves + usual.rest and not basic.issuperset(names) and _hangs_together(names):
            return names


def any_mix(usual: HeadCount, dice: random.Random) -> tuple[str, ...]:
    """With about this head count. It may be uneven, or have a seat too many."""
    table, size = read_yaml("boards/werewolf-surprise.yaml"), usual.wolves + usual.rest
    pools: dict[str, list[str]] = {"wolf": [], "power": [], "odd": []}
    informer = dice.choice(table["against_one_wolf" if usual.wolves == 1 else "informers"])
    for name, role in sorted(all_roles().items()):
        is_placed = name in (PLAIN_WOLF, PLAIN_VILLAGER, informer, *table["informers"])
        if not is_placed and size >= table["fewest_seats"].get(name, 0):
            pools[_pool_of(role)].append(name)
    special_wolves = min(usual.wolves - 1, dice.randint(0, 1 + size // _SEATS_FOR_EACH_SPECIAL_WOLF))
    powers = max(0, usual.specials - 1 + dice.choice((-1, 0, 0, 1)))
    names = Counter([informer, *dice.sample(pools["power"], powers)])
    names.update(dice.sample(pools["wolf"], special_wolves))
    names[PLAIN_WOLF] = usual.wolves - special_wolves
    if dice.random() < _CHANCE_OF_AN_ODD_SEAT:
        odd = dice.choice(pools["odd"])
        names[odd] = table["copies"].get(odd, 1)
        if odd in table["in_place_of_a_wolf"] and names[PLAIN_WOLF] > 1:
            names[PLAIN_WOLF] -= 1
    names[PLAIN_VILLAGER] = max(1, size - names.total())
    return tuple(names.elements())


def _pool_of(role: Role) -> str:
    if role.is_wolf:
        return "wolf"
    return "power" if role.side == VILLAGE and role.special else "odd"


def _hangs_together(names: tuple[str, ...]) -> bool:
    needs = read_yaml("boards/werewolf-surprise.yaml")["needs"]
    return all(set(needs[name]) & set(names) for name in names if name in needs)
