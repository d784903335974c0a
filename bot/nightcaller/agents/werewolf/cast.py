"""What the traits of a board's roles mean for someone who has to guess the deal."""

from collections import Counter
from functools import lru_cache

from nightcaller.games.werewolf.abilities import ChooseModel, Swap
from nightcaller.games.werewolf.role import SEEN_AS_WOLF, VILLAGE, Role, all_roles
from nightcaller.games.werewolf.victory import HeadCount


def turns_into(role: Role) -> Role | None:
    """The role that this one takes when its model dies."""
    ability = role.ability(ChooseModel)
    return all_roles()[ability.becomes] if ability else None


def is_disguised(role: Role) -> bool:
    return role.is_wolf != (role.seen_as == SEEN_AS_WOLF)


class Cast:
    def __init__(self, names: tuple[str, ...]) -> None:
        self.counts = Counter(names)
        self.roles = [all_roles()[name] for name in self.counts]
        dealt = [all_roles()[name] for name in names]
        self.head_count = HeadCount.of(dealt)
        self.powers = [role.name for role in self.roles if role.side == VILLAGE and role.special]
        """The village's special roles."""
        self.outsiders = len([role for role in dealt if role.is_wolf and not role.in_pack])
        """How many wolves the pack does not know."""
        self.turncoats = len([role for role in dealt if turns_into(role)])
        """How many seats may become wolves."""
        self.swaps = any(role.ability(Swap) for role in self.roles)
        self._false_looks = {role.seen_as for role in self.roles if is_disguised(role)}

    def is_proof(self, result: str) -> bool:
        """Whether a check with this result shows the side that its target had then."""
        return not self.swaps and result not in self._false_looks


@lru_cache(maxsize=64)
def cast_of(names: tuple[str, ...]) -> Cast:
    return Cast(names)
