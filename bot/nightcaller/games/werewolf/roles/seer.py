"""The seer checks one other seat a night, and learns the result at once."""

from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import Role


class Seer(Role):
    name = "seer"
    abilities = (Check(),)


ROLE = Seer()
