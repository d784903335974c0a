"""Static word vectors, from the two files that the `wordllama` package carries.

The package itself is never imported: it would configure logging, and its loader may download.
"""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

_TOKENIZER = "wordllama/tokenizers/l2_supercat_tokenizer_config.json"
_WEIGHTS = "wordllama/weights/l2_supercat_256.safetensors"


class Embedder:
    def __init__(self) -> None:
        from safetensors.numpy import load_file
        from tokenizers import Tokenizer

        package = distribution("wordllama")
        self._tokenizer: Any = Tokenizer.from_file(str(package.locate_file(_TOKENIZER))).compile()
        self._table = load_file(str(package.locate_file(_WEIGHTS)))["embedding.weight"]

    def pieces(self, word: str) -> list[int]:
        """A common word is one piece, and a string of random letters is many."""
        return list(self._tokenizer.encode(word, add_special_tokens=False).ids)

    def vectors(self, words: Sequence[str]) -> Matrix:
        """One row a word. The longer a vector, the more the word says."""
        rows = np.zeros((len(words), self._table.shape[1]), dtype=np.float32)
        for row, word in zip(rows, words, strict=True):
            self._table[self.pieces(word)].sum(axis=0, dtype=np.float32, out=row)
        return rows


@cache
def embedder() -> Embedder:
    return Embedder()


def unit(vectors: Matrix) -> Matrix:
    """Each at length 1, or left at 0."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: Matrix = vectors / np.maximum(lengths, 1e-6)
    return scaled
