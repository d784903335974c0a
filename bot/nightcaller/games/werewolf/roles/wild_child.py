"""The wild child is a villager until the seat that he took for his model dies, and then a werewolf."""

from nightcaller.games.werewolf.abilities import ChooseModel
from nightcaller.games.werewolf.role import Role


class WildChild(Role):
    name = "wild_child"
    special = False
    abilities = (ChooseModel(becomes="werewolf"),)


ROLE = WildChild()
