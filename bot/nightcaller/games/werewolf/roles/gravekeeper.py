"""The gravekeeper is told each night how the seat looks that was just exiled."""

from nightcaller.games.werewolf.abilities import ReadGrave
from nightcaller.games.werewolf.role import Role


class Gravekeeper(Role):
    name = "gravekeeper"
    abilities = (ReadGrave(),)


ROLE = Gravekeeper()
