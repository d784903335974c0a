"""The crow's mark is one more vote against a seat the next day."""

from nightcaller.games.werewolf.abilities import Mark
from nightcaller.games.werewolf.role import Role


class Crow(Role):
    name = "crow"
    abilities = (Mark(),)


ROLE = Crow()
