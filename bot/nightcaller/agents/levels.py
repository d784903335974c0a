"""How well a table's AI seats play.

A lower level is the same brain with a casual player's limits, and no dice are put in the place of thought.
Its record of the game stays exact, so it cites no false fact. Only the weight that things have with it
changes, so the reasons that it gives are still the true ones.
"""

from dataclasses import dataclass

from nightcaller.engine import Refusal


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    memory: float = 1.0
    """The share of its weight that a detail keeps from one round to the next."""
    attention: float = 1.0
    """The share of their weight that fine points have."""
    following: float = 0.0
    """From 0 to 1, how far a seat leans on the last call, the loudest one and the crowd."""
    sway: float = 1.0
    """How many times an argument or a request counts."""
    craft: float = 1.0
    """The share of rounds in which a seat with something to hide thinks ahead."""
    nerve: float = 1.0
    """The share of games in which a pack that is left to itself dares a false seer."""
    lore: float = 1.0
    """The share of games in which a seat makes a choice as practised players do, and not as a beginner."""


GENTLE = Level(
    "gentle", memory=0.15, attention=0.15, following=1.0, sway=1.6, craft=0.0, nerve=0.15, lore=0.2
)
REGULAR = Level(
    "regular", memory=0.5, attention=0.55, following=0.6, sway=1.25, craft=0.4, nerve=0.55, lore=0.6
)
EXPERT = Level("expert")

LEVELS = {level.name: level for level in (GENTLE, REGULAR, EXPERT)}
"""The weakest first."""
DEFAULT_LEVEL = EXPERT.name


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise Refusal("bad-level", name=name[:40], levels=", ".join(LEVELS))
    return LEVELS[name]
