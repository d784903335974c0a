"""The grounds that a line cites, from the chances of their kinds and of each seat's place in them.

A false ground counts against its speaker, so only a plain one is taken as said. A doubtful one is kept too:
if the record turns out to bear it out, that is very likely what was meant.
"""

from collections.abc import Mapping, Sequence

from nightcaller.agents.talk.reading import Ground
from nightcaller.agents.talk.understanding import kinds

GROUND = "ground "
"""Begins the labels of grounds, which one classifier has beside those of acts."""

_POSSIBLE = 0.12
_POSSIBLE_SECOND = 0.04
_PLAIN = 0.3
"""For the chance of a ground's kind times that of its first seat."""
_PLAIN_SECOND = 0.25

Chances = Mapping[str, float]


def grounds_in(
    parts: Mapping[range, Chances], places: Mapping[int, Sequence[int]], seats: Mapping[int, Chances]
) -> dict[Ground, bool]:
    """Each with whether it is plain. A kind that is plain for some seat has no doubtful ones."""
    plain: dict[tuple[str, int], Ground] = {}
    doubtful: dict[str, tuple[float, Ground]] = {}
    for span, chances in parts.items():
        near = {seat: seats[seat] for seat, own in places.items() if any(place in span for place in own)}
        for label, chance in chances.items():
            if not label.startswith(GROUND) or ":" in label or chance < _POSSIBLE or not seats:
                continue
            kind = label.removeprefix(GROUND)
            fits = {seat: fit[f"{kind} first"] for seat, fit in seats.items()}
            for seat, fit in fits.items():
                ground, second_fit = _completed(kind, seat, near, chances)
                if chance * fit > _PLAIN and second_fit > _PLAIN_SECOND:
                    plain.setdefault((kind, seat), ground)
                elif _is_likeliest(seat, fits, second_fit) and chance > doubtful.get(kind, (0,))[0]:
                    doubtful[kind] = (chance, ground)
    plain_kinds = {kind for kind, _ in plain}
    hints = [ground for kind, (_, ground) in doubtful.items() if kind not in plain_kinds]
    return dict.fromkeys(plain.values(), True) | dict.fromkeys(hints, False)


def _is_likeliest(seat: int, fits: Mapping[int, float], second_fit: float) -> bool:
    """With no sign of its second party, a ground would be borne out by whatever the seat once did."""
    return fits[seat] == max(fits.values()) and second_fit > _POSSIBLE_SECOND


def _completed(kind: str, seat: int, near: Mapping[int, Chances], chances: Chances) -> tuple[Ground, float]:
    """With the likeliest second party, and the chance of that."""
    if kind not in kinds.GROUNDS_OF_TWO:
        return Ground(kind, seat), 1
    options = {
        Ground(kind, seat, other): fit[f"{kind} second"] for other, fit in near.items() if other != seat
    }
    for described in kinds.DESCRIPTIONS:
        options[Ground(kind, seat, described=described)] = chances.get(f"{GROUND}{kind}:{described}", 0)
    return max(options.items(), key=lambda option: option[1])
