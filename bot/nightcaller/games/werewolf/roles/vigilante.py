"""The vigilante may fire at night, and dies of shooting an innocent."""

from nightcaller.games.werewolf.abilities import Fire
from nightcaller.games.werewolf.role import Role


class Vigilante(Role):
    name = "vigilante"
    abilities = (Fire(),)


ROLE = Vigilante()
