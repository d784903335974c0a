"""The magician swaps two seats at dusk, so that what is aimed at one lands on the other."""

from nightcaller.games.werewolf.abilities import Swap
from nightcaller.games.werewolf.role import Role


class Magician(Role):
    name = "magician"
    abilities = (Swap(),)


ROLE = Magician()
