"""One game in real time.

The queue. Every input (a click, a line, a timer, an AI's decision) is a function that changes a `Draft`.
`submit` runs them one at a time. Each draft is brought up to date with what the players must be told, and
stored in one transaction. Only then does it become the table's state, and only then does the outbox get
its messages. If anything raises, the draft is dropped and nothing has happened. The database is all that is
awaited while the queue is held: AI seats think outside it.

The timer. After each change, `wake` sets the one timer for whatever is due next, and tells the AI seats.
The timer's input takes its turn like any other, so it checks again what is due.

The freeze. While the players cannot be reached or nothing can be stored, the table's clock stands still, and
afterwards they get the time back. `session.clock` has that machine.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from nightcaller._renamed import formerly
from nightcaller.engine import Event, Form, Refusal, State, view_of
from nightcaller.host.ai.seats import AiSeats
from nightcaller.host.delivery.outbox import Outbox
from nightcaller.host.screens import announcements, ballot, solo, status, tips
from nightcaller.host.services import Services, Tasks
from nightcaller.host.session import deadlines, saving, speaking
from nightcaller.host.session.clock import UNSAVED, TableClock
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.host.updates import awards, moves
from nightcaller.store import games
from nightcaller.store.database import BadChange, StoreError

log = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_SECONDS = 3
ARRIVAL_SECONDS = 10
"""How long to wait for the id of a message that has been sent."""
FAULTS_BEFORE_STOPPING = 3
_CLOSING = "closing"


class Owner(Protocol):
    services: Services
    outbox: Outbox
    tasks: Tasks

    def table_closed(self, table: "Table") -> None: ...


@formerly(ai_seats="crew", session="sitting")
class Table:
    def __init__(self, owner: Owner, session: Session, state: State | None, past: list[Event]) -> None:
        self.services = owner.services
        self.session, self.state, self.log = session, state, past
        self._public = view_of(past, None)
        self.ai_seats = AiSeats(self)
        self._owner = owner
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._clock = TableClock(lambda: self.services.now())
        self.state_when_frozen = state
        self._faults = 0

    def read(self) -> Draft:
        """The table as it stands, to look at. What is done to it is not kept."""
        session, now = self.session.copy(), self.services.now()
        return Draft(self.services, session, self.state, self.log, now, public_past=self._public)

    async def submit(self, change: Callable[[Draft], T]) -> T:
        """Apply a change in its turn. If it raises, or cannot be stored, nothing has happened."""
        task = asyncio.create_task(self._apply(change))
        # A caller that is cancelled must not leave a change stored but not shown.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _apply(self, change: Callable[[Draft], T]) -> T:
        async with self._queue:
            try:
                result = await self._change(change)
            except Exception as error:
                if not self.session.touched:
                    # Its lobby was never stored, so whatever waits behind this has no table either.
                    self.session.status = Status.STOPPED
                if _is_outage(error) and self.session.open:
                    if not self.is_frozen(UNSAVED):
                        log.error("game %s waits: %s", self.session.id, error)
                    self.freeze(UNSAVED)
                raise
            self.wake()
            return result

    async def _change(self, change: Callable[[Draft], T]) -> T:
        jump = self._clock.jump()
        if jump:
            self.freeze(UNSAVED)
            self._clock.accept_jump(jump)
        draft = self.read()
        # Reasons that are added while this is being stored are for the next change.
        frozen_for = self._clock.frozen_for
        if frozen_for and draft.session.open:
            moves.give_time_back(draft, self._clock.time_owed(draft.now))
            draft.session.touched = draft.now
        result = change(draft)
        if frozen_for == {UNSAVED} and self.frozen_since:
            moves.come_back(draft, away=abs(draft.now - self.frozen_since))
        await awards.award(draft)
        ballot.note_ai_votes(draft)
        announcements.bring_up_to_date(draft)
        tips.give(draft)
        status.keep_current(draft)
        if draft.session.solo:
            solo.fit_into_one_dm(draft)
        if draft.events or draft.session.answer_due:
            speaking.note_answer_due(draft)
        unsaved = UNSAVED in frozen_for and draft.session.open
        if unsaved or self._is_changed_by(draft):
            await self._commit(draft)
        if frozen_for:
            self._clock.note_time_given_back(draft.now)
        if unsaved:
            self._clock.note_saved()
        return result

    def _is_changed_by(self, draft: Draft) -> bool:
        return bool(draft.events or draft.deliveries or draft.delivered) or draft.session != self.session

    async def _commit(self, draft: Draft) -> None:
        session, outbox = draft.session, self._owner.outbox
        status_before = self.session.status
        session.touched = draft.now
        deliveries = saving.address_deliveries(draft, outbox.next_id)
        await games.commit(self.services.database, saving.as_change(draft, deliveries))
        self.session, self.state = session, draft.state
        self.log += draft.events
        self._public.extend(draft.events)
        if draft.cancel_deliveries:
            outbox.cancel(session.id)
        outbox.take(deliveries)
        if session.status is not status_before:
            log.info("game %s (%s) is %s", session.id, session.game, session.status.value)
            if not session.open:
                self._owner.table_closed(self)

    @property
    def clock(self) -> float:
        """The time to hold the stored deadlines against."""
        return self._clock.reading()

    @property
    def frozen_since(self) -> float | None:
        return self._clock.frozen_since

    def follow_clock(self) -> None:
        """If the system clock has been set, store the deadline anew and show it."""
        if self._clock.jump():
            self._ring()

    def deadline_of(self, step: int) -> float | None:
        """The deadline to show on a message that is being sent now."""
        countdown = self.session.countdown
        if countdown is None or countdown.step != step or self.session.hold:
            return None
        now = self.services.now()
        if countdown.deadline is None:
            return now + countdown.length
        return countdown.deadline + self._clock.time_owed(now)

    @property
    def running(self) -> bool:
        """Whether the open stage's clock is ticking."""
        session = self.session
        if session.status is not Status.LIVE or session.hold or self._clock.frozen_for:
            return False
        return session.countdown is not None and session.countdown.started is not None

    async def until(self, holds: Callable[[], object], seconds: float | None = None) -> None:
        """Wait for something to be true of the table, or for that long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    await self._changed.wait()

    async def pin_arrival(self) -> None:
        """News of the lobby or the ballot can be here long before its own id is, if that request hangs."""
        await self.until(lambda: not self._pin_is_on_its_way())

    def _pin_is_on_its_way(self) -> bool:
        pin = self.session.pin
        if pin is None or pin.message:
            return False
        return self._owner.outbox.has_to_post(self.session.id, pin.name)

    def freeze(self, reason: str, since: float | None = None, *, stopped_at: float | None = None) -> None:
        """Stop the clock while the players cannot be reached, or what they do cannot be stored.

        The time from `since` is given back, or from `stopped_at` if some of it has been already.
        """
        if not self.is_frozen(reason):
            self.state_when_frozen = self.state
        countdown = self.session.countdown
        stage_began = countdown.started if countdown and countdown.started else 0
        self._clock.freeze(reason, since=since, stopped_at=stopped_at, stage_began=stage_began)
        self.wake()

    def is_frozen(self, reason: str) -> bool:
        return reason in self._clock.frozen_for

    async def thaw(self, reason: str) -> None:
        if self.is_frozen(reason):
            self._clock.thaw(reason)
            await self._tick()

    def wake(self) -> None:
        """Set the timer, and tell the AI seats and whoever waits that the table has changed."""
        self._changed.set()
        self._changed = asyncio.Event()
        self._set_timer(self._seconds_until_due())
        try:
            self.ai_seats.follow_table()
        except Exception:
            # The change is stored by now, and the deadline will answer for the AI seats.
            log.exception("the AI seats of game %s hit a fault", self.session.id)

    def _seconds_until_due(self) -> float | None:
        if self.is_frozen(UNSAVED):
            return self._retry_seconds
        if self._clock.frozen_for:
            return None
        session, durations = self.session, self.services.durations
        moments = (
            deadlines.next_due(session, self.state, durations),
            ballot.next_due(session, self.state, durations),
            status.next_due(session, self.services),
        )
        due = min((moment for moment in moments if moment is not None), default=None)
        if due is None:
            return None
        return max(due, self._clock.earliest_due) - self.clock

    @property
    def _retry_seconds(self) -> float:
        return RETRY_SECONDS * min(1, self.services.durations.scale)

    def _set_timer(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if seconds is not None and self.session.open and not self.is_frozen(_CLOSING):
            self._timer = asyncio.get_running_loop().call_later(seconds, self._ring)

    def _ring(self) -> None:
        self._owner.tasks.spawn(self._tick(), f"the clock of game {self.session.id}")

    def _on_time(self, draft: Draft, rang: float) -> None:
        if not self._clock.frozen_for and rang >= self._clock.earliest_due:
            # The system clock may have been set back since it rang.
            moves.on_time(draft, min(rang, draft.now))

    def _goes_by_silence(self, rang: float) -> bool:
        """Whether the clock is about to take it that people have nothing more to say.

        This rests only on what everyone can see, so the wait for the front end tells nothing.
        """
        session = self.session
        if self._clock.frozen_for or session.skipping or not session.open:
            return False
        due = deadlines.next_due(session, self.state, self.services.durations)
        if due is None or due > rang:
            return False  # It rang only to bring a message up to date.
        if session.hold or session.countdown is None:
            return True
        deadline = session.countdown.deadline
        if deadline is None:
            return False
        # A ballot may end early, but until then a vote can be changed.
        stage = self.state.stage if self.state else None
        return deadline <= self.clock or (stage is not None and stage.form is Form.BALLOT)

    async def _tick(self) -> None:
        # A timer may ring early. What was not due then waits for the next, with its call on the AI seats.
        rang = self.clock
        try:
            goes_by_silence = self._goes_by_silence(rang)
            await self.ai_seats.answer_if_late()
            if goes_by_silence and self.services.hear_out:
                await self.services.hear_out(self.session.server)
            await self.submit(lambda draft: self._on_time(draft, rang))
        except Exception as error:
            if not _is_outage(error):
                self._set_timer(self._retry_seconds)
                await self._note_fault()

    async def attempt(self, change: Callable[[Draft], object]) -> bool:
        """Submit a change that nobody waits for, as soon as it can be stored. False if it was not made."""
        while True:
            try:
                await self.submit(change)
            except Refusal:
                return False
            except Exception as error:
                if not _is_outage(error):
                    await self._note_fault()
                    return False
            else:
                return True
            await asyncio.sleep(self._retry_seconds)

    async def _note_fault(self) -> None:
        """A game that keeps failing is ended, with the reason."""
        log.exception("game %s hit a fault", self.session.id)
        self._faults += 1
        if self._faults >= FAULTS_BEFORE_STOPPING:
            with suppress(Refusal, StoreError):
                await self.submit(lambda draft: moves.stop(draft, "bug"))

    def stand_still(self) -> None:
        """Stop the clock for good, as the process ends."""
        self.freeze(_CLOSING)

    async def close(self) -> None:
        """Let go of the table. A change that is under way is seen through."""
        self.stand_still()
        await self.ai_seats.close()
        async with self._queue:
            pass


def _is_outage(error: Exception) -> bool:
    return isinstance(error, StoreError) and not isinstance(error, BadChange)
