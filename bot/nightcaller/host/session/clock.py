"""A table's clock, which stands still while the players cannot be reached or their moves cannot be stored.

Deadlines are stored as readings of the system clock, but what the players are owed is the time that was
left. So the clock can be frozen, for several reasons at once, and remembers the reading at which it stopped:

    running --freeze--> frozen --thaw of the last reason--> frozen for UNSAVED alone --commit--> running

Each commit of a frozen table moves its deadlines by the difference between that reading and now, and the
reading with them, so time is given back exactly once. The difference is negative if the system clock was set
back. Since only a commit lifts UNSAVED, no clock runs before its new deadline is stored.

A jump of the system clock is a freeze for UNSAVED, and so lasts for one commit.
"""

from collections.abc import Callable

from nightcaller.host.services import steady_time

UNSAVED = "unsaved"
"""Why a table is frozen until its next commit: the database has failed, or time is still to be given back."""
_GRACE_SECONDS = 0.1
_JUMP_SECONDS = 1
"""A system clock that gains or loses more than this on the steady one has been set."""


class TableClock:
    def __init__(self, system_time: Callable[[], float]) -> None:
        self.frozen_for: frozenset[str] = frozenset()
        self.frozen_since: float | None = None
        self.earliest_due = _GRACE_SECONDS
        """After a freeze, the talk and reactions that waited go before a stage that is due to close."""
        self._system_time = system_time
        self._stopped_at: float | None = None
        """While frozen, the reading of the system clock by which the stored deadlines are right."""
        self._offset = system_time() - steady_time()

    def reading(self) -> float:
        """The time to hold the stored deadlines against."""
        if self._stopped_at is not None:
            return self._stopped_at
        return self._system_time() - self.jump()

    def time_owed(self, now: float) -> float:
        """How far the stored deadlines must move for the players to have the time that was left."""
        if self._stopped_at is not None:
            return now - self._stopped_at
        return self.jump()

    def jump(self) -> float:
        """How far the system clock has been set forward, beyond the jumps that were accepted."""
        jump = self._system_time() - steady_time() - self._offset
        return jump if abs(jump) > _JUMP_SECONDS else 0

    def accept_jump(self, jump: float) -> None:
        """Only once frozen, so that the reading from before the jump is kept."""
        self._offset += jump

    def freeze(
        self, reason: str, *, since: float | None, stopped_at: float | None, stage_began: float
    ) -> None:
        if self._stopped_at is None:
            now = self.reading()
            self.frozen_since = since or now
            # However long the trouble has gone unnoticed, a stage is owed no more than its length.
            self._stopped_at = stopped_at or max(self.frozen_since, min(stage_began, now))
        self.frozen_for |= {reason}

    def thaw(self, reason: str) -> None:
        self.frozen_for = (self.frozen_for - {reason}) | {UNSAVED}

    def note_time_given_back(self, until: float) -> None:
        self._stopped_at = until

    def note_saved(self) -> None:
        """The deadlines are stored as they should be, so the clock runs unless something else holds it."""
        self.frozen_for -= {UNSAVED}
        self.earliest_due = self._system_time() - self.jump() + _GRACE_SECONDS
        if not self.frozen_for:
            self.frozen_since = None
            self._stopped_at = None
