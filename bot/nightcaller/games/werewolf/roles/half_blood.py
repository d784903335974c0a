"""The half-blood counts as a villager, and wins exactly when his model does."""

from nightcaller.games.werewolf.abilities import FollowModel
from nightcaller.games.werewolf.role import Role


class HalfBlood(Role):
    name = "half_blood"
    special = False
    abilities = (FollowModel(),)


ROLE = HalfBlood()
