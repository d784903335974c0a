"""The cursed is a villager until the wolves' attack would kill him, and then a werewolf."""

from nightcaller.games.werewolf.abilities import TurnWhenAttacked
from nightcaller.games.werewolf.role import Role


class Cursed(Role):
    name = "cursed"
    special = False
    abilities = (TurnWhenAttacked(becomes="werewolf"),)


ROLE = Cursed()
