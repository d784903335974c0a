"""Starts the work of a table's AI seats. They think outside its queue.

Their work ends with its stage, all but the answers that they owe.
"""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

from nightcaller._renamed import formerly
from nightcaller.agents.discussion import confers_with
from nightcaller.engine import Form
from nightcaller.host.ai import discussion
from nightcaller.host.ai.acting import Acting
from nightcaller.host.ai.answering import Answering
from nightcaller.host.ai.table_access import TableAccess, live_state
from nightcaller.host.services import Tasks
from nightcaller.host.session.record import Status


@formerly(follow_table="stir")
class AiSeats(Acting):
    def __init__(self, table: TableAccess) -> None:
        super().__init__(table)
        self._tasks = Tasks()
        self._step: int | None = None
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._answering = Answering(table, self._players)

    def follow_table(self) -> None:
        """Bring the seats' views up to date, and start whatever the open stage asks of them."""
        step = self.stage.id if self.table.session.status is Status.LIVE else None
        if step != self._step:
            self._tasks.cancel()
            self._step = step
            self._jobs = {}
        self._players.follow_table()
        self._pace.follow_table()
        self._answering.follow_table()
        if not self.table.running:
            return
        for prompt in self.pending():
            if self.stage.form is Form.TALK:
                self._start("discussion", partial(discussion.run, self))
            else:
                seats = confers_with(self._rules, live_state(self.table), prompt.seat) or (prompt.seat,)
                self._start(seats, partial(self.answer_for, seats))

    def _start(self, name: Hashable, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        job = self._jobs.get(name)
        # A job that failed is not tried again: the deadline will answer for its seats.
        if job is None or (job.done() and not job.cancelled() and not job.exception()):
            self._jobs[name] = self._tasks.spawn(work(), f"an AI seat of game {self.table.session.id}")

    async def close(self) -> None:
        await self._tasks.close()
        await self._answering.close()
        self._players.let_go()


Crew = AiSeats  # Its name in 0.1.0.
