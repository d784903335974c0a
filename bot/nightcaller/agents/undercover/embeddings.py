"""Static word vectors, from the two files that the `wordllama` package carries.

The package itself is never imported: it would configure logging, and its loader may download.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

_TOKENIZER = "wordllama/tokenizers/l2_supercat_tokenizer_config.json"
_WEIGHTS = "wordllama/weights/l2_supercat_256.safetensors"
_SPACE = "▁"
_LONGEST_WORD = 40
_AT_A_TIME = 250
_STEPS = 400
"""In a number from 0 to 1. Hardly any of a direction's 256 is over 0.3, so it fits a byte."""


class Embedder:
    def __init__(self) -> None:
        package = distribution("wordllama")
        self._numbers = _read_pieces(Path(str(package.locate_file(_TOKENIZER))))
        self._weights = Path(str(package.locate_file(_WEIGHTS)))
        with self._open_table() as table:
            self._width: int = table.get_shape()[1]
        self._pieces_of = lru_cache(maxsize=4096)(self._split)

    @contextmanager
    def _open_table(self) -> Iterator[Any]:
        """Only for a moment: if the file stayed mapped, all of its 16 MB would soon be resident."""
        from safetensors import safe_open

        with cast(Any, safe_open(str(self._weights), "numpy")) as file:
            yield file.get_slice("embedding.weight")

    def pieces(self, text: str) -> list[int]:
        """A common word is one piece, and a string of random letters is many."""
        return [piece for word in text.split() for piece in self._pieces_of(word[:_LONGEST_WORD])]

    def _split(self, word: str) -> list[int]:
        """Joins neighbours, the commonest piece first. `tokenizers` does the same, but holds 30 MB for it."""
        numbers, parts = self._numbers, [_SPACE, *word]
        never = len(numbers)
        joins = [numbers.get(one + other, never) for one, other in pairwise(parts)]
        while min(joins, default=never) < never:
            place = joins.index(min(joins))
            parts[place : place + 2] = [parts[place] + parts[place + 1]]
            del joins[place]
            for changed in (place - 1, place):
                if 0 <= changed < len(joins):
                    joins[changed] = numbers.get(parts[changed] + parts[changed + 1], never)
        return [numbers[part] for part in parts if part in numbers]

    def vectors(self, texts: Sequence[str]) -> Matrix:
        """One row a text. The longer a word's vector, the more it says."""
        rows = np.zeros((len(texts), self._width), dtype=np.float32)
        with self._open_table() as table:
            for row, text in zip(rows, texts, strict=True):
                for piece in self.pieces(text):
                    row += table[piece]
        return rows

    def directions(self, texts: Sequence[str]) -> Matrix:
        """`unit(vectors(texts))`, a few at a time, so that thousands need no more room than their result."""
        rows = np.empty((len(texts), self._width), dtype=np.float32)
        for start in range(0, len(texts), _AT_A_TIME):
            rows[start : start + _AT_A_TIME] = unit(self.vectors(texts[start : start + _AT_A_TIME]))
        return rows


class Neighbours:
    """Finds which of thousands of texts are nearest in meaning.

    It keeps their directions at a byte a number, which is a quarter of the memory and enough for a short
    list. Those on the list are then read again, and compared exactly.
    """

    def __init__(self, embedder: Embedder, texts: Sequence[str]) -> None:
        self._embedder, self._texts = embedder, texts
        self._blocks = [
            np.rint(embedder.directions(texts[start : start + _AT_A_TIME]) * _STEPS)
            .clip(-127, 127)
            .astype(np.int8)
            for start in range(0, len(texts), _AT_A_TIME)
        ]

    def nearest(self, vectors: Matrix, count: int) -> Iterator[tuple[NDArray[np.intp], Matrix]]:
        """For each vector: the places of so many texts, and how close each is, up to 1."""
        directions = unit(vectors)
        roughly = np.vstack([block.astype(np.float32) @ directions.T for block in self._blocks]).T
        for direction, row in zip(directions, roughly, strict=True):
            listed = np.argpartition(-row, 2 * count)[: 2 * count]
            closeness = self._embedder.directions([self._texts[place] for place in listed]) @ direction
            best = np.argsort(-closeness)[:count]
            yield listed[best], closeness[best]


def _read_pieces(path: Path) -> dict[str, int]:
    """Only the `vocab` object is parsed: the merges after it would take 15 MB on the way."""
    _, _, rest = path.read_bytes().partition(b'"vocab":')
    vocab, _, _ = rest.partition(b'"merges":')
    numbers: dict[str, int] = json.loads(vocab.rstrip(b", \r\n"))
    return numbers


@cache
def embedder() -> Embedder:
    return Embedder()


def unit(vectors: Matrix) -> Matrix:
    """Each at length 1, or left at 0."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: Matrix = vectors / np.maximum(lengths, 1e-6)
    return scaled
