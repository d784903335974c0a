"""Keeps what was worked out, for as long as what it was worked out from stays the same."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo:
    """It holds one answer for each name, and serves one notebook, which only ever grows."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def get(self, name: Hashable, source: object, work_out: Callable[..., T], *arguments: object) -> T:
        """`work_out(*arguments)`, unless it was last asked for under this name with an equal `source`."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != source:
            kept = self._kept[name] = (source, work_out(*arguments))
        answer: T = kept[1]
        return answer

    def copy(self) -> "Memo":
        """For a line of thought that must leave no trace in this one."""
        memo = Memo()
        memo._kept = dict(self._kept)
        return memo
