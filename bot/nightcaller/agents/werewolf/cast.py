"""What the traits of a board's roles mean for someone who has to guess the deal."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from nightcaller.games.werewolf import abilities
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.role import SEEN_AS_GOOD, SEEN_AS_WOLF, VILLAGE, WOLVES, Role, all_roles
from nightcaller.games.werewolf.sides import MAIN_SIDES, Goal
from nightcaller.games.werewolf.victory import HeadCount

_STRIKE_WOLVES = (abilities.Potions, abilities.Stab, abilities.Fire, abilities.Hunt, abilities.Dream)
_SAVE = (abilities.Potions, abilities.Protect, abilities.Treat, abilities.Dream, abilities.Block)
_TURN_ATTACKS = (abilities.Protect, abilities.Treat, abilities.Shield, abilities.Dream, abilities.Swap)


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
    """The role that this one takes when its model dies, or when it is attacked."""
    ability = role.ability(abilities.ChooseModel) or role.ability(abilities.TurnWhenAttacked)
    return all_roles()[ability.becomes] if ability else None


def is_mimic(role: Role) -> bool:
    """Whether it is seen and inspected as another seat's role."""
    return role.ability(abilities.Learn) is not None


def is_disguised(role: Role) -> bool:
    return role.is_wolf != (role.seen_as == SEEN_AS_WOLF) or is_mimic(role)


def is_helper(role: Role) -> bool:
    """Whether it wins with the wolves without being one."""
    return role.side == WOLVES and not role.is_wolf


def is_outsider(role: Role) -> bool:
    return role.is_wolf and not role.in_pack


def is_hidden(role: Role) -> bool:
    """Whether "wolf or not" is too little to say of its holder."""
    is_apart = role.side not in MAIN_SIDES or is_outsider(role) or is_helper(role)
    return is_apart or is_disguised(role) or bool(turns_into(role))


def has_ability(name: str | None, ability: type[Ability]) -> bool:
    """Whether the role of this name has it. A seat may claim a role that is not on the board, or none.

    An inspection is a check that tells more, so whoever inspects counts as one who checks.
    """
    return ability in _abilities_of(name)


@cache
def _abilities_of(name: str | None) -> frozenset[type]:
    role = all_roles().get(name or "")
    kinds = {kind for ability in role.abilities for kind in type(ability).__mro__} if role else set()
    if abilities.Inspect in kinds:
        kinds.add(abilities.Check)
    return frozenset(kinds)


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
        village = [role for role in self.roles if role.side == VILLAGE]
        self.contested = [role.name for role in village if role.special or role.knows_own_kind]
        """The roles whose claims are weighed against each other."""
        self.excuses = [role.name for role in village if is_disguised(role) and not role.special]
        """The village's roles that explain a check's calling them a wolf."""
        self.hidden = [role for role in self.roles if is_hidden(role)]
        self.parts = [Part(role, role) for role in self.roles]
        for role in self.roles:
            if later := turns_into(role):
                self.parts.append(Part(role, later))
        self.outsiders = len([role for role in dealt if is_outsider(role)])
        """How many wolves the pack does not know."""
        self.turncoats = sum(self.counts[part.dealt.name] for part in self.parts if part.has_joined_wolves)
        """How many seats may become wolves."""
        self.blockers = len([role for role in dealt if role.ability(abilities.Block)])
        self.swaps = self.has(abilities.Swap)
        self.inspects = self.has(abilities.Inspect)
        self.links = self.has(abilities.Link)
        self.menaces = [role for role in self.roles if role.goal in (Goal.OUTLIVE_ALL, Goal.ENCHANT_ALL)]
        """The roles that win alone unless they are killed."""
        self.has_killer = any(role.goal is Goal.OUTLIVE_ALL for role in self.roles)
        """Whether the game may outlast the wolves."""
        self.wolves_die_at_night = self.swaps or self.links or self.has(*_STRIKE_WOLVES)
        self.attacks_fail = self.has_killer or self.has(*_SAVE)
        self.turns_attacks = self.has(*_TURN_ATTACKS)
        """Whether a seat can be kept from the wolves night after night."""
        self.has_findings = self.swaps or self.has(abilities.ReadGrave, abilities.Hunt, abilities.Fire)
        """Whether a seat may learn a side in another way than by a check."""
        growlers = [role.name for role in dealt if role.ability(abilities.Growl)]
        self.growler = growlers[0] if len(growlers) == 1 else None
        """The role that a growl comes from, if it can come from only one seat."""
        self._false_looks = {role.seen_as for role in self.roles if is_disguised(role) and not is_mimic(role)}
        if self.has(abilities.Learn):
            self._false_looks.add(SEEN_AS_GOOD)

    def has(self, *kinds: type[Ability]) -> bool:
        """Whether a role of any side has one of these abilities."""
        return any(role.ability(kind) for role in self.roles for kind in kinds)

    def looks_wolf(self, role: Role) -> float:
        """The chance that a check shows a seat of this role as a wolf."""
        if not is_mimic(role):
            return float(role.seen_as == SEEN_AS_WOLF)
        others = [other for other in self.roles if other is not role and other.seen_as == SEEN_AS_WOLF]
        return sum(self.counts[other.name] for other in others) / (self.counts.total() - 1)

    def is_proof(self, result: str) -> bool:
        """Whether a check with this result shows the side that its target had then."""
        return not self.swaps and result not in self._false_looks


@lru_cache(maxsize=64)
def cast_of(names: tuple[str, ...]) -> Cast:
    return Cast(names)
