"""What a seat can die of at night. The names are stored, and told only after the game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

ATTACK, STAB, BULLET = "attack", "stab", "bullet"
BLOWS = frozenset({ATTACK, STAB, BULLET})
POISON, HUNT = "poison", "hunt"

# The fates. No protection stops them, and they allow no shot.
BACKLASH = "backlash"
"""Of the seat's own choice: a hunt or a bullet on an innocent, or a look at one who strikes back."""
SACRIFICE = "sacrifice"
DREAM, CHARM, GRIEF = "dream", "charm", "grief"
EXILE = "exile"

FATES = frozenset({BACKLASH, SACRIFICE, DREAM, CHARM, GRIEF})
AT_NIGHT = BLOWS | FATES | {POISON, HUNT}


class Toll(NamedTuple):
    """What a night comes to."""

    causes: Mapping[int, Sequence[str]]
    """For each seat that dies."""
    bitten: Sequence[int] = ()
    """Those who took the attack and did not die of it."""
    struck_back: Sequence[int] = ()
