"""The serial killer stabs at night, survives the wolves, and wins with at most one other left."""

from nightcaller.games.werewolf.abilities import Stab
from nightcaller.games.werewolf.causes import ATTACK
from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import Goal


class SerialKiller(Role):
    name = "serial_killer"
    side = "serial_killer"
    goal = Goal.OUTLIVE_ALL
    immune_to = frozenset({ATTACK})
    abilities = (Stab(),)


ROLE = SerialKiller()
