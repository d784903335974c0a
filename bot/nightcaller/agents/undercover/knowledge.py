"""What one seat knows of its word. No two personas know quite the same, and a lower level knows less."""

import random

from nightcaller.agents.brain import Seating
from nightcaller.agents.undercover.impression import Impression
from nightcaller.agents.undercover.lexicon import Lexicon

COMMON_KNOWLEDGE = 3
"""Everybody knows a word's first properties."""
UNKNOWN = 0.1
"""The share of the rest that a seat does not know of."""
CASUALLY_UNKNOWN = 0.4
"""Added for a seat that pays no attention."""


def gaps_of(seating: Seating, impression: Impression | None, lexicon: Lexicon) -> frozenset[int]:
    """The properties of its word that would not occur to it. A persona has the same gaps in every game."""
    if impression is None or impression.number is None:
        return frozenset()
    entry = lexicon.vocabulary.entries[impression.number]
    share = UNKNOWN + CASUALLY_UNKNOWN * (1 - seating.level.attention)
    dice = random.Random(f"{seating.persona.name}:{entry.word}")
    return frozenset(one for one in entry.properties[COMMON_KNOWLEDGE:] if dice.random() < share)
