"""How fast AI seats talk: the time that a line takes to type, and the room that they leave to people."""

import asyncio

from nightcaller.agents.records import TABLE, Heard, Spoke, Understood
from nightcaller.engine import Event, Form
from nightcaller.host.ai.table_access import TableAccess, open_stage
from nightcaller.host.services import steady_time
from nightcaller.host.session import deadlines

_ORDINARY_LINE_BYTES = 80
_ACTIVE_FOR = 5
"""A person counts as active for so many times the pause `room` after their last line."""
_LONGEST_WAIT = 3
"""However lively the chat, an AI seat gets its word in after so many times that pause."""


async def type_out(table: TableAccess, text: str, began: float, haste: float = 1) -> None:
    """Take as long as the line's length calls for, and nothing else: the delay is no tell."""
    ordinary_wait = deadlines.pause(table.session, table.services.durations, "typing")
    length = len(text.encode()) / _ORDINARY_LINE_BYTES
    # From half the ordinary wait for the shortest line, to twice that wait at most.
    wait = ordinary_wait * min(2, 0.5 + length / 2) * haste
    await asyncio.sleep(max(0, began + wait - steady_time()))


class TalkPace:
    """Follows the talk at the table, so that AI seats' own lines do not bury a person's."""

    def __init__(self, table: TableAccess) -> None:
        self._table = table
        self._read = len(table.log)
        self._last_line = self._last_human_line = self._last_question = float("-inf")

    def follow_table(self) -> None:
        news = self._table.log[self._read :]
        self._read += len(news)
        for event in news:
            if event.reaches(None):
                self._note(event)

    def _note(self, event: Event) -> None:
        humans, now = self._table.session.humans(), steady_time()
        match event.fact:
            case Spoke(seat=seat, room=room) if room == TABLE:
                self._last_line = now
                if seat in humans:
                    self._last_human_line, self._last_question = now, float("-inf")
            case Heard(source="plan", statements=statements):
                if any(kind == "ask" and target in humans for kind, target, _ in statements):
                    self._last_question = now
            case Understood(seat=seat, reading=reading, answers=False) if seat not in humans:
                if any(target in humans for target in reading["to"]):
                    self._last_question = now

    async def leave_room(self) -> None:
        """Wait for the answers that are due, and in an open discussion for a person who may be typing."""
        table = self._table
        at_the_latest = steady_time() + _LONGEST_WAIT * self._room()
        while True:
            await table.until(lambda: not table.session.answer_due)
            wait = min(self._free_from(), at_the_latest) - steady_time()
            if wait <= 0:
                return
            await table.until(lambda: not self._room(), wait)

    def _room(self) -> float:
        session, stage = self._table.session, open_stage(self._table)
        ready, needed = deadlines.humans_ready(session, stage)
        if stage.form is not Form.TALK or ready >= needed:
            return 0
        return deadlines.pause(session, self._table.services.durations, "room")

    def _free_from(self) -> float:
        room = self._room()
        after_question = self._last_question + 2 * room
        if self._last_line - self._last_human_line <= _ACTIVE_FOR * room:
            return max(after_question, self._last_line + room)
        return after_question
