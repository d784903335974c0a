"""The flags that say who plays, which `simulate` and `play` share."""

import math
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from nightcaller.agents.brain import Persona
from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.guest import TIME_LIMIT
from nightcaller.agents.personas import personas
from nightcaller.cli.settings import read_settings
from nightcaller.cli.wiring import own_personas
from nightcaller.errors import UserError
from nightcaller.reports.matches import Match

Repeated = Annotated[tuple[str, ...], Parameter(negative=(), consume_multiple=True, show_default=False)]


@dataclass(frozen=True, slots=True)
class BrainFlags:
    brain: str
    village: str | None = None
    wolves: str | None = None
    side: Sequence[str] = ()
    seat: Sequence[str] = ()
    level: Sequence[str] = ()
    persona: Sequence[str] = ()
    time_limit: float = TIME_LIMIT

    def seated_at(self, match: Match) -> Match:
        if not (math.isfinite(self.time_limit) and self.time_limit > 0):
            raise UserError(f"--time-limit must be a number of seconds above 0, not {self.time_limit:g}.")
        sides = {"village": self.village, "wolves": self.wolves}
        match = replace(
            match,
            brain=self.brain,
            side_brains=_pairs("--side", "SIDE=BRAIN", self.side) | {s: b for s, b in sides.items() if b},
            seat_brains=_seat_brains(self.seat),
            personas=_named(self.persona, match.language),
            time_limit=self.time_limit,
        )
        return _at_levels(match, self.level)


def find_own_brains() -> None:
    """An installed command, unlike `python -m`, does not look in the working folder."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))


def model_brain_in(match: Match) -> str | None:
    return min(match.brains.intersection(MODEL_BRAINS), default=None)


def lacks_a_model(brain: str) -> UserError:
    """Without a provider it would play as `rules`, and the game would bear the wrong name."""
    return UserError(f"The brain {brain} needs a model: set LLM_PROVIDER, or a provider's API key.")


def _pairs(flag: str, form: str, given: Iterable[str]) -> dict[str, str]:
    pairs = {}
    for item in given:
        name, _, value = map(str.strip, item.partition("="))
        if not (name and value):
            raise UserError(f"{flag} takes {form}, not {item!r}.")
        pairs[name] = value
    return pairs


def _seat_brains(given: Iterable[str]) -> dict[int, str]:
    pairs = _pairs("--seat", "N=BRAIN", given)
    for number in pairs:
        if not number.isdecimal():
            raise UserError(f"--seat takes a seat's number, not {number!r}.")
    return {int(number): brain for number, brain in pairs.items()}


def _at_levels(match: Match, given: Sequence[str]) -> Match:
    for level in given:
        if "=" not in level:
            match = replace(match, level=level)
    pairs = _pairs("--level", "LEVEL, SIDE=LEVEL or N=LEVEL", (item for item in given if "=" in item))
    sides = {name: level for name, level in pairs.items() if not name.isdecimal()}
    seats = {int(name): level for name, level in pairs.items() if name.isdecimal()}
    return replace(match, side_levels=sides, seat_levels=seats)


def _named(names: Sequence[str], language: str) -> tuple[Persona, ...]:
    if not names:
        return ()
    known = (*personas(language), *own_personas(read_settings()))
    by_name = {persona.name.casefold(): persona for persona in known}
    for name in names:
        if name.casefold() not in by_name:
            raise UserError(f"There is no persona {name!r}: choose from {', '.join(p.name for p in known)}.")
    return tuple(dict.fromkeys(by_name[name.casefold()] for name in names))
