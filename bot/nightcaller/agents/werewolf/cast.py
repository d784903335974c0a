"""What the traits of a board's roles mean for someone who has to guess the deal."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from nightcaller.games.werewolf.abilities import Block, ChooseModel, Swap
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.role import SEEN_AS_WOLF, VILLAGE, Role, all_roles
from nightcaller.games.werewolf.sides import MAIN_SIDES
from nightcaller.games.werewolf.victory import HeadCount


class Part(NamedTuple):
    """What a seat can be: the role that it was dealt, and the one that it has now."""

    dealt: Role
    now: Role

    @property
    def has_turned(self) -> bool:
        return self.now is not self.dealt

    @property
    def has_joined_wolves(self) -> bool:
        return self.now.is_wolf and not self.dealt.is_wolf


def turns_into(role: Role) -> Role | None:
    """The role that this one takes when its model dies."""
    ability = role.ability(ChooseModel)
    return all_roles()[ability.becomes] if ability else None


def is_disguised(role: Role) -> bool:
    return role.is_wolf != (role.seen_as == SEEN_AS_WOLF)


def is_outsider(role: Role) -> bool:
    return role.is_wolf and not role.in_pack


def is_hidden(role: Role) -> bool:
    """Whether "wolf or not" is too little to say of its holder."""
    return role.side not in MAIN_SIDES or is_disguised(role) or is_outsider(role) or bool(turns_into(role))


@cache
def has_ability(name: str | None, ability: type[Ability]) -> bool:
    """Whether the role of this name has it. A seat may claim a role that is not on the board, or none."""
    role = all_roles().get(name or "")
    return role is not None and role.ability(ability) is not None


@cache
def is_plain(name: str | None) -> bool:
    """Whether it names a village role that is not special."""
    role = all_roles().get(name or "")
    return role is not None and role.side == VILLAGE and not role.special


class Cast:
    def __init__(self, names: tuple[str, ...]) -> None:
        self.counts = Counter(names)
        self.roles = [all_roles()[name] for name in self.counts]
        dealt = [all_roles()[name] for name in names]
        self.head_count = HeadCount.of(dealt)
        self.powers = [role.name for role in self.roles if role.side == VILLAGE and role.special]
        """The village's special roles."""
        self.hidden = [role for role in self.roles if is_hidden(role)]
        self.parts = [Part(role, role) for role in self.roles]
        for role in self.roles:
            if later := turns_into(role):
                self.parts.append(Part(role, later))
        self.outsiders = len([role for role in dealt if is_outsider(role)])
        """How many wolves the pack does not know."""
        self.turncoats = sum(self.counts[part.dealt.name] for part in self.parts if part.has_joined_wolves)
        """How many seats may become wolves."""
        self.blockers = len([role for role in dealt if role.ability(Block)])
        self.swaps = any(role.ability(Swap) for role in self.roles)
        self._false_looks = {role.seen_as for role in self.roles if is_disguised(role)}

    def is_proof(self, result: str) -> bool:
        """Whether a check with this result shows the side that its target had then."""
        return not self.swaps and result not in self._false_looks


@lru_cache(maxsize=64)
def cast_of(names: tuple[str, ...]) -> Cast:
    return Cast(names)
