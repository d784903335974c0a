"""Stops calling a provider that is failing, and tries it again later."""

from collections.abc import Callable
from dataclasses import dataclass

FAILURES_IN_A_ROW = 3
FIRST_PAUSE = 30.0
LONGEST_PAUSE = 600.0


class Failure(Exception):
    """A call that brought no completion. It never prints the provider's words, which may quote a prompt."""

    def __init__(
        self, code: str, *, passing: bool = False, wait: float = 0, complaint: str = "", reason: str = ""
    ) -> None:
        super().__init__(code)
        self.code = code
        self.passing = passing
        """Whether the same request may well succeed in a moment."""
        self.wait = wait
        """The seconds that the provider asked for."""
        self.complaint = complaint
        """What a server said of a request that it would not take; only ever searched for parameters."""
        self.reason = reason
        """The server's own message; shown only for a test call."""


@dataclass(slots=True)
class Breaker:
    clock: Callable[[], float]
    cause: str | None = None
    """Why calls have stopped: quota, key or down."""
    _failures: int = 0
    _pause: float = 0
    _until: float = 0

    @property
    def resting(self) -> bool:
        return self.clock() < self._until

    def admit(self) -> bool:
        """Whether a call may go. After a pause one goes alone, to see whether the provider is back."""
        if self.resting:
            return False
        if self.cause:
            self._pause = min(2 * self._pause, LONGEST_PAUSE)
            self._until = self.clock() + self._pause
        return True

    def succeeded(self) -> None:
        self.cause, self._failures, self._until = None, 0, 0

    def failed(self, failure: Failure) -> None:
        self._failures += 1
        self._until = max(self._until, self.clock() + min(failure.wait, LONGEST_PAUSE))
        refused = failure.code in ("quota", "key")
        if refused or self._failures >= FAILURES_IN_A_ROW:
            if not self.cause:
                self._pause = FIRST_PAUSE
                self._until = max(self._until, self.clock() + FIRST_PAUSE)
            self.cause = failure.code if refused else "down"
