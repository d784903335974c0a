"""Starts the work of a table's AI seats. They think outside its queue, and their work ends with its stage."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

from nightcaller._renamed import formerly
from nightcaller.agents.discussion import confers_with
from nightcaller.engine import Form
from nightcaller.host.ai import discussion
from nightcaller.host.ai.acting import Acting
from nightcaller.host.ai.table_access import TableAccess, live_state
from nightcaller.host.services import Tasks
from nightcaller.host.session.record import Status

_TEAM_REPLIES = 3
"""In one stage."""


@formerly(follow_table="stir")
class AiSeats(Acting):
    def __init__(self, table: TableAccess) -> None:
        super().__init__(table)
        self._tasks = Tasks()
        self._step: int | None = None
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._team_replies = 0

    def follow_table(self) -> None:
        """Bring the seats' views up to date, and start whatever the open stage asks of them."""
        step = self.stage.id if self.table.session.status is Status.LIVE else None
        if step != self._step:
            self._tasks.cancel()
            self._step = step
            self._jobs = {}
            self._team_replies = 0
        self._players.follow_table()
        if not self.table.running:
            return
        for prompt in self.pending():
            if self.stage.form is Form.TALK:
                self._start("discussion", partial(discussion.run, self))
            else:
                seats = confers_with(self._rules, live_state(self.table), prompt.seat) or (prompt.seat,)
                self._start(seats, partial(self.answer_for, seats))

    def reply_in_team(self, seat: int) -> None:
        """A human has spoken to their team; one AI partner may answer."""
        if not self.table.running or self._team_replies >= _TEAM_REPLIES:
            return
        team = self._rules.team(live_state(self.table), seat)
        partners = [partner for partner in team if self.is_ai(partner)]
        if partners:
            self._team_replies += 1
            self._start("reply", partial(self.reply_to_team, partners[0], team))

    def _start(self, name: Hashable, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        job = self._jobs.get(name)
        # A job that failed is not tried again: the deadline will answer for its seats.
        if job is None or (job.done() and not job.cancelled() and not job.exception()):
            self._jobs[name] = self._tasks.spawn(work(), f"an AI seat of game {self.table.session.id}")

    async def close(self) -> None:
        await self._tasks.close()


Crew = AiSeats  # Its name in 0.1.0.
