"""The jester plays for himself, and wins by being exiled. Any other death loses."""

from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import Goal


class Jester(Role):
    name = "jester"
    side = "jester"
    goal = Goal.BE_EXILED


ROLE = Jester()
