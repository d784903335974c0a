"""The bear growls at dawn if one of his nearest living neighbours looks a wolf."""

from nightcaller.games.werewolf.abilities import Growl
from nightcaller.games.werewolf.role import Role


class Bear(Role):
    name = "bear"
    abilities = (Growl(),)


ROLE = Bear()
