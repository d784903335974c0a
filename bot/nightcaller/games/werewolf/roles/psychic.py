"""The psychic learns one seat's exact role a night."""

from nightcaller.games.werewolf.abilities import Inspect
from nightcaller.games.werewolf.role import Role


class Psychic(Role):
    name = "psychic"
    abilities = (Inspect(),)


ROLE = Psychic()
