"""The bodyguard dies in the place of the seat that he shields."""

from nightcaller.games.werewolf.abilities import Shield
from nightcaller.games.werewolf.role import Role


class Bodyguard(Role):
    name = "bodyguard"
    abilities = (Shield(),)


ROLE = Bodyguard()
