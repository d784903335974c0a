"""The entries of `achievements.yaml`, and whether a seat has met one."""

from dataclasses import asdict
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from nightcaller.achievements.performance import Performance
from nightcaller.engine import Event
from nightcaller_data import read_yaml


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Deed(_Entry):
    """Events that name the seat."""

    event: str | list[str]
    """Their kind, or any of several."""
    own_key: str = Field("seat", alias="as")
    """Where their data names the seat."""
    data: dict[str, Any] = Field({}, alias="with")
    round: int | None = None
    target: Literal["quarry", "innocent"] | None = None
    """What their target was at the time."""
    target_in: str | None = None
    """`kind.key`: an event of the same round names their target there."""
    target_not_in: str | None = None
    times: int = 1

    def is_done(self, performance: Performance) -> bool:
        fitting = [event for event, quarry in performance.log if self._fits(event, quarry, performance)]
        return len(fitting) >= self.times

    def _fits(self, event: Event, quarry: frozenset[int], performance: Performance) -> bool:
        if event.kind not in _as_list(self.event) or self.round not in (None, event.round):
            return False
        if performance.seat not in _as_list(event.data.get(self.own_key)):
            return False
        if any(event.data.get(key) != value for key, value in self.data.items()):
            return False
        target = event.data.get("target")
        if self.target and (target in quarry) != (self.target == "quarry"):
            return False
        if self.target_in and target not in _named(performance, self.target_in, event.round):
            return False
        return not (self.target_not_in and target in _named(performance, self.target_not_in, event.round))


class Achievement(_Entry):
    name: str
    icon: str
    game: str | None = None
    """None for every game."""
    traits: dict[str, str | bool] = Field({}, alias="is")
    at_least: dict[str, int] = {}
    at_most: dict[str, int] = {}
    did: list[Deed] = []

    def is_met_by(self, performance: Performance) -> bool:
        traits, counts = asdict(performance.traits), asdict(performance.counts)
        return (
            all(traits[name] == value for name, value in self.traits.items())
            and all(counts[name] >= least for name, least in self.at_least.items())
            and all(counts[name] <= most for name, most in self.at_most.items())
            and all(deed.is_done(performance) for deed in self.did)
        )


@cache
def catalogue(game: str) -> tuple[Achievement, ...]:
    entries = read_yaml("achievements.yaml").items()
    known = (Achievement.model_validate({"name": name, **entry}) for name, entry in entries)
    return tuple(achievement for achievement in known if achievement.game in (None, game))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _named(performance: Performance, place: str, round: int) -> list[Any]:
    kind, key = place.split(".")
    events = [event for event, _ in performance.log if (event.kind, event.round) == (kind, round)]
    return [seat for event in events for seat in _as_list(event.data.get(key))]
