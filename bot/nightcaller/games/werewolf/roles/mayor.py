"""The mayor may show his card, and from then on votes twice."""

from nightcaller.games.werewolf.abilities import Reveal
from nightcaller.games.werewolf.role import Role


class Mayor(Role):
    name = "mayor"
    abilities = (Reveal(),)


ROLE = Mayor()
