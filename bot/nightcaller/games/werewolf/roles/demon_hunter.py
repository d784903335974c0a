"""The demon hunter kills the wolf that he hunts, and dies if it was none. Poison does nothing to him."""

from nightcaller.games.werewolf.abilities import Hunt
from nightcaller.games.werewolf.causes import POISON
from nightcaller.games.werewolf.role import Role


class DemonHunter(Role):
    name = "demon_hunter"
    immune_to = frozenset({POISON})
    abilities = (Hunt(),)


ROLE = DemonHunter()
