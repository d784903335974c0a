"""Gives the answers that AI seats owe, in real time. `agents.talk.debts` says which they are.

Each room has a job of its own, which outlives the stage. So a question that is asked as a stage ends is still
answered, and a wolf that is typing to its pack is no slower to answer the table. When the dead owe nothing,
their job is to keep a dead human company.
"""

import asyncio
from contextlib import nullcontext
from functools import partial

from nightcaller.agents import discussion
from nightcaller.agents.game_ai import Speech, answered
from nightcaller.agents.records import DEAD, TABLE, TEAM, Understood
from nightcaller.agents.talk.answers.dead import Remark, remark_due
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.debts import Debt, answer_to, debts_due, may_be_owed
from nightcaller.agents.talk.who_answers import Listeners
from nightcaller.engine import Form, powers_of
from nightcaller.engine.events import all_of
from nightcaller.host.ai.players import Players
from nightcaller.host.ai.powers import use_power
from nightcaller.host.ai.table_access import TableAccess, live_state
from nightcaller.host.ai.talk_pace import type_out
from nightcaller.host.services import Tasks, steady_time
from nightcaller.host.session import speaking
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.updates import chat
from nightcaller.llm.secrecy import secretly

_HASTE = 0.6
"""The share of the usual typing time that an answer takes, since somebody is waiting for it."""
_LEAST_SHARE = 0.25
"""With less of a model's deadline left, a call would only be cut short."""


class Answering:
    def __init__(self, table: TableAccess, players: Players) -> None:
        self._table, self._players = table, players
        self._tasks = Tasks()
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._read = 0
        self._asked_at: dict[tuple[int, int | None], float] = {}
        """By speaker and line. A private line has no number, so it goes by its speaker's latest."""

    def follow_table(self) -> None:
        table = self._table
        if table.session.status is not Status.LIVE:
            self._tasks.cancel()
            return
        news = table.log[self._read :]
        # What was asked before a restart has waited long enough.
        for line in all_of(news, Understood) if self._read else ():
            if line.answerers:
                self._asked_at[line.seat, line.ref] = steady_time()
        self._read += len(news)
        if table.session.answer_due and table.running:
            self._start(TABLE)
        if any(line.ref is None and line.answerers for line in all_of(news, Understood)):
            self._start(TEAM)
            self._start(DEAD)
        elif news and _has_dead_human(table):
            self._start(DEAD)

    def _start(self, room: str) -> None:
        if room not in self._jobs or self._jobs[room].done():
            name = f"an answer in game {self._table.session.id}"
            self._jobs[room] = self._tasks.spawn(self._answer_all(room), name)

    async def _answer_all(self, room: str) -> None:
        await self._pay_debts(room)
        while room == DEAD and await self._remark():
            await self._pay_debts(room)

    async def _remark(self) -> bool:
        """Let a dead seat say something unasked, if anything is worth it. False if nothing was."""
        table, began = self._table, steady_time()
        remark = _next_remark(table.read())
        if remark is None:
            return False
        speech = await self._players.at(remark.seat).answer(remark.cue, 0)
        await type_out(table, speech.text, began, 1)
        return await table.attempt(partial(_make, remark=remark, text=speech.text))

    async def _pay_debts(self, room: str) -> None:
        table = self._table
        while debt := _next_debt(table.read(), room):
            began = steady_time()
            speech = await self._think(debt)
            await type_out(table, speech.text, began, _HASTE)
            # A pause stops the table's talk. The rooms go on, also while the dead choose how to go on.
            await table.until(lambda: table.running or room != TABLE)
            if not await table.attempt(partial(_pay, debt=debt, speech=speech)):
                return
            if room == TEAM:
                await self._keep_word(debt.seat)

    async def _keep_word(self, seat: int) -> None:
        """A seat that has promised its team to use a power may not get the floor again today."""
        table = self._table
        if not table.running:
            return
        draft = table.read()
        powers = powers_of(draft.kit.rules, draft.game, seat)
        decision = await answered(self._players.at(seat).use_power(powers)) if powers else None
        if decision:
            await table.attempt(partial(use_power, seat=seat, decision=decision))

    async def _think(self, debt: Debt) -> Speech:
        # On a quiet bot an answer is worded at once, before anything else can be said.
        if self._table.services.requests_are_scarce():
            await self._table.services.turn_to_think()
        draft, is_public = self._table.read(), debt.line.room == TABLE
        present = discussion.at_the_table(draft.game, ()).everyone
        with nullcontext() if is_public else secretly():
            return await answer_to(debt, self._players.at(debt.seat), present, self._model_time(debt))

    def _model_time(self, debt: Debt) -> float:
        """All the answers to a line share one deadline, so a slow model builds no queue."""
        models, line = self._table.services.models, debt.line
        asked_at = self._asked_at.get((line.seat, line.ref if line.room == TABLE else None))
        if models is None or asked_at is None or debt.is_put_off:
            return 0
        # Calls wait for each other. So the pack's must not meet the table's, nor the table's the night's.
        is_night = self._table.read().stage.form is Form.SECRET
        if is_night != (line.room == TEAM):
            return 0
        seconds = min(self._players.thinking_time(), asked_at + models.deadline - steady_time())
        return seconds if seconds >= models.deadline * _LEAST_SHARE else 0

    async def close(self) -> None:
        await self._tasks.close()


def _next_debt(draft: Draft, room: str) -> Debt | None:
    if room == TABLE:
        return speaking.answer_due(draft)
    if draft.session.status is not Status.LIVE or draft.session.skipping or not may_be_owed(draft.log, room):
        return None
    for seat, chair in enumerate(draft.session.chairs, 1):
        own_room = speaking.room_of(draft, seat)
        if chair.brain and own_room and own_room[0] == room:
            for debt in debts_due(Conversation(draft.view(seat)), room, [seat]):
                return debt
    return None


def _pay(draft: Draft, debt: Debt, speech: Speech) -> None:
    """Unless the line was edited, the seat has died or night has fallen while it was typing."""
    room = debt.line.room
    due = _next_debt(draft, room)
    if due is None or (due.line.ref, due.seat, due.is_put_off) != (debt.line.ref, debt.seat, debt.is_put_off):
        return
    if room == TABLE:
        chat.speak(draft, debt.seat, speech, "answer", debt)
    else:
        chat.confide(draft, debt.seat, speech, debt)


def _next_remark(draft: Draft) -> Remark | None:
    session = draft.session
    if session.status is not Status.LIVE or session.skipping:
        return None
    gone = [seat.number for seat in draft.game.seats if seat.departed]
    room = Listeners.among(gone, session.humans())
    if not (room.ai and room.humans):
        return None
    return remark_due(draft.view(room.humans[0]), room.ai, room.humans)


def _make(draft: Draft, remark: Remark, text: str) -> None:
    """Unless somebody has spoken meanwhile, or there is fresher news."""
    due = _next_remark(draft)
    if due and (due.seat, due.cue.reading) == (remark.seat, remark.cue.reading):
        chat.confide(draft, remark.seat, Speech(text, reading=remark.cue.reading))


def _has_dead_human(table: TableAccess) -> bool:
    return any(live_state(table).seat(seat).departed for seat in table.session.humans())
