"""What a role is. A role overrides the hooks that it needs, and acts through `effects`."""

import importlib
import pkgutil
from collections.abc import Collection, Mapping
from functools import cache

from nightcaller.engine import PASS, Game, Seat, aimed

VILLAGE = "village"
WOLVES = "wolves"


class Role:
    name: str
    side = VILLAGE
    special = True
    """A good role that counts as special under the `sides` victory rule."""
    acts_late = False
    """Has a night stage of its own, after the wolves have chosen."""
    shoots_when: frozenset[str] = frozenset()
    """It may shoot if every cause of its death is among these."""

    def ask_at_night(self, game: Game, seat: Seat) -> None:
        """Everyone is asked something in the night's first stage, so that silence tells nothing."""
        game.ask(seat.number, "suspect", (*aimed("suspect", game.others(seat.number)), PASS), PASS)

    def ask_late(self, game: Game, seat: Seat) -> None:
        """Prompt the seat in the role's own stage."""

    def act_at_night(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        """Carry out a night choice as soon as it is made."""

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        """The standing actions that the seat may take now."""
        return ()

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        """Carry out one of `powers`."""

    def survives_exile(self, game: Game, seat: Seat) -> bool:
        return False

    def may_shoot(self, causes: Collection[str]) -> bool:
        return self.shoots_when.issuperset(causes)


@cache
def all_roles() -> Mapping[str, Role]:
    """Every role by name: the `ROLE` of each file in `roles/`."""
    package = importlib.import_module(f"{__package__}.roles")
    modules = (f"{package.__name__}.{found.name}" for found in pkgutil.iter_modules(package.__path__))
    roles: list[Role] = [importlib.import_module(module).ROLE for module in modules]
    return {role.name: role for role in roles}


def role_of(seat: Seat) -> Role:
    return all_roles()[seat.role]


def roles_in_play(game: Game) -> list[Role]:
    """The roles on the board, living or not, in an order that tells nothing about the seats."""
    return [all_roles()[name] for name in sorted({seat.role for seat in game.state.seats})]
