"""The picture of a table: the seats in a ring, clockwise from the top, and the votes between them."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise

from nightcaller.art.emblems import emblem_piece
from nightcaller.art.faces import face_piece
from nightcaller.art.palette import COLOURS, Tone
from nightcaller.art.shapes import disc, document, number, painted, placed
from nightcaller_data import read_yaml

WIDTH = 800
_MARGIN = 22
_SQUARENESS = 2.7
"""2 is an ellipse. A squarer ring is longer, which leaves room for larger faces."""
_INK, _CREAM, _GOLD, _RED, _MIST = (COLOURS[name] for name in ("ink", "cream", "gold", "red", "mist"))
_OTHER_VOTES = tuple(COLOURS[name] for name in ("sky", "lime", "pink", "shade", "mist"))


@dataclass(frozen=True, slots=True)
class Place:
    face: str
    out: bool = False
    just_out: bool = False
    """It went out in the news that the picture goes with."""
    role: str | None = None
    """Only if the table has been told it."""
    badge: bool = False
    won: bool = False


@dataclass(frozen=True, slots=True)
class Seating:
    places: tuple[Place, ...]
    """From seat 1 on."""
    tone: Tone = Tone.TABLE
    votes: tuple[tuple[int, int], ...] = ()
    """Each is a voter and their target."""
    totals: tuple[tuple[int, float], ...] = ()
    """Each is a seat and its votes, the most first."""


@dataclass(frozen=True, slots=True)
class _Ring:
    """Points are complex numbers."""

    height: int
    radius: float
    """Of a face."""
    points: tuple[complex, ...]
    outline: str

    @property
    def middle(self) -> complex:
        return complex(WIDTH / 2, self.height / 2)

    def inwards(self, seat: int, distance: float) -> complex:
        point = self.points[seat - 1]
        return point + (self.middle - point) / abs(self.middle - point) * distance


@cache
def _ring(seats: int) -> _Ring:
    height = min(760, max(520, 320 + 25 * seats))
    radius = min(74, max(50, 88 - 2.2 * seats))
    across, down = WIDTH / 2 - radius - _MARGIN, height / 2 - radius - _MARGIN
    curve = []
    for degree in range(721):
        sine, cosine = math.sin(math.radians(degree / 2)), math.cos(math.radians(degree / 2))
        reach = (abs(sine) ** _SQUARENESS + abs(cosine) ** _SQUARENESS) ** (-1 / _SQUARENESS)
        curve.append(complex(WIDTH / 2 + across * reach * sine, height / 2 - down * reach * cosine))
    lengths = list(accumulate((abs(b - a) for a, b in pairwise(curve)), initial=0.0))
    points = tuple(curve[bisect_left(lengths, lengths[-1] * seat / seats)] for seat in range(seats))
    return _Ring(height, radius, points, "M" + "L".join(map(_at, curve[::8])) + "Z")


def _at(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _ornament(name: str) -> str:
    return painted(read_yaml("art/ornaments.yaml")[name])


def table_svg(seating: Seating) -> str:
    ring, tone = _ring(len(seating.places)), seating.tone
    parts = [
        f'<rect width="{WIDTH}" height="{ring.height}" fill="{tone.backdrop}"/>',
        f'<path d="{ring.outline}" fill="{_INK}" stroke="{tone.colour}" stroke-width="5"/>',
    ]
    if seating.votes:
        parts.append(_votes(seating, ring))
    else:
        parts.append(placed(_ornament(tone.value), WIDTH / 2, ring.height / 2, ring.height * 0.17))
    seats = list(zip(seating.places, ring.points, strict=True))
    parts += [_portrait(place, point, ring.radius, tone) for place, point in seats]
    parts += [_marks(seat, place, point, ring.radius) for seat, (place, point) in enumerate(seats, 1)]
    return document("".join(parts), WIDTH, ring.height)


def _votes(seating: Seating, ring: _Ring) -> str:
    """Each target's votes run together in a counter, which points at it."""
    lines, counters = [], []
    for rank, (target, total) in enumerate(seating.totals):
        leads = total == seating.totals[0][1]
        colour = _RED if leads else _OTHER_VOTES[(rank - 1) % len(_OTHER_VOTES)]
        end = ring.inwards(target, ring.radius + 52)
        curves = ""
        for voter, chosen in seating.votes:
            if chosen == target:
                start, bend = ring.points[voter - 1], ring.inwards(voter, ring.radius + 110)
                curves += (
                    f"M{_at(start)}C{_at(bend)} {_at(ring.inwards(target, ring.radius + 150))} {_at(end)}"
                )
        width = 8 if leads else 6
        lines.append(f'<path d="{curves}" fill="none" stroke="{colour}" stroke-width="{width}"/>')
        counters.append(_counter(total, end, ring.inwards(target, ring.radius + 8), colour))
    return "".join([*reversed(lines), *reversed(counters)])


def _counter(total: float, middle: complex, tip: complex, colour: str) -> str:
    side = (tip - middle) / abs(tip - middle) * 27j
    height = {1: 28, 2: 22, 3: 19}.get(len(f"{total:g}"), 15)
    return (
        disc(middle.real, middle.imag, 32, _INK)
        + f'<path d="M{_at(middle + side)}L{_at(tip)}L{_at(middle - side)}Z" fill="{colour}"/>'
        + disc(middle.real, middle.imag, 28, colour)
        + number(total, middle.real, middle.imag, height, _INK)
    )


def _portrait(place: Place, point: complex, radius: float, tone: Tone) -> str:
    x, y = point.real, point.imag
    rim = tone.backdrop
    if place.won:
        rim = _GOLD
    elif place.just_out:
        rim = _RED
    parts = [disc(x, y, radius + 7, rim)]
    if place.role:
        parts.append(placed(emblem_piece(place.role), x, y, radius))
        x, y, radius = x + radius * 0.68, y + radius * 0.64, radius * 0.46
        parts.append(disc(x, y, radius + 4, _INK))
    parts.append(placed(face_piece(place.face), x, y, radius))
    if place.out:
        parts.append(placed(_ornament("just_out" if place.just_out else "out"), x, y, radius + 0.5))
    return "".join(parts)


def _marks(seat: int, place: Place, point: complex, radius: float) -> str:
    """The seat's number, and its badge."""
    x, y = point.real - radius * 0.68, point.imag + radius * 0.68
    parts = [
        disc(x, y, 27, _MIST if place.out else _CREAM, f'stroke="{_INK}" stroke-width="4"'),
        number(seat, x, y, 27 if seat < 10 else 23, _INK),
    ]
    if place.badge:
        parts.append(placed(_ornament("badge"), point.real + radius * 0.72, point.imag - radius * 0.68, 30))
    return "".join(parts)
