"""Who dies of a night, once `resolution` has said where each choice lands:

1. Immunity, the dream and the doctor stop what they can. The guard or the antidote stops the wolves'
   attack; both together cancel out.
2. A bodyguard takes the blows that are left. After that, the attack may only bite.
3. What is left kills, and so do the fates.
4. Chains run until nobody new dies. They add no cause to a seat that is dying anyway.

It changes nothing, and does not ask who lives: an explosion may come between the night and its dawn.
"""

from nightcaller.engine import Game
from nightcaller.games.werewolf import causes, chains, intents
from nightcaller.games.werewolf.causes import BLOWS, Toll
from nightcaller.games.werewolf.memory import marks
from nightcaller.games.werewolf.resolution import landed, landed_last_night
from nightcaller.games.werewolf.role import Role, role_of
from nightcaller.games.werewolf.sides import MAIN_SIDES, VILLAGE

_CAUSE_OF = {
    intents.ATTACK: causes.ATTACK,
    intents.MAUL: causes.ATTACK,
    intents.STAB: causes.STAB,
    intents.FIRE: causes.BULLET,
    intents.POISON: causes.POISON,
}
_PROVOCATIONS = (intents.CHECK, intents.INSPECT, intents.POISON)
"""What a seat may strike back at, in the order in which it comes."""


def weigh(game: Game) -> Toll:
    """What the night that is not yet told comes to."""
    if not intents.night_is_untold(game):
        return Toll({})
    night = _Weighing(game)
    night.strike()
    night.step_in()
    bitten = night.bite()
    night.backfire()
    night.oversleep()
    night.carry_out_exile()
    struck_back = night.strike_back()
    night.run_chains()
    return Toll(dict(sorted(night.dying.items())), bitten, struck_back)


def night_causes(game: Game, seat: int) -> list[str]:
    """What the night that is not yet told does to a seat."""
    return list(weigh(game).causes.get(seat, ()))


class _Weighing:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.dying: dict[int, list[str]] = {}

    def strike(self) -> None:
        for effect, cause in _CAUSE_OF.items():
            for seat in self._hit_by(effect):
                if not self._is_covered(seat, cause):
                    self._harm(seat, cause)
        for seat in self._hit_by(intents.HUNT):
            if self._role(seat).is_wolf and not self._is_covered(seat, causes.HUNT):
                self._harm(seat, causes.HUNT)

    def step_in(self) -> None:
        """Of two bodyguards on one seat, the first is enough."""
        fallen = [
            shield.actor for shield in landed(self.game, intents.SHIELD) if self._lift(shield.target, BLOWS)
        ]
        for seat in fallen:
            self._harm(seat, causes.SACRIFICE)

    def bite(self) -> list[int]:
        """Returns the seats on which the attack does not kill."""
        bitten = []
        for seat in sorted(self.dying):
            survives = any(ability.survives_attack() for ability in self._role(seat).abilities)
            if survives and self._lift(seat, frozenset({causes.ATTACK})):
                bitten.append(seat)
        return bitten

    def backfire(self) -> None:
        for hunt in landed(self.game, intents.HUNT):
            if not self._role(hunt.target).is_wolf:
                self._harm(hunt.actor, causes.BACKLASH)
        for bullet in landed(self.game, intents.FIRE):
            target = self._role(bullet.target)
            if target.side in MAIN_SIDES and not target.is_wolf:
                self._harm(bullet.actor, causes.BACKLASH)

    def oversleep(self) -> None:
        for dream in landed(self.game, intents.DREAM):
            if dream in landed_last_night(self.game, intents.DREAM):
                self._harm(dream.target, causes.DREAM)

    def carry_out_exile(self) -> None:
        for seat in self.game.state.seats:
            if marks(seat).doomed:
                self._harm(seat.number, causes.EXILE)

    def strike_back(self) -> list[int]:
        """Returns the seats that did."""
        struck = []
        for effect in _PROVOCATIONS:
            for intent in landed(self.game, effect):
                if intent.actor is None or self._role(intent.actor).side != VILLAGE:
                    continue
                target = self.game.state.seat(intent.target)
                if target.number not in struck and role_of(target).strikes_back(target):
                    struck.append(target.number)
                    self._harm(intent.actor, causes.BACKLASH)
        return struck

    def run_chains(self) -> None:
        links = chains.at_night(self.game)
        for _ in links:  # No chain is longer than all the links together.
            for link in links:
                if link.leader in self.dying and link.follower not in self.dying:
                    self._harm(link.follower, link.cause)

    def _is_covered(self, seat: int, cause: str) -> bool:
        if seat in self._hit_by(intents.DREAM):
            return True
        if cause in BLOWS and seat in self._hit_by(intents.TREAT):
            return True
        guarded, healed = seat in self._hit_by(intents.PROTECT), seat in self._hit_by(intents.HEAL)
        return cause == causes.ATTACK and guarded != healed

    def _harm(self, seat: int | None, cause: str) -> None:
        if seat and cause not in self._role(seat).immune_to and cause not in self.dying.get(seat, ()):
            self.dying.setdefault(seat, []).append(cause)

    def _lift(self, seat: int, lifted: frozenset[str]) -> bool:
        """Take these causes off a seat. False if it had none of them."""
        before = self.dying.pop(seat, [])
        after = [cause for cause in before if cause not in lifted]
        if after:
            self.dying[seat] = after
        return after != before

    def _hit_by(self, effect: str) -> list[int]:
        return [intent.target for intent in landed(self.game, effect)]

    def _role(self, seat: int) -> Role:
        return role_of(self.game.state.seat(seat))
