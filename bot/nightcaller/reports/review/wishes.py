"""The choices that a recorded night lists, and why the rules may have no place for one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from nightcaller.engine import Game
from nightcaller.games.werewolf import pack
from nightcaller.games.werewolf.intents import MAUL
from nightcaller.games.werewolf.role import role_of
from nightcaller.reports.review.record import Night

# For the choices that have a key of their own: who makes each, and its limits.
_LIMITS = {
    "protect": ("guard", "not the same seat two nights running"),
    "check": ("seer", "only another seat"),
    "heal": ("witch", "one antidote, for that night's victim, and for herself only on night 1"),
    "poison": ("witch", "one poison, and one potion a night"),
}
# The limits of the other powers, by verb.
_RULES = {
    **dict.fromkeys(("block", "mark", "silence"), "only another seat, and not the same two nights running"),
    **dict.fromkeys(("link", "model", "follow", "learn"), "only on night 1, and once"),
    "swap": "two different seats, and each seat once a game",
    "hunt": "only another seat, and only from night 2",
    "enchant": "one or two other seats that are not enchanted yet",
}
# Where a record's name for a power is not the rules' verb: those that it may stand for, the usual one first.
_VERBS = {
    "guard": ("protect",),
    "protect": ("treat", "protect"),
    "model": ("model", "follow"),
    "kill": (MAUL,),
}
_PAIRS = ("swap", "link")


class Wish(NamedTuple):
    power: str
    """As the record has it."""
    verb: str
    targets: Sequence[int]
    holders: Sequence[int]
    """The living seats that have this power, and may be meant."""
    seat: int | None = None
    """None for whoever has the power."""

    @property
    def lacks_a_target(self) -> bool:
        return self.verb in _PAIRS and len(self.targets) == 1

    def why_not(self, living: Collection[int]) -> str:
        deed = f"{self.power} seat {' and '.join(map(str, self.targets))}"
        role, rule = _LIMITS.get(self.verb, ("", _RULES.get(self.verb, "only one other seat a night")))
        if self.verb == MAUL:
            rule = "a second attack is only for the night after the wolf cub's death, and on another seat"
        if self.lacks_a_target:
            rule = "that takes two seats"
        if not set(self.targets) <= set(living):
            rule = "it is not a living seat"
        if self.seat is None:
            return f"the {role} may not {deed}: {rule}" if self.holders else f"no living {role} can {deed}"
        if not self.holders:
            rule = "it has no such power tonight" if self.seat in living else "it is not a living seat"
        return f"seat {self.seat} may not {deed}: {rule}"


def wishes_in(night: Night, game: Game) -> list[Wish]:
    """All but the first attack, as the night begins."""
    wishes = [_of_seat(game, action.seat, action.power, action.targets) for action in night.actions]
    keyed = {"protect": night.guard, "check": night.check, "heal": night.heal, "poison": night.poison}
    for verb, target in keyed.items():
        if target:
            wishes.append(Wish(verb, verb, [target], _born_with(game, verb)))
    return wishes


def _of_seat(game: Game, number: int, power: str, targets: Sequence[int]) -> Wish:
    verbs = _VERBS.get(power, (power,))
    if verbs == (MAUL,) and number in pack.attackers(game):
        return Wish(power, MAUL, targets, pack.attackers(game), number)
    if number in game.state.living():
        seat = game.state.seat(number)
        for ability in role_of(seat).abilities_of(game, seat):
            for verb in verbs:
                if verb in ability.verbs:
                    return Wish(power, verb, targets, [number], number)
    return Wish(power, verbs[0], targets, [], number)


def _born_with(game: Game, verb: str) -> list[int]:
    """The keys of a night are the real guard's, seer's and witch's, and never a copy's."""
    living = map(game.state.seat, game.state.living())
    return [
        seat.number for seat in living if any(verb in ability.verbs for ability in role_of(seat).abilities)
    ]
