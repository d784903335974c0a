"""The picture of a table: the seats in a ring, clockwise from the top, and the votes between them."""

import cmath
import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, cycle, pairwise

from nightcaller.art.emblems import FALLBACK, emblem_piece
from nightcaller.art.faces import face_piece
from nightcaller.art.palette import COLOURS, Tone
from nightcaller.art.shapes import disc, document, number, painted, placed
from nightcaller_data import read_yaml

WIDTH = 800
_MARGIN = 46
_RIM = 7
_SQUARENESS = 2.5
"""2 is an ellipse. A squarer ring is longer, which leaves room for larger faces."""
_INK, _CREAM, _GOLD, _RED, _MIST = (COLOURS[name] for name in ("ink", "cream", "gold", "red", "mist"))
_VOTE_COLOURS = tuple(COLOURS[name] for name in ("red", "sky", "gold", "lime", "pink", "cream", "mist"))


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

    def beside(self, seat: int, degrees: float) -> complex:
        """A point on the edge of a face, so far round from the middle of the table."""
        point = self.points[seat - 1]
        return point + (self.inwards(seat, self.radius) - point) * cmath.rect(1, math.radians(degrees))


@cache
def _ring(seats: int) -> _Ring:
    height = min(800, max(620, 440 + 22 * seats))
    radius = min(66, 79 - 1.75 * seats)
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
    return document("".join(table_layers(seating)), *table_size(len(seating.places)))


def table_size(seats: int) -> tuple[int, int]:
    return WIDTH, _ring(seats).height


def seat_spots(seats: int) -> list[tuple[float, float, float]]:
    """The middle and the radius of each face, for a page that writes on the picture."""
    ring = _ring(seats)
    return [(point.real, point.imag, ring.radius) for point in ring.points]


def table_layers(seating: Seating) -> list[str]:
    """The picture's parts, from the bottom up. Most are the same from one moment to the next."""
    ring, tone = _ring(len(seating.places)), seating.tone
    parts = [
        f'<rect width="{WIDTH}" height="{ring.height}" fill="{tone.backdrop}"/>',
        f'<path d="{ring.outline}" fill="{_INK}"/>',
    ]
    if seating.votes:
        parts.append(_votes(seating, ring))
    else:
        size = ring.height * 0.16
        if tone is Tone.END:
            # The faces stand inside the ring.
            size = min(size, abs(ring.inwards(1, ring.radius * 2.2) - ring.middle))
        parts.append(_put(_ornament(tone.value), ring.middle, size))
    portrait = _unmasked if tone is Tone.END else _portrait
    seats = list(enumerate(seating.places, 1))
    parts += [portrait(seat, place, ring) for seat, place in seats]
    parts += [_marks(seat, place, ring) for seat, place in seats]
    return parts


def _votes(seating: Seating, ring: _Ring) -> str:
    """The votes for one seat have one colour, and run together in an arrow. The most lie on top."""
    lines, heads = [], []
    targets = {target for target, _ in seating.totals}
    for (target, total), colour in zip(seating.totals, cycle(_VOTE_COLOURS)):
        leads = total == seating.totals[0][1]
        head = 46 if leads else 34
        tip, base = ring.inwards(target, ring.radius + 9), ring.inwards(target, ring.radius + 9 + head)
        approach = ring.inwards(target, ring.radius + 170)
        curves = ""
        for voter, chosen in seating.votes:
            if chosen == target:
                # A seat's own vote leaves beside the arrow that points at it.
                start = ring.beside(voter, 50 if voter in targets else 0)
                bend = start + ring.inwards(voter, 130) - ring.points[voter - 1]
                curves += f"M{_at(start)}C{_at(bend)} {_at(approach)} {_at(base)}"
        width = 9 if leads else 6
        lines.append(f'<path d="{curves}" fill="none" stroke="{colour}" stroke-width="{width}"/>')
        side = (tip - base) * 0.55j
        heads.append(f'<path d="M{_at(base + side)}L{_at(tip)}L{_at(base - side)}Z" fill="{colour}"/>')
    return "".join([*reversed(lines), *reversed(heads)])


def _put(piece: str, point: complex, radius: float, rim: str | None = None) -> str:
    behind = disc(point.real, point.imag, radius + _RIM, rim) if rim else ""
    return behind + placed(piece, point.real, point.imag, radius)


def _face(place: Place) -> str:
    if not place.out:
        return face_piece(place.face)
    return face_piece(place.face) + _ornament("just_out" if place.just_out else "out")


def _portrait(seat: int, place: Place, ring: _Ring) -> str:
    """During the game: the face, with the role beside it if that is known."""
    portrait = _put(_face(place), ring.points[seat - 1], ring.radius, _RED if place.just_out else _INK)
    if place.role:
        portrait += _put(emblem_piece(place.role), ring.beside(seat, -60), ring.radius * 0.52, _INK)
    return portrait


def _unmasked(seat: int, place: Place, ring: _Ring) -> str:
    """At the end: the role, with the face before it."""
    rim = _GOLD if place.won else _INK
    face = _put(_face(place), ring.inwards(seat, ring.radius * 1.5), ring.radius * 0.6)
    return _put(emblem_piece(place.role or FALLBACK), ring.points[seat - 1], ring.radius, rim) + face


def _marks(seat: int, place: Place, ring: _Ring) -> str:
    """The seat's number, on the outside where no arrow runs, and its badge."""
    point = ring.inwards(seat, -ring.radius - 8)
    parts = [
        disc(point.real, point.imag, 27, _MIST if place.out else _CREAM, f'stroke="{_INK}" stroke-width="4"'),
        number(seat, point.real, point.imag, 27 if seat < 10 else 23, _INK),
    ]
    if place.badge:
        parts.append(_put(_ornament("badge"), ring.beside(seat, 125), 28))
    return "".join(parts)
