"""The witch has one antidote and one poison, and uses at most one a night."""

from nightcaller.games.werewolf.abilities import Potions
from nightcaller.games.werewolf.role import Role


class Witch(Role):
    name = "witch"
    abilities = (Potions(),)


ROLE = Witch()
