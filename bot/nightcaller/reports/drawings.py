"""A page shows the table dozens of times, so each part of a drawing goes into it once, and is referred to."""

from markupsafe import Markup

from nightcaller.art import Seating
from nightcaller.art.emblems import emblem_piece
from nightcaller.art.faces import face_piece
from nightcaller.art.table import table_layers


class Drawings:
    """Each method gives SVG `<use>` elements. The page must also get what `take_new` gives."""

    def __init__(self) -> None:
        self._uses: dict[str, str] = {}
        self._new: list[str] = []

    def face(self, face: str) -> Markup:
        return Markup(self._use(face_piece(face)))

    def emblem(self, role: str) -> Markup:
        return Markup(self._use(emblem_piece(role)))

    def table(self, seating: Seating) -> Markup:
        pieces = [face_piece(place.face) for place in seating.places]
        pieces += [emblem_piece(place.role) for place in seating.places if place.role]
        uses = []
        for layer in table_layers(seating):
            for piece in pieces:
                layer = layer.replace(piece, self._use(piece))
            uses.append(self._use(layer))
        return Markup("".join(uses))

    def take_new(self) -> Markup:
        """The parts that have been used for the first time since the last call."""
        new, self._new = self._new, []
        return Markup("".join(new))

    def _use(self, markup: str) -> str:
        if markup not in self._uses:
            name = f"d{len(self._uses)}"
            self._uses[markup] = f'<use href="#{name}"/>'
            self._new.append(f'<g id="{name}">{markup}</g>')
        return self._uses[markup]
