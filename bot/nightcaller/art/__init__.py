"""One visual style for both games: the palette, faces, emblems, cards and the table, as SVG.

No drawing holds text, an id or a link. So none needs a font, no player's words can get into one, and a page
may inline as many as it likes.
"""

from nightcaller.art.emblems import Card, card_svg, emblem_colour, emblem_svg
from nightcaller.art.faces import PERSON, face_of, face_svg
from nightcaller.art.palette import COLOURS, Tone
from nightcaller.art.table import Place, Seating, table_svg

__all__ = [
    "COLOURS",
    "PERSON",
    "Card",
    "Place",
    "Seating",
    "Tone",
    "card_svg",
    "emblem_colour",
    "emblem_svg",
    "face_of",
    "face_svg",
    "table_svg",
]
