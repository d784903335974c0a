"""The werewolf attacks with the pack, and may explode to end a day."""

from nightcaller.games.werewolf.abilities import Attack, Explode
from nightcaller.games.werewolf.role import WOLVES, Role


class Wolf(Role):
    name = "werewolf"
    side = WOLVES
    abilities = (Attack(), Explode())


ROLE = Wolf()
