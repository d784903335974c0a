"""The nightmare blocks one seat at dusk, the first time before he has met his pack."""

from nightcaller.games.werewolf.abilities import Attack, Block, Explode
from nightcaller.games.werewolf.role import WOLVES, Role


class Nightmare(Role):
    name = "nightmare"
    side = WOLVES
    abilities = (Block(), Attack(), Explode())
    meets_pack_late = True


ROLE = Nightmare()
