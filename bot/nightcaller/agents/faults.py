"""What a brain did wrong, so that whoever runs the game can count it or show it."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass

FAILED, ILLEGAL, LATE = "failed", "illegal", "late"
_LONGEST_ANSWER = 300


@dataclass(frozen=True, slots=True)
class Fault:
    brain: str
    kind: str
    """`FAILED`, `ILLEGAL` or `LATE`."""
    what: str
    """Such as "raised KeyError". It is safe to log during a game."""
    details: str = ""
    """A traceback, or the answer. It may tell a role, so it is shown only where no person plays."""

    @property
    def warning(self) -> str:
        return f"The brain {self.brain} {self.what}; a fallback answered for it"


OnFault = Callable[[Fault], None]


def raised(brain: str, error: BaseException) -> Fault:
    # The first frame is the one that caught it.
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    details = "".join(traceback.format_exception(type(error), error, frames))
    return Fault(brain, FAILED, f"raised {type(error).__name__}", details)


def illegal(brain: str, answer: object, wanted: str = "") -> Fault:
    details = f"It answered {repr(answer)[:_LONGEST_ANSWER]}. {wanted}"
    return Fault(brain, ILLEGAL, "gave an illegal answer", details.strip())
