"""The minion knows the wolves and wins with them, but is none himself."""

from nightcaller.games.werewolf.role import WOLVES, Role


class Minion(Role):
    name = "minion"
    side = WOLVES
    is_wolf = False
    knows_wolves = True


ROLE = Minion()
