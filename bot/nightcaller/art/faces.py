"""Faces, put together from the parts in `art/face-parts.yaml`.

A face is written as words, such as "teal tan black bob glasses smile": the colours of the ground, the skin
and the hair, and then any parts. Each language's `faces.yaml` gives one for each of its personas.
"""

import random
from functools import lru_cache

from nightcaller.art.shapes import document, painted
from nightcaller_data import pooled_yaml, read_yaml

PERSON = "person"
"""The face of every human."""

_PARTS = "art/face-parts.yaml"
_LAYERS = ("behind", "head", "features", "hair", "over")


def face_of(persona: str) -> str:
    """The face of the persona of this name. One that has none in the data gets the same one every time."""
    if face := pooled_yaml("faces.yaml").get(persona):
        return str(face)
    data, dice = read_yaml(_PARTS), random.Random(persona)
    choices = [data["grounds"], data["skins"], data["hairs"], *data["by_lot"]]
    return " ".join(dice.choice(list(words)) for words in choices)


@lru_cache(maxsize=256)
def face_piece(face: str) -> str:
    data = read_yaml(_PARTS)
    if face == PERSON:
        return painted(data[PERSON])
    ground, skin, hair, *names = face.split()
    parts = [data["base"], *(data["parts"][name] for name in names)]
    markup = "".join(part.get(layer, "") for layer in _LAYERS for part in parts)
    return painted(markup, ground=data["grounds"][ground], skin=data["skins"][skin], hair=data["hairs"][hair])


def face_svg(face: str) -> str:
    return document(face_piece(face))
