"""What can be done to a game. Each action names the moment it is meant for, so a stale one is refused."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Answer:
    """A seat answers its prompt."""

    step: int
    seat: int
    choice: str
    text: str | None = None
    provisional: bool = False
    """It may be retracted until the stage closes, where the rules allow that."""


@dataclass(frozen=True, slots=True)
class Retract:
    """A seat takes back its vote on an open ballot, or its provisional answers."""

    step: int
    seat: int
    prompt: str | None = None
    """The kind of prompt to go back to, if not the first."""


@dataclass(frozen=True, slots=True)
class UsePower:
    """A standing action, which needs no prompt. It names a round, since it outlasts a speaker's turn."""

    round: int
    seat: int
    choice: str


@dataclass(frozen=True, slots=True)
class Close:
    """The wait is over; whoever has not answered gets the default."""

    step: int


Action = Answer | Retract | UsePower | Close


class Refusal(Exception):
    """A request that cannot be met. The catalogues word it as `refusal-<code>`, with its details."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
