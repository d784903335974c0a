"""The villager has a voice and a vote."""

from nightcaller.games.werewolf.role import Role


class Villager(Role):
    name = "villager"
    special = False


ROLE = Villager()
