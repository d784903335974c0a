"""Typed access to what the rules keep in `State.memory` and `Seat.marks`, which are stored as plain JSON."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Store:
    """A window on one such dict. A subclass lists its keys as `Key` attributes."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.values = values


class Key(Generic[T]):
    """One key, called as its attribute is. Renaming it changes the stored format."""

    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type[Store], name: str) -> None:
        self._name = name

    def __get__(self, store: Store, owner: type[Store]) -> T:
        value: T = store.values.get(self._name, self._default)
        return value

    def __set__(self, store: Store, value: T) -> None:
        store.values[self._name] = value
