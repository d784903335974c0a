"""The hunter may shoot as he dies, unless he was poisoned."""

from nightcaller.games.werewolf.role import ANY_BLOW, Role


class Hunter(Role):
    name = "hunter"
    shoots_when = ANY_BLOW


ROLE = Hunter()
