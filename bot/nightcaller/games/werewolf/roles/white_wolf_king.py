"""The white wolf king takes one seat along when he explodes."""

from nightcaller.games.werewolf.abilities import Attack, Explode
from nightcaller.games.werewolf.roles.werewolf import Wolf


class WhiteWolfKing(Wolf):
    name = "white_wolf_king"
    abilities = (Attack(), Explode(takes_one_along=True))


ROLE = WhiteWolfKing()
