"""Clues that a model wrote from bare words, without sight of the lexicon: see data/clues/."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "data/clues"


class Side(NamedTuple):
    word: str
    sentences: list[str]
    short: list[str]


def _rows(name):
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _side(row):
    word, *styles = row.split(" :: ")
    return Side(word, *([] if clues == "-" else clues.split(" | ") for clues in styles))


@cache
def clue_set(name, language):
    """Pairs of sides. `name` is tuning or test."""
    sides = list(map(_side, _rows(f"{name}-{language}")))
    return list(zip(sides[::2], sides[1::2], strict=True))


@cache
def nonsense(name, language):
    return _rows(f"{name}-nonsense-{language}")
