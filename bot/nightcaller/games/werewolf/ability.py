"""What an ability is. The abilities themselves are in `abilities/`, and a role lists the ones that it has."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import ClassVar

from nightcaller.engine import PASS, Game, Seat, aimed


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

    def wakes(self, game: Game) -> bool:
        """Whether it can be used this night. It may depend on public facts alone."""
        return True

    def ask(self, game: Game, seat: Seat) -> None:
        """Prompt the seat in the ability's phase, if there is anything to choose."""

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        """Note a night choice. It may prompt again, as for a second target."""

    def after_dusk(self, game: Game, seat: Seat) -> None:
        """Blocks are settled, and the night's main stage is about to open."""

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        """The standing actions that the seat may take now."""
        return ()

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        """Carry out one of `powers`."""

    def survives_exile(self, game: Game, seat: Seat) -> bool:
        return False

    def on_death(self, game: Game, seat: Seat, dead: int) -> None:
        """Another seat has died, and this one lives. Victory is judged afterwards."""


def offer(game: Game, seat: Seat, verb: str, targets: Iterable[int]) -> None:
    """The usual night prompt: one of these seats, or nobody."""
    game.ask(seat.number, verb, (*aimed(verb, targets), PASS), PASS)
