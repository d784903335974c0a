"""The hidden wolf looks good and knows the pack, which does not know him. He attacks once it is dead."""

from nightcaller.games.werewolf.abilities import Attack
from nightcaller.games.werewolf.role import SEEN_AS_GOOD, WOLVES, Role


class HiddenWolf(Role):
    name = "hidden_wolf"
    side = WOLVES
    in_pack = False
    seen_as = SEEN_AS_GOOD
    knows_wolves = True
    abilities = (Attack(),)


ROLE = HiddenWolf()
