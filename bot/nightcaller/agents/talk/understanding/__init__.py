"""Understands a line of talk: what it states, whom it is to, what it asks or offers, and on which grounds.

1. The game's `Ear` finds the seats and roles in the line, and its patterns hear what they can.
2. `words` makes tokens of it, and the learned `reader` guesses from those alone. It has three linear
   classifiers (`classifier`, `features`): for who is spoken to, for the acts, and for what is said of a seat.
3. `context` finds in the lines before what this one leaves out: who "you" and "he" are, and what is
   agreed with.
4. `stances` weighs the reader's suspicions, trust and vote calls against the patterns', and `meaning`
   puts it all together. Claims and checks are the patterns' alone, since a false one costs too much.

scripts/fit_reader.py fits the classifiers.
"""

from nightcaller.agents.talk.understanding.ear import (
    CHECKER,
    FOE,
    NO_SETTING,
    OTHER_ROLE,
    Ear,
    Piece,
    RoleWord,
    Setting,
)
from nightcaller.agents.talk.understanding.meaning import hear_alone, understand

__all__ = [
    "CHECKER",
    "FOE",
    "NO_SETTING",
    "OTHER_ROLE",
    "Ear",
    "Piece",
    "RoleWord",
    "Setting",
    "hear_alone",
    "understand",
]
