"""What can happen in Undercover, beside the facts that all games share."""

from collections.abc import Sequence

from nightcaller.engine import Fact


class WordDealt(Fact, kind="dealt"):
    seat: int
    word: str | None
    """None for the blank."""


class ClueOrder(Fact, kind="clue_order"):
    seats: Sequence[int]


class Clue(Fact, kind="clue"):
    seat: int
    text: str | None


class NoClue(Fact, kind="no_clue"):
    seat: int


class Guess(Fact, kind="guess"):
    seat: int
    right: bool
    text: str | None


class NoGuess(Fact, kind="no_guess"):
    seat: int
