"""The wolf beauty takes the seat that she has charmed along when she dies."""

from nightcaller.games.werewolf.abilities import Attack, Charm
from nightcaller.games.werewolf.role import WOLVES, Role


class WolfBeauty(Role):
    name = "wolf_beauty"
    side = WOLVES
    spared_by_pack = True
    abilities = (Charm(), Attack())


ROLE = WolfBeauty()
