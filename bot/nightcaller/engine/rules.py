"""What a game must provide in order to run on the engine."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from nightcaller.engine.actions import Answer, Refusal
from nightcaller.engine.game import Game
from nightcaller.engine.state import Prompt, Stage, State, Step

Card = tuple[str, ...]
"""What a game is dealt besides its roles, such as a pair of words."""


@dataclass(frozen=True, slots=True)
class Handler:
    """One kind of step. `start` acts at once or opens a stage; the others then serve that stage."""

    start: Callable[[Game, Step], None]
    close: Callable[[Game, Stage], None] | None = None
    answered: Callable[[Game, Stage, Answer], None] | None = None
    undo: Callable[[Game, Prompt, str], None] | None = None
    """Forgets what `answered` noted of a choice, beside the seat's marks. Without it, answers are final."""
    is_final: Callable[[Game, Answer], bool] = lambda game, answer: False
    """Whether an answer has had an effect that `undo` cannot take back."""


@dataclass(frozen=True, slots=True)
class Option:
    """A house rule and the values that it may take."""

    name: str
    values: tuple[str, ...] = ("on", "off")
    before: str = "off"
    """The value by which a game plays on if it was saved before there was this house rule."""
    picks_cards: bool = False
    """Whether it narrows the game's own deck, unless it has its first value."""


@dataclass(frozen=True, slots=True)
class Setup:
    """A playable board with a value for every house rule."""

    board: str
    roles: tuple[str, ...]
    options: dict[str, str]


class Rules(Protocol):
    name: str
    sides: tuple[str, ...]
    """Those of every game: the majority first, then the ones that it hunts. A role may bring its own."""
    sizes: range
    usual_size: int
    options: tuple[Option, ...]
    boards: tuple[str, ...]
    """The named boards; the first is the default."""
    role_sides: Mapping[str, str]
    founded_sides: Mapping[str, str]
    """By role: a side that no seat is dealt, and that can win where the role is on the board."""
    accomplices: frozenset[str]
    """The roles that win with a hunted side, but that the majority need not find."""
    handlers: Mapping[str, Handler]
    upgrades: Mapping[int, Callable[[State], None]]
    """By format: rewrites a state of the format before it."""

    def board_size(self, board: str) -> int | None:
        """The seats that a typed board has; None if it fits any table. Refuses one that cannot be read."""

    def plan(self, board: str, seats: int, options: Mapping[str, str], humans: int, seed: int = 0) -> Setup:
        """Settle what a table would play, or refuse with the reason. The seed draws a random board."""

    def deck(self, language: str, options: Mapping[str, str] | None = None) -> Sequence[Card]:
        """The cards that come with the game, as far as the house rules pick them; none if it needs none."""

    def read_deck(self, content: bytes, filename: str) -> Sequence[Card]:
        """The cards in a user's file. Refuses a file with a bad row, naming its line."""

    def begin(self, game: Game, card: Card) -> None:
        """Tell each seat what it was dealt (a `dealt` event), and fill the agenda."""

    def powers(self, game: Game, seat: int) -> tuple[str, ...]:
        """The standing actions that a seat may take now."""

    def use_power(self, game: Game, seat: int, choice: str) -> None: ...

    def team(self, state: State, seat: int) -> tuple[int, ...]:
        """The seats with which this one may talk in private, itself included; none if it has no team."""


def sides_among(rules: Rules, dealt: Iterable[str]) -> tuple[str, ...]:
    """The game's own sides, and after them any other of these."""
    return (*rules.sides, *sorted(set(dealt) - set(rules.sides)))


def possible_winners(rules: Rules, roles: Collection[str]) -> tuple[str, ...]:
    """The sides that can win with these roles on the board, in the order of `sides_among`."""
    founded = [side for role, side in rules.founded_sides.items() if role in roles]
    return sides_among(rules, [*(rules.role_sides[role] for role in roles), *founded])


def is_quarry(rules: Rules, role: str) -> bool:
    """Whether the majority must find this role: a wolf, the undercover or the blank."""
    return rules.role_sides[role] in rules.sides[1:] and role not in rules.accomplices


def card_choices(rules: Rules, options: Mapping[str, str]) -> list[str]:
    """The house rules that narrow the game's own deck. With any of them, it is played in place of another."""
    picking = (option for option in rules.options if option.picks_cards and option.name in options)
    return [option.name for option in picking if options[option.name] != option.values[0]]


def settle_options(
    known: Sequence[Option], defaults: Mapping[str, str], chosen: Mapping[str, str]
) -> dict[str, str]:
    """The defaults overlaid with the table's choices. Refuses a name or a value that is not known."""
    values = {option.name: option.values for option in known}
    for name, value in chosen.items():
        if name not in values:
            raise Refusal("unknown-option", name=name, known=", ".join(values))
        if value not in values[name]:
            raise Refusal("bad-option", name=name, value=value, known=", ".join(values[name]))
    return {name: chosen.get(name) or defaults[name] for name in values}
