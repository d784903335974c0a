"""The dreamweaver's sleeper is safe for a night, and dies of a second one or with him."""

from nightcaller.games.werewolf.abilities import Dream
from nightcaller.games.werewolf.role import Role


class Dreamweaver(Role):
    name = "dreamweaver"
    abilities = (Dream(),)


ROLE = Dreamweaver()
