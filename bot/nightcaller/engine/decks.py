"""The cards in a user's file, with an account of the rows that gave none."""

from collections.abc import Iterable
from dataclasses import dataclass

from nightcaller.engine.rules import Card


@dataclass(frozen=True, slots=True, order=True)
class LeftOut:
    line: int
    reason: str
    """The catalogues word it as `left-out-<reason>`."""
    row: str


class Deck(list[Card]):
    def __init__(self, cards: Iterable[Card] = ()) -> None:
        super().__init__(cards)
        self.lines: dict[Card, int] = {}
        self.left_out: list[LeftOut] = []
        self.legacy_encoding: str | None = None
