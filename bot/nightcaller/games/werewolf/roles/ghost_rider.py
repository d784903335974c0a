"""The ghost rider dies at night only of grief, and once kills the village seat that probes or poisons him."""

from nightcaller.games.werewolf.abilities import Attack, Reflect
from nightcaller.games.werewolf.causes import AT_NIGHT, GRIEF
from nightcaller.games.werewolf.role import WOLVES, Role


class GhostRider(Role):
    name = "ghost_rider"
    side = WOLVES
    spared_by_pack = True
    immune_to = AT_NIGHT - {GRIEF}
    abilities = (Reflect(), Attack())


ROLE = GhostRider()
