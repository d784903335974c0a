"""The masons are villagers who know each other."""

from nightcaller.games.werewolf.role import Role


class Mason(Role):
    name = "mason"
    special = False
    knows_own_kind = True


ROLE = Mason()
