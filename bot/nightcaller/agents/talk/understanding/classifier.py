"""A logistic regression for each of several labels, over hashed features."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from nightcaller_data import folder_of

STEP = 1 / 4
"""Weights are kept as whole multiples of this, in one byte each."""


def hashed(features: Iterable[str]) -> NDArray[np.uint32]:
    return np.array([crc32(feature.encode()) for feature in features], dtype=np.uint32)


def scale(features: int) -> float:
    """Keeps a long line from being surer than a short one merely by its length."""
    return float(features**-0.5)


@dataclass(frozen=True, slots=True)
class Classifier:
    labels: tuple[str, ...]
    keys: NDArray[np.uint32]
    """The hashes of the features that have weights, in order."""
    starts: NDArray[np.int32]
    """Where each key's weights start, and where the last one's end. Most weights are zero, and left out."""
    columns: NDArray[np.uint8]
    """For each weight, its label's place."""
    weights: NDArray[np.int8]
    bias: NDArray[np.float32]

    def chances(self, features: Iterable[str]) -> dict[str, float]:
        keys = hashed(features)
        rows = np.searchsorted(self.keys, keys) % len(self.keys)
        known = rows[self.keys[rows] == keys]
        counts = self.starts[known + 1] - self.starts[known]
        places = np.arange(counts.sum()) + np.repeat(self.starts[known] - (counts.cumsum() - counts), counts)
        sums = np.bincount(self.columns[places], self.weights[places], len(self.labels))
        scores = (sums * STEP * scale(len(keys)) + self.bias).astype(np.float32)
        return dict(zip(self.labels, logistic(scores).tolist(), strict=True))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **asdict(self))


def logistic(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    chances: NDArray[np.float32] = (1 + np.tanh(scores / 2)) / 2
    return chances


def path_of(language: str, name: str) -> Path:
    return folder_of(language) / "reader" / f"{name}.npz"


@cache
def load(language: str, name: str) -> Classifier:
    with np.load(path_of(language, name)) as saved:
        arrays = dict(saved)
    return Classifier(tuple(arrays.pop("labels").tolist()), **arrays)
