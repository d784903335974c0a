"""Puts the humans' lines that the patterns could not read to the model, in one call for the whole table."""

import asyncio

from nightcaller.agents import records
from nightcaller.agents.game_ai import Line, Need
from nightcaller.engine import EarlyEnd, Form, view_of
from nightcaller.host.ai.players import Players
from nightcaller.host.ai.table_access import TableAccess, open_stage
from nightcaller.host.services import steady_time
from nightcaller.host.session.draft import Draft
from nightcaller.llm import Model

_LINES_FROM_A_SEAT = 3
"""In one batch, so that a flood of chat cannot run up the bill."""
_SECONDS_BETWEEN_BATCHES = 30


class ModelHearing:
    def __init__(self, table: TableAccess, players: Players) -> None:
        self._table = table
        self._players = players
        self._unread: list[Line] = []
        self._last_batch = float("-inf")
        self._last_secret_stage: int | None = None
        self._one_at_a_time = asyncio.Lock()

    def note_unread(self, line: Line) -> None:
        if not self._players.model():
            return
        self._unread.append(line)
        own = [other for other in self._unread if other.seat == line.seat]
        if len(own) > _LINES_FROM_A_SEAT:
            self._unread.remove(own[0])

    async def listen(self, *, urgent: bool) -> None:
        async with self._one_at_a_time:
            stage = open_stage(self._table)
            if stage.form is Form.SECRET:
                # Only with the question that every seat gets: a later call would show that someone is awake.
                if stage.early_end is not EarlyEnd.MINIMUM or self._last_secret_stage == stage.id:
                    return
                self._last_secret_stage = stage.id
            model = self._players.model()
            is_due = bool(self._unread) and (urgent or self._has_rested())
            if model and is_due and self._players.may_call(records.TABLE, Need.UNDERSTANDING):
                await self._hear_batch(model)

    def _has_rested(self) -> bool:
        rest = _SECONDS_BETWEEN_BATCHES * self._table.services.durations.scale
        return steady_time() - self._last_batch >= rest

    async def _hear_batch(self, model: Model) -> None:
        batch = list(self._unread)
        self._last_batch = steady_time()
        kit = self._table.services.kits[self._table.session.game]
        public = view_of(self._table.log, None)
        seconds = self._players.thinking_time() / 2
        heard = await kit.ai.hear_by_model(batch, public, self._players.company(), model, seconds)
        # Not before, so that a call that is cut short by its stage's end loses no line.
        self._unread = [line for line in self._unread if line not in batch]

        def record_heard(draft: Draft) -> None:
            for line in batch:
                if heard.get(line.ref):
                    draft.record(
                        [records.heard(line.ref, draft.game.round, line.seat, heard[line.ref], "model")]
                    )

        await self._table.attempt(record_heard)
