"""Static word vectors, from the two files that the `wordllama` package carries.

The package itself is never imported: it would configure logging, and its loader may download.
"""

import json
from collections.abc import Sequence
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


class Embedder:
    def __init__(self) -> None:
        from safetensors import safe_open

        package = distribution("wordllama")
        tokenizer = json.loads(Path(str(package.locate_file(_TOKENIZER))).read_bytes())
        self._numbers: dict[str, int] = tokenizer["model"]["vocab"]
        # The file is mapped, so only the rows that are used come into memory.
        self._file = cast(Any, safe_open(str(package.locate_file(_WEIGHTS)), "numpy"))
        self._table = self._file.get_slice("embedding.weight")
        self._pieces_of = lru_cache(maxsize=4096)(self._split)

    def pieces(self, text: str) -> list[int]:
        """A common word is one piece, and a string of random letters is many."""
        return [piece for word in text.split() for piece in self._pieces_of(word[:_LONGEST_WORD])]

    def _split(self, word: str) -> list[int]:
        """Joins neighbours, the commonest piece first. `tokenizers` does the same, but holds 30 MB for it."""
        numbers, parts = self._numbers, [_SPACE, *word]
        while True:
            pairs = enumerate(one + other for one, other in pairwise(parts))
            joins = [(numbers[pair], place) for place, pair in pairs if pair in numbers]
            if not joins:
                return [numbers[part] for part in parts if part in numbers]
            _, place = min(joins)
            parts[place : place + 2] = [parts[place] + parts[place + 1]]

    def vectors(self, texts: Sequence[str]) -> Matrix:
        """One row a text. The longer a word's vector, the more it says."""
        rows = np.zeros((len(texts), self._table.get_shape()[1]), dtype=np.float32)
        for row, text in zip(rows, texts, strict=True):
            for piece in self.pieces(text):
                row += self._table[piece]
        return rows


@cache
def embedder() -> Embedder:
    return Embedder()


def unit(vectors: Matrix) -> Matrix:
    """Each at length 1, or left at 0."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: Matrix = vectors / np.maximum(lengths, 1e-6)
    return scaled
