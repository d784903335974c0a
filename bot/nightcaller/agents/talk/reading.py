"""What a line does in a conversation: whom it is to, what it asks or offers, and on which grounds.

What it asserts about the game (claims, checks, stances, vote calls) are its `Statement`s, kept beside this.
The kinds of acts and grounds are listed in scripts/reader_lines/README.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

_SMALL_TALK = (
    *("greet", "farewell", "thanks", "sorry", "laugh", "praise", "insult"),
    *("presence", "away", "small_talk", "chatter"),
)


class Act(NamedTuple):
    kind: str
    about: tuple[int, ...] = ()
    """The seats that it is about, the main one first. "Me" is the speaker's seat."""
    topic: str | None = None
    role: str | None = None
    """A role that it names."""


class Ground(NamedTuple):
    """A fact of the game that the speaker asserts, rightly or not."""

    kind: str
    seat: int
    other: int | None = None
    described: str | None = None
    """In place of `other`: seer, fake_seer, good or wolf."""
    day: int | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    to: tuple[int, ...] = ()
    """The seats that are spoken to. With none, the line is to the table."""
    to_role: str | None = None
    """As in "witch, whom did you save?"."""
    acts: tuple[Act, ...] = ()
    grounds: tuple[Ground, ...] = ()
    follows: int | None = None
    """The line that this one leans on or answers."""
    sure: bool = True
    """False where the reader is guessing: a model may be asked, or the speaker to say it again."""
    hints: tuple[Ground, ...] = ()
    """Grounds that it may be citing. One counts only if it is true."""

    def to_data(self) -> dict[str, Any]:
        """Its lists are shared with other readings: do not change them."""
        return {
            "to": _as_lists(self.to),
            "to_role": self.to_role,
            "acts": _as_lists(self.acts),
            "grounds": _as_lists(self.grounds),
            "follows": self.follows,
            "sure": self.sure,
            "hints": _as_lists(self.hints),
        }

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Reading":
        return Reading(
            to=tuple(data["to"]),
            to_role=data["to_role"],
            acts=tuple(Act(kind, tuple(about), topic, role) for kind, about, topic, role in data["acts"]),
            grounds=tuple(Ground(*ground) for ground in data["grounds"]),
            follows=data["follows"],
            sure=data["sure"],
            hints=tuple(Ground(*ground) for ground in data["hints"]),
        )


@lru_cache(maxsize=512)
def _as_lists(items: tuple[Any, ...]) -> list[Any]:
    """As JSON gives them back. Most recur, and each live game's log holds hundreds."""
    return [_as_lists(item) if isinstance(item, tuple) else item for item in items]


def is_open_ended(reading: Reading) -> bool:
    """Whether a line asks nothing of the game, so that any friendly answer is a true one."""
    return all(act.kind in _SMALL_TALK for act in reading.acts)
