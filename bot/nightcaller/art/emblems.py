"""Each role's emblem, from `art/emblems/*.yaml`, and the card that bears it."""

from dataclasses import dataclass
from functools import cache

from nightcaller.art.palette import COLOURS
from nightcaller.art.shapes import disc, document, painted, placed
from nightcaller_data import ROOT, read_yaml

FALLBACK = "unknown"
"""The emblem of a role that has none."""
CARD_WIDTH, CARD_HEIGHT = 130, 160


@dataclass(frozen=True, slots=True)
class Card:
    emblem: str


@cache
def _drawings() -> dict[str, tuple[str, str]]:
    """By name, each emblem's ground colour and figure. A file is named after the colour of its emblems."""
    parts = {name: painted(part) for name, part in read_yaml("art/emblem-parts.yaml").items()}
    drawings = {}
    for path in sorted(ROOT.glob("art/emblems/*.yaml")):
        ground = COLOURS[path.stem]
        for name, figure in read_yaml(f"art/emblems/{path.name}").items():
            drawings[name] = ground, painted(figure, ground=ground, **parts)
    return drawings


def emblem_names() -> list[str]:
    return list(_drawings())


def drawn_as(role: str) -> str:
    return role if role in _drawings() else FALLBACK


def emblem_colour(role: str) -> str:
    return _drawings()[drawn_as(role)][0]


def emblem_piece(role: str) -> str:
    ground, figure = _drawings()[drawn_as(role)]
    return disc(50, 50, 50, ground) + figure


def emblem_svg(role: str) -> str:
    return document(emblem_piece(role))


def card_svg(card: Card) -> str:
    frame = painted(read_yaml("art/ornaments.yaml")["card"], ground=emblem_colour(card.emblem))
    emblem = placed(emblem_piece(card.emblem), CARD_WIDTH / 2, CARD_HEIGHT / 2, 54)
    return document(frame + emblem, CARD_WIDTH, CARD_HEIGHT)
