"""The wolf king is a wolf who shoots like the hunter."""

from nightcaller.games.werewolf.role import ANY_BLOW
from nightcaller.games.werewolf.roles.werewolf import Wolf


class WolfKing(Wolf):
    name = "wolf_king"
    shoots_when = ANY_BLOW


ROLE = WolfKing()
