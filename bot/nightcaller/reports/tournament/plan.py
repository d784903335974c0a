"""What a tournament is: its table, its entrants and its length."""

import hashlib
import inspect
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from nightcaller.agents.brain import Persona
from nightcaller.agents.game_ai import MODEL_BRAINS, is_guest
from nightcaller.agents.guest import TIME_LIMIT
from nightcaller.agents.levels import DEFAULT_LEVEL
from nightcaller.agents.player import load_brain
from nightcaller.engine import Setup
from nightcaller.kits import kit_for
from nightcaller.reports.conduct import TROUBLES
from nightcaller.reports.matches import Match, setup_of, sides_of
from nightcaller_data import DEFAULT_LANGUAGE

DEFAULT_FALLBACK = "random"
"""So that an entrant gains nothing by failing."""
_SAMPLE_DEALS = range(2, 8)


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    brain: str
    provider: str | None = None
    model: str | None = None
    persona: Persona | None = None
    level: str = DEFAULT_LEVEL

    @property
    def needs_model(self) -> bool:
        return self.brain in MODEL_BRAINS


@dataclass(frozen=True, slots=True)
class Tournament:
    game: str
    games: int
    entrants: tuple[Entrant, ...]
    board: str | None = None
    players: int | None = None
    language: str = DEFAULT_LANGUAGE
    rules: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0
    time_limit: float | None = None
    fallback: str = DEFAULT_FALLBACK

    def setup(self, deal: int = 1) -> Setup:
        """A board that is drawn at random is drawn anew for each deal."""
        match = Match(self.board, self.players, self.language, self.rules)
        return setup_of(kit_for(self.game), match, random.Random(f"board {self.seed}-{deal}").getrandbits(32))

    def sides(self, deal: int = 1) -> tuple[str, ...]:
        """Those that are dealt, the majority first."""
        kit, setup = kit_for(self.game), self.setup(deal)
        dealt = {kit.rules.role_sides[role] for role in setup.roles}
        return tuple(side for side in sides_of(kit, setup) if side in dealt)

    def match(self, sides: Mapping[str, Entrant]) -> Match:
        return Match(
            self.board,
            self.players,
            self.language,
            self.rules,
            side_brains={side: entrant.brain for side, entrant in sides.items()},
            side_levels={side: entrant.level for side, entrant in sides.items()},
            side_personas={side: entrant.persona for side, entrant in sides.items() if entrant.persona},
            side_models={side: entrant.model for side, entrant in sides.items() if entrant.model},
            time_limit=self.time_limit or TIME_LIMIT,
            stand_in=self.fallback,
            stop_on=TROUBLES,
        )

    def settings(self) -> dict[str, Any]:
        """All that decides its games, with defaults written out, so that a file may be retyped."""
        setup = self.setup()
        is_drawn = any(self.setup(deal) != setup for deal in _SAMPLE_DEALS)
        return {
            "game": self.game,
            "board": setup.board,
            "players": len(setup.roles),
            "roles": {} if is_drawn else dict(Counter(setup.roles)),
            "rules": dict(self.rules) if is_drawn else setup.options,
            "language": self.language,
            "games": self.games,
            "seed": self.seed,
            "time_limit": self.time_limit,
            "fallback": self.fallback,
            "entrants": [{**asdict(entrant), "code": _code_of(entrant.brain)} for entrant in self.entrants],
        }


def _code_of(brain: str) -> str | None:
    """A digest of the file that holds somebody's own brain. What that file imports is not in it."""
    if not is_guest(brain):
        return None
    source = getattr(inspect.getmodule(load_brain(brain, ())), "__file__", None)
    if source is None or not Path(source).is_file():
        return None
    return hashlib.sha256(Path(source).read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]
