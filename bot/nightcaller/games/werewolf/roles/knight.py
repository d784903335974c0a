"""The knight duels once, during a discussion: a wolf dies and night falls, or else he dies himself."""

from nightcaller.games.werewolf.abilities import Duel
from nightcaller.games.werewolf.role import Role


class Knight(Role):
    name = "knight"
    abilities = (Duel(),)


ROLE = Knight()
