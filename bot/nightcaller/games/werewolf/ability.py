"""What an ability is. The abilities themselves are in `abilities/`, and a role lists the ones that it has."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import ClassVar

from nightcaller.engine import PASS, Fact, Game, Seat, aimed
from nightcaller.games.werewolf import intents
from nightcaller.games.werewolf.causes import Toll


class Phase(Enum):
    """The stages of a night, in order. Dusk and the late stage are held only on boards that need them."""

    DUSK = auto()
    """For what changes other choices."""
    NIGHT = auto()
    LATE = auto()
    """After the wolves have chosen."""


class Ability:
    """It overrides the hooks that it needs. One object serves every game, so it keeps nothing in itself."""

    phase: ClassVar[Phase | None] = None
    """When it is used at night, if it is."""
    verbs: ClassVar[tuple[str, ...]] = ()
    """Of the choices that it offers."""
    answered_at_once: ClassVar[bool] = False
    """Whether naming a seat tells something straight away, so that the choice cannot be changed."""

    @property
    def copied(self) -> "Ability | None":
        """What a seat gets of it by learning a role that has it."""
        return None

    def wakes(self, game: Game) -> bool:
        """Whether it can be used this night. It may depend on public facts alone."""
        return True

    def ask(self, game: Game, seat: Seat) -> None:
        """Prompt the seat in the ability's phase, if there is anything to choose."""

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        """Note a night choice. It may prompt again, as for a second target."""

    def after_dusk(self, game: Game, seat: Seat) -> None:
        """Blocks are settled, and the night's main stage is about to open."""

    def strikes_back(self, seat: Seat) -> bool:
        """Whether a village seat that probes or poisons this one tonight dies of it."""
        return False

    def survives_attack(self) -> bool:
        """Whether the wolves' attack, when nothing has stopped it, only bites this seat."""
        return False

    def at_dawn(self, game: Game, seat: Seat, toll: Toll) -> None:
        """The night's dead have been told, and this seat may be one. Its intents can still be read."""

    def announce(self, game: Game) -> None:
        """Tell the table something after each dawn that the game outlasts, whether or not a holder lives."""

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        """The standing actions that the seat may take now."""
        return ()

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        """Carry out one of `powers`."""

    def survives_exile(self, game: Game, seat: Seat) -> bool:
        return False

    def on_own_death(self, game: Game, seat: Seat) -> None:
        """This seat has died, of whatever cause."""

    def on_death(self, game: Game, seat: Seat, dead: int) -> None:
        """Another seat has died, and this one lives. Victory is judged afterwards."""


class Aimed(Ability):
    """The usual night power: it names one other seat, or nobody. Its one verb is also its intent's effect."""

    phase = Phase.NIGHT
    fact: Callable[[int, int], Fact]
    """Tells the seat what it chose."""
    repeats: ClassVar[bool] = True
    """Whether it may name the same seat two nights running."""

    def ask(self, game: Game, seat: Seat) -> None:
        [verb] = self.verbs
        barred = None if self.repeats else intents.last_target(game, seat.number, verb)
        offer(game, seat, verb, (target for target in game.others(seat.number) if target != barred))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        intents.intend(game, intents.Intent(verb, seat.number, target))
        game.tell(self.fact(seat.number, target), (seat.number,))


def offer(game: Game, seat: Seat, verb: str, targets: Iterable[int]) -> None:
    """The usual night prompt: one of these seats, or nobody."""
    game.ask(seat.number, verb, (*aimed(verb, targets), PASS), PASS)
