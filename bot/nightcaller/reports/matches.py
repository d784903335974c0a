"""What a simulation is asked to play, and what comes of one game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from nightcaller.agents.brain import Persona
from nightcaller.agents.game_ai import is_guest
from nightcaller.agents.guest import TIME_LIMIT
from nightcaller.agents.levels import DEFAULT_LEVEL, level_named
from nightcaller.agents.player import load_brain
from nightcaller.engine import Card, Event, Setup
from nightcaller.engine.rules import sides_among
from nightcaller.errors import UserError
from nightcaller.host.kit import Kit
from nightcaller.reports.conduct import BUDGETS, Asked, Conduct
from nightcaller_data import DEFAULT_LANGUAGE

DEFAULT_BRAIN = "rules"


@dataclass(frozen=True, slots=True)
class Match:
    """What is played, and by whom. A seat's brain is that of its number, persona or side, in that order."""

    board: str | None = None
    players: int | None = None
    language: str = DEFAULT_LANGUAGE
    options: Mapping[str, str] = field(default_factory=dict)
    brain: str = DEFAULT_BRAIN
    side_brains: Mapping[str, str] = field(default_factory=dict)
    seat_brains: Mapping[int, str] = field(default_factory=dict)
    personas: Sequence[Persona] = ()
    """These sit at every table; the other seats are drawn from the language's own."""
    deck: Sequence[Card] = ()
    """In place of the game's own cards."""
    level: str = DEFAULT_LEVEL
    side_levels: Mapping[str, str] = field(default_factory=dict)
    seat_levels: Mapping[int, str] = field(default_factory=dict)
    """A seat's level is that of its number, else of its side, else `level`."""
    side_personas: Mapping[str, Persona] = field(default_factory=dict)
    """Every seat of the side takes on this persona, under the name that the seat was given."""
    side_models: Mapping[str, str] = field(default_factory=dict)
    time_limit: float = TIME_LIMIT
    """The seconds for one call of a `module:Class`."""
    stand_in: str = DEFAULT_BRAIN
    """The brain that answers where `free` or a `module:Class` does not."""
    stop_on: tuple[str, ...] = BUDGETS
    """The outcomes of a model's call that end the run with `Halted`."""

    @property
    def brains(self) -> set[str]:
        """Every brain that may be seated."""
        own = (persona.brain for persona in self.personas if persona.brain)
        return {self.brain, *self.side_brains.values(), *self.seat_brains.values(), *own}

    @property
    def has_guests(self) -> bool:
        return any(map(is_guest, self.brains))

    def brain_of(self, seat: int, side: str, persona: Persona) -> str:
        return self.seat_brains.get(seat) or persona.brain or self.side_brains.get(side, self.brain)

    def level_of(self, seat: int, side: str) -> str:
        return self.seat_levels.get(seat) or self.side_levels.get(side, self.level)


@dataclass(frozen=True, slots=True)
class Played:
    """A finished game."""

    id: str
    language: str
    log: list[Event]
    names: dict[int, str]
    brains: dict[int, str]
    refused: int
    """Answers that the rules refused. The seat got the prompt's default."""
    questions: int = 0
    fallbacks: int = 0
    """Of the questions that were put to a model, those without a usable reply."""
    conduct: dict[int, Conduct] = field(default_factory=dict)
    """By seat."""
    by_fallback: dict[int, str] = field(default_factory=dict)
    """The places in the log of the decisions and lines that a fallback gave, each with the kind of fault."""
    models: dict[int, str] = field(default_factory=dict)
    """By seat, for those that have one."""
    prompts: list[Asked] = field(default_factory=list, compare=False, repr=False)

    def first(self, kind: str) -> dict[str, Any]:
        """The data of the first event of a kind, such as `deal` or `ended`."""
        return next(event.data for event in self.log if event.kind == kind)


def sides_of(kit: Kit, setup: Setup) -> tuple[str, ...]:
    return sides_among(kit.rules, (kit.rules.role_sides[role] for role in setup.roles))


def setup_of(kit: Kit, match: Match, seed: int = 0) -> Setup:
    """For one game of a match. The seed matters only to a board that is drawn at random."""
    rules = kit.rules
    board = match.board or rules.boards[0]
    size = match.players if match.players is not None else rules.board_size(board) or rules.usual_size
    return rules.plan(board, size, match.options, 0, seed)


def settle(kit: Kit, match: Match) -> Setup:
    """The board and house rules of a match. Raises `Refusal` or `UserError` if it cannot be played."""
    rules, setup = kit.rules, setup_of(kit, match)
    size = len(setup.roles)
    for level in (match.level, *match.side_levels.values(), *match.seat_levels.values()):
        level_named(level)
    for side in (*match.side_brains, *match.side_levels):
        if side not in (sides := sides_of(kit, setup)):
            raise UserError(f"{rules.name} has no side called {side!r}; it has {', '.join(sides)}.")
    for seat in (*match.seat_brains, *match.seat_levels):
        if not 1 <= seat <= size:
            raise UserError(f"There is no seat {seat} at a table of {size}.")
    if len(match.personas) > size:
        raise UserError(f"{len(match.personas)} personas do not fit a table of {size}.")
    return setup


def check_brains(kit: Kit, match: Match) -> None:
    """Raises `UserError` for a brain that the game does not have, or that cannot be imported."""
    for brain in sorted(match.brains - set(kit.ai.brains)):
        load_brain(brain, kit.ai.brains)
