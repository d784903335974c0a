"""A logistic regression for each of several labels, over hashed features."""

from collections.abc import Iterable
from dataclasses import dataclass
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
    weights: NDArray[np.int8]
    """A row for each key and a column for each label."""
    bias: NDArray[np.float32]

    def chances(self, features: Iterable[str]) -> dict[str, float]:
        keys = hashed(features)
        rows = np.searchsorted(self.keys, keys) % len(self.keys)
        known = rows[self.keys[rows] == keys]
        scores = self.weights[known].sum(axis=0) * STEP * scale(len(keys)) + self.bias
        return dict(zip(self.labels, logistic(scores).tolist(), strict=True))

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path, labels=self.labels, keys=self.keys, weights=self.weights.T.copy(), bias=self.bias
        )


def logistic(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    chances: NDArray[np.float32] = (1 + np.tanh(scores / 2)) / 2
    return chances


def path_of(language: str, name: str) -> Path:
    return folder_of(language) / "reader" / f"{name}.npz"


@cache
def load(language: str, name: str) -> Classifier:
    with np.load(path_of(language, name)) as saved:
        weights = np.ascontiguousarray(saved["weights"].T)
        return Classifier(tuple(saved["labels"].tolist()), saved["keys"], weights, saved["bias"])
