"""The gargoyle is a lone wolf who learns exact roles. He attacks once the pack is dead."""

from nightcaller.games.werewolf.abilities import Attack, Inspect
from nightcaller.games.werewolf.role import WOLVES, Role


class Gargoyle(Role):
    name = "gargoyle"
    side = WOLVES
    in_pack = False
    abilities = (Inspect(), Attack())


ROLE = Gargoyle()
