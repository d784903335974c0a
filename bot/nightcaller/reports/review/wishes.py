"""The choices that a recorded night lists, and why the rules may have no place for one."""

from collections.abc import Sequence
from typing import NamedTuple

from nightcaller.games.werewolf.role import Role
from nightcaller.reports.review.record import Night

# For the choices that have a key of their own: who makes each, and its limits.
_LIMITS = {
    "protect": ("guard", "not the same seat two nights running"),
    "check": ("seer", "only another seat"),
    "heal": ("witch", "one antidote, for that night's victim, and for herself only on night 1"),
    "poison": ("witch", "one poison, and one potion a night"),
}


class Wish(NamedTuple):
    verb: str
    targets: Sequence[int]
    seat: int | None = None
    """None for whoever has the power."""

    def is_open_to(self, seat: int, role: Role) -> bool:
        return self.seat in (None, seat) and any(self.verb in ability.verbs for ability in role.abilities)

    def why_not(self, holders: Sequence[int], living: Sequence[int]) -> str:
        deed = f"{self.verb} seat {' and '.join(map(str, self.targets))}"
        role, rule = _LIMITS.get(self.verb, ("", "its role's rules forbid that tonight"))
        if not set(self.targets) <= set(living):
            rule = "it is not a living seat"
        if self.seat is None:
            return f"the {role} may not {deed}: {rule}" if holders else f"no living {role} can {deed}"
        if not holders:
            rule = "it has no such power" if self.seat in living else "it is not a living seat"
        return f"seat {self.seat} may not {deed}: {rule}"


def wishes_in(night: Night) -> list[Wish]:
    """All but the attack."""
    keyed = {"protect": night.guard, "check": night.check, "heal": night.heal, "poison": night.poison}
    wishes = [Wish(action.power, action.targets, action.seat) for action in night.actions]
    return wishes + [Wish(verb, [target]) for verb, target in keyed.items() if target]
