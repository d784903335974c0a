"""What a role is: a declaration of traits and abilities. The rules and the AI ask for those, never for names.

Four questions have a trait each, since roles answer them in every mix: who wins together (`side`), who
counts as a wolf (`is_wolf`), who talks and attacks with the pack (`in_pack`), and what a check shows
(`seen_as`). Each follows from the side unless a role says otherwise.
"""

import importlib
import pkgutil
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import TypeVar

from nightcaller.engine import Game, Seat
from nightcaller.games.werewolf.ability import Ability, Phase, offer
from nightcaller.games.werewolf.causes import BLOWS
from nightcaller.games.werewolf.memory import marks
from nightcaller.games.werewolf.sides import MAIN_SIDES, Goal, Side
from nightcaller.games.werewolf.sides import VILLAGE as VILLAGE
from nightcaller.games.werewolf.sides import WOLVES as WOLVES

A = TypeVar("A", bound=Ability)

SEEN_AS_WOLF, SEEN_AS_GOOD = "werewolf", "good"
SUSPECT = "suspect"
ANY_BLOW = BLOWS | {"exile", "shot", "blast"}
"""The deaths after which a shooter may usually shoot."""


class Role:
    name: str
    side = VILLAGE
    """As dealt. Any other name than the two main sides' makes a side of its own, which needs a `goal`."""
    special = True
    """A village role that counts as special under the `sides` victory rule."""
    abilities: tuple[Ability, ...] = ()
    """Within one stage of a night, it is asked about them in this order."""
    shoots_when: frozenset[str] = frozenset()
    """It may shoot if every cause of its death is among these."""
    immune_to: frozenset[str] = frozenset()
    """The causes that cannot kill it at night."""
    spared_by_pack = False
    """The pack may not name it."""
    one_a_board = False
    founds: str | None = None
    """A side that no seat is dealt, and that can win where this role is on the board."""
    knows_wolves = False
    """Is told the other wolves at the deal, although it is not in the pack."""
    knows_own_kind = False
    """Is told at the deal who else has its role."""
    meets_pack_late = False
    """It and the pack do not know each other until the first dusk is over."""

    @property
    def goal(self) -> Goal:
        return MAIN_SIDES[self.side].goal

    @property
    def is_wolf(self) -> bool:
        return self.side == WOLVES

    @property
    def in_pack(self) -> bool:
        """A wolf outside the pack attacks only once the pack is dead."""
        return self.is_wolf

    @property
    def seen_as(self) -> str:
        return SEEN_AS_WOLF if self.is_wolf else SEEN_AS_GOOD

    @property
    def acts_late(self) -> bool:
        return any(ability.phase is Phase.LATE for ability in self.abilities)

    @property
    def copied_abilities(self) -> tuple[Ability, ...]:
        """What a seat that learns this role can do at night."""
        return tuple(ability.copied for ability in self.abilities if ability.copied)

    @property
    def lends_shot(self) -> bool:
        """Whether a seat that learns this role gets its shot. Only the village's is lent."""
        return bool(self.shoots_when) and self.side == VILLAGE

    def ability(self, kind: type[A]) -> A | None:
        return next((ability for ability in self.abilities if isinstance(ability, kind)), None)

    def may_shoot(self, causes: Collection[str]) -> bool:
        return self.shoots_when.issuperset(causes)

    def abilities_of(self, game: Game, seat: Seat) -> tuple[Ability, ...]:
        """The role's own, after any that this seat has learnt."""
        teacher = _teacher(game, seat)
        return (*teacher.copied_abilities, *self.abilities) if teacher else self.abilities

    def has_shot(self, game: Game, seat: Seat) -> bool:
        """Whether this seat, which is dead, may shoot."""
        teacher = _teacher(game, seat)
        shooter = teacher if teacher and teacher.lends_shot else self
        return shooter.may_shoot(marks(seat).causes) and not marks(seat).disarmed

    # The rules call these hooks, which hand on to the abilities. A role may also override them.

    def ask_at_dusk(self, game: Game, seat: Seat) -> None:
        _ask_first(game, seat, _awake(game, self.abilities_of(game, seat), Phase.DUSK))

    def ask_at_night(self, game: Game, seat: Seat) -> None:
        if not _ask_first(game, seat, _awake(game, self.abilities_of(game, seat), Phase.NIGHT)):
            ask_suspect(game, seat)

    def ask_late(self, game: Game, seat: Seat) -> None:
        _ask_first(game, seat, _awake(game, self.abilities_of(game, seat), Phase.LATE))

    def act_at_night(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        for ability in self.abilities_of(game, seat):
            if verb in ability.verbs:
                ability.choose(game, seat, verb, target)

    def ask_next(self, game: Game, seat: Seat, answered: str) -> None:
        """Go on to the role's next ability in the same stage, after the one that has this verb."""
        abilities = self.abilities_of(game, seat)
        for place, ability in enumerate(abilities):
            if answered in ability.verbs and ability.phase:
                _ask_first(game, seat, _awake(game, abilities[place + 1 :], ability.phase))

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        return tuple(power for ability in self.abilities for power in ability.powers(game, seat))

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        ability = next(ability for ability in self.abilities if ability.powers(game, seat))
        ability.use_power(game, seat, target)

    def strikes_back(self, seat: Seat) -> bool:
        return any(ability.strikes_back(seat) for ability in self.abilities)

    def survives_exile(self, game: Game, seat: Seat) -> bool:
        return any(ability.survives_exile(game, seat) for ability in self.abilities)

    def on_death(self, game: Game, seat: Seat, dead: int) -> None:
        for ability in self.abilities:
            ability.on_death(game, seat, dead)

    def wakes_at_dusk(self, game: Game) -> bool:
        return bool(_awake(game, self.abilities, Phase.DUSK))


def _awake(game: Game, abilities: Iterable[Ability], phase: Phase) -> list[Ability]:
    return [ability for ability in abilities if ability.phase is phase and ability.wakes(game)]


def _teacher(game: Game, seat: Seat) -> Role | None:
    """The role that a seat has learnt. It is of use from the second night."""
    learnt = marks(seat).learnt
    return all_roles()[learnt] if learnt and game.state.round > 1 else None


def _ask_first(game: Game, seat: Seat, abilities: Iterable[Ability]) -> bool:
    """Put the prompt of the first ability that has one. False if none has."""
    assert game.state.stage is not None
    for ability in abilities:
        ability.ask(game, seat)
        if game.state.stage.open_prompt(seat.number):
            return True
    return False


def ask_suspect(game: Game, seat: Seat) -> None:
    """Everyone is asked something in the night's main stage, so that silence tells nothing."""
    offer(game, seat, SUSPECT, game.others(seat.number))


@cache
def all_roles() -> Mapping[str, Role]:
    """Every role by name: the `ROLE` of each file in `roles/`."""
    package = importlib.import_module(f"{__package__}.roles")
    roles: dict[str, Role] = {}
    for found in pkgutil.iter_modules(package.__path__):
        role = importlib.import_module(f"{package.__name__}.{found.name}").ROLE
        roles[role.name] = role
    return roles


def role_of(seat: Seat) -> Role:
    return all_roles()[seat.role]


def looks_like(seat: Seat) -> Role:
    """The role that checks and inspections find."""
    return all_roles()[marks(seat).learnt or seat.role]


def by_role(seats: Iterable[Seat]) -> list[Seat]:
    """An order for telling things that does not show a listener which of two roles has the lower seat."""
    return sorted(seats, key=lambda seat: seat.role)


def dealt_role(seat: Seat) -> Role:
    return all_roles()[marks(seat).dealt_role or seat.role]


def roles_in_play(game: Game) -> list[Role]:
    """The roles on the board, living or not, in an order that tells nothing about the seats."""
    names = {dealt_role(seat).name for seat in game.state.seats}
    return [all_roles()[name] for name in sorted(names)]


def sides_in_play(game: Game) -> list[Side]:
    sides = {role.side: Side(role.side, role.goal) for role in roles_in_play(game)}
    return list(sides.values())
