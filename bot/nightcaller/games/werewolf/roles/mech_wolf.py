"""The mechanical wolf is a lone wolf who learns a role, passes for it, and borrows its power."""

from nightcaller.games.werewolf.abilities import Attack, Learn
from nightcaller.games.werewolf.role import WOLVES, Role


class MechWolf(Role):
    name = "mech_wolf"
    side = WOLVES
    in_pack = False
    abilities = (Learn(), Attack())


ROLE = MechWolf()
