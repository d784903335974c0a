"""The hunter may shoot as he dies, unless he was poisoned."""

from nightcaller.games.werewolf.role import Role


class Hunter(Role):
    name = "hunter"
    shoots_when = frozenset({"attack", "exile", "shot", "blast"})


ROLE = Hunter()
