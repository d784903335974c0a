"""Cupid makes two lovers on the first night, and shares the fate of a couple whose sides differ."""

from nightcaller.games.werewolf.abilities import Link
from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import LOVERS


class Cupid(Role):
    name = "cupid"
    one_a_board = True
    founds = LOVERS
    abilities = (Link(),)


ROLE = Cupid()
