"""The guard protects one seat from the wolves, never the same one two nights running."""

from nightcaller.games.werewolf.abilities import Protect
from nightcaller.games.werewolf.role import Role


class Guard(Role):
    name = "guard"
    abilities = (Protect(),)


ROLE = Guard()
