"""Cupid makes two lovers on the first night, and shares the fate of a couple whose sides differ."""

from nightcaller.games.werewolf.abilities import Link
from nightcaller.games.werewolf.role import Role


class Cupid(Role):
    name = "cupid"
    one_a_board = True
    abilities = (Link(),)


ROLE = Cupid()
