"""The doctor stops every blow at one other seat a night."""

from nightcaller.games.werewolf.abilities import Treat
from nightcaller.games.werewolf.role import Role


class Doctor(Role):
    name = "doctor"
    abilities = (Treat(),)


ROLE = Doctor()
