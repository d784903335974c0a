"""The lycan is a villager who looks a wolf."""

from nightcaller.games.werewolf.role import SEEN_AS_WOLF, Role


class Lycan(Role):
    name = "lycan"
    special = False
    seen_as = SEEN_AS_WOLF


ROLE = Lycan()
