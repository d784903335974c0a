"""Who plays which side of which deal.

An entrant plays all the seats of a side. A deal fixes the roles, names, words and dice, and is played once by
each pair of entrants each way round. Any further side goes round in the same way. So within a deal every
entrant plays every side, and sits in every seat, equally often, and the luck of the deal cancels.
"""

from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, slots=True)
class Fixture:
    number: int
    deal: int
    """Both count from 1."""
    entrants: tuple[int, ...]
    """For each side, the place of its entrant in the file."""


def games_in_a_deal(entrants: int) -> int:
    return entrants * (entrants - 1)


def deal_of(number: int, entrants: int) -> int:
    return (number - 1) // games_in_a_deal(entrants) + 1


def fixture(number: int, entrants: int, sides: int) -> Fixture:
    deal, place = divmod(number - 1, games_in_a_deal(entrants))
    first, second = _pairs(entrants)[place]
    gap = (second - first) % entrants
    # Further sides go to those who are not playing, as long as there are any.
    gaps = [*_turned([g for g in range(1, entrants) if g != gap], deal), *_turned([0, gap], deal)]
    others = [(first + gaps[side % entrants]) % entrants for side in range(sides - 2)]
    return Fixture(number, deal + 1, (first, second, *others))


@cache
def _pairs(entrants: int) -> list[tuple[int, int]]:
    """Each is followed by its mirror image, so that a deal which is cut short is still nearly fair."""
    pairs: dict[tuple[int, int], None] = {}
    for gap in range(1, entrants):
        for first in range(entrants):
            second = (first + gap) % entrants
            pairs |= dict.fromkeys([(first, second), (second, first)])
    return list(pairs)


def _turned(items: list[int], steps: int) -> list[int]:
    return [items[(place + steps) % len(items)] for place in range(len(items))]
