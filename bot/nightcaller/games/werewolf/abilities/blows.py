"""Abilities that kill at night beside the wolves, and that stand in the way. `toll` weighs them."""

from dataclasses import dataclass

from nightcaller.engine import Game, Seat
from nightcaller.games.werewolf import effects
from nightcaller.games.werewolf.ability import Ability, Aimed
from nightcaller.games.werewolf.causes import Toll
from nightcaller.games.werewolf.facts import Fired, Hunted, Shielded, Stabbed, Treated
from nightcaller.games.werewolf.intents import FIRE, HUNT, SHIELD, STAB, TREAT
from nightcaller.games.werewolf.memory import marks, memory


class Stab(Aimed):
    """A blow, at no risk."""

    verbs = (STAB,)
    fact = Stabbed


class Fire(Aimed):
    """A blow. Aimed at one who is no wolf and does not play for itself, it also kills the one who fires."""

    verbs = (FIRE,)
    fact = Fired


class Hunt(Aimed):
    """From the second night. A wolf dies; on anyone else, the hunter dies instead."""

    verbs = (HUNT,)
    fact = Hunted

    def wakes(self, game: Game) -> bool:
        return game.state.round > 1


class Treat(Aimed):
    """Stops every blow at one other seat."""

    verbs = (TREAT,)
    fact = Treated


class Shield(Aimed):
    """Dies in the place of one other seat, if blows would land on it."""

    verbs = (SHIELD,)
    fact = Shielded


class Reflect(Ability):
    """Once a game, the village seat that checks, inspects or poisons this one dies."""

    def strikes_back(self, seat: Seat) -> bool:
        return not marks(seat).struck_back

    def at_dawn(self, game: Game, seat: Seat, toll: Toll) -> None:
        if seat.number in toll.struck_back:
            marks(seat).struck_back = True


@dataclass(frozen=True)
class TurnWhenAttacked(Ability):
    """Takes a new role at dawn, in place of dying of the wolves' attack."""

    becomes: str

    def survives_attack(self) -> bool:
        return True

    def at_dawn(self, game: Game, seat: Seat, toll: Toll) -> None:
        if seat.alive and seat.number in toll.bitten:
            effects.convert(game, seat.number, self.becomes)


class Avenged(Ability):
    """On the night after this seat's death, the wolves may attack a second seat."""

    def on_own_death(self, game: Game, seat: Seat) -> None:
        memory(game).two_attacks_on = game.state.round + 1
