"""The piper enchants up to two seats a night, and wins when all the other living are enchanted."""

from nightcaller.games.werewolf.abilities import Enchant
from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import Goal


class Piper(Role):
    name = "piper"
    side = "piper"
    goal = Goal.ENCHANT_ALL
    one_a_board = True
    abilities = (Enchant(),)


ROLE = Piper()
