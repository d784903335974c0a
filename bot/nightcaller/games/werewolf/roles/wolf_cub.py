"""The wolf cub is avenged: on the night after his death, the wolves may attack twice."""

from nightcaller.games.werewolf.abilities import Attack, Avenged, Explode
from nightcaller.games.werewolf.role import WOLVES, Role


class WolfCub(Role):
    name = "wolf_cub"
    side = WOLVES
    abilities = (Attack(), Explode(), Avenged())


ROLE = WolfCub()
