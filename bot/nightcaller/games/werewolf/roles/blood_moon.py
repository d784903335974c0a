"""The blood moon apostle blocks the village by exploding, and as the last wolf outlives his exile a night."""

from nightcaller.games.werewolf.abilities import Attack, Explode, Linger
from nightcaller.games.werewolf.role import WOLVES, Role


class BloodMoon(Role):
    name = "blood_moon"
    side = WOLVES
    abilities = (Attack(), Explode(blocks_village=True), Linger())


ROLE = BloodMoon()
