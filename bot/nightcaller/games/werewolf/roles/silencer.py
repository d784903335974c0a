"""The silencer takes one seat's voice for the next day."""

from nightcaller.games.werewolf.abilities import Silence
from nightcaller.games.werewolf.role import Role


class Silencer(Role):
    name = "silencer"
    abilities = (Silence(),)


ROLE = Silencer()
