"""The word pairs that come with the game, by theme and difficulty."""

import csv
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from nightcaller.engine import Card
from nightcaller_data import ROOT, local_file

ANY = "any"
THEMES = (
    *("food", "animals", "nature", "home", "clothes", "body", "people", "places"),
    *("travel", "sports", "arts", "school", "tech", "stories", "life"),
)
DIFFICULTIES = ("easy", "medium", "hard")
"""How hard the two words are to tell apart."""


class Pair(NamedTuple):
    card: Card
    theme: str
    difficulty: str


@cache
def built_in(language: str) -> tuple[Pair, ...]:
    pairs = []
    for path in sorted((ROOT / local_file(language, "undercover/pairs")).glob("*.csv")):
        for one, other, difficulty in csv.reader(path.read_text(encoding="utf-8").splitlines()):
            pairs.append(Pair((one, other), path.stem, difficulty))
    return tuple(pairs)


@cache
def cards(language: str, theme: str, difficulty: str) -> Sequence[Card]:
    """A language that has no such pairs gives what comes nearest: the theme's, or else all."""
    pairs = built_in(language)
    themed = [pair for pair in pairs if pair.theme == theme] or pairs
    chosen = [pair for pair in themed if pair.difficulty == difficulty] or themed
    return tuple(pair.card for pair in chosen)
