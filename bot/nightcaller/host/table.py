"""One game in real time. Every input takes its turn, changes a draft, and is committed before it shows.

Deadlines are stored as readings of the system clock, but what the players are owed is the time that was
left. So a table can be frozen, for several reasons at once, and remembers the reading at which its clocks
stopped. Each commit of a frozen table moves its deadlines by the difference between that reading and now,
which is negative if the system clock was set back. A thaw swaps its reason for UNSAVED, which the next
commit lifts, so no clock runs before its new deadline is stored. A jump of the system clock is a freeze
that lasts for one commit.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol, TypeVar

from nightcaller._renamed import formerly
from nightcaller.engine import Event, Form, Refusal, State
from nightcaller.host.ai.seats import AiSeats
from nightcaller.host.delivery.outbox import Outbox
from nightcaller.host.messages import Delivery, merge
from nightcaller.host.screens import announcements
from nightcaller.host.services import Services, Tasks, steady_time
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.host.updates import moves
from nightcaller.store import games
from nightcaller.store.database import BadChange, StoreError

log = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_SECONDS = 3
ARRIVAL_SECONDS = 10
"""How long to wait for the id of a message that has been sent."""
FAULTS_BEFORE_STOPPING = 3
_GRACE_SECONDS = 0.1
"""After a freeze, the talk and reactions that waited go before a stage that is due to close."""
UNSAVED = "unsaved"
"""Why a table is frozen until its next commit: the database has failed, or time is still to be given back."""
_CLOSING = "closing"
_JUMP_SECONDS = 1
"""A system clock that gains or loses more than this on the steady one has been set."""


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
        self.ai_seats = AiSeats(self)
        self._owner = owner
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._frozen_for: set[str] = set()
        self.frozen_since: float | None = None
        self._stopped_at: float | None = None
        """While frozen, the reading of the system clock by which the stored deadlines are right."""
        self._clock_offset = self.services.now() - steady_time()
        self.state_when_frozen = state
        self._faults = 0
        self._thawed = 0.0

    def read(self) -> Draft:
        """The table as it stands, to look at. What is done to it is not kept."""
        return Draft(self.services, self.session.copy(), self.state, self.log, self.services.now())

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
                    if UNSAVED not in self._frozen_for:
                        log.error("game %s waits: %s", self.session.id, error)
                    self.freeze(UNSAVED)
                raise
            self.wake()
            return result

    async def _change(self, change: Callable[[Draft], T]) -> T:
        self._take_up_jump()
        draft, frozen_for = self.read(), set(self._frozen_for)
        if frozen_for and draft.session.open:
            # Every commit of a frozen table brings its clocks up to now, so time is given back exactly once.
            moves.give_time_back(draft, self._time_owed(draft.now))
            draft.session.touched = draft.now
        result = change(draft)
        if frozen_for == {UNSAVED} and self.frozen_since:
            moves.come_back(draft, abs(draft.now - self.frozen_since))
        announcements.bring_up_to_date(draft)
        unsaved = UNSAVED in frozen_for and draft.session.open
        if unsaved or draft.events or draft.deliveries or draft.delivered or draft.session != self.session:
            await self._commit(draft)
        if frozen_for:
            self._stopped_at = draft.now
        if unsaved:
            self._frozen_for.discard(UNSAVED)
            self._thawed = self.services.now() - self._jump()
        if not self._frozen_for:
            self.frozen_since = self._stopped_at = None
        return result

    def _jump(self) -> float:
        """How far the system clock has been set forward since the last change."""
        jump = self.services.now() - steady_time() - self._clock_offset
        return jump if abs(jump) > _JUMP_SECONDS else 0

    def _take_up_jump(self) -> None:
        if jump := self._jump():
            self.freeze(UNSAVED)
            self._clock_offset += jump

    def follow_clock(self) -> None:
        """If the system clock has been set, store the deadline anew and show it."""
        if self._jump():
            self._ring()

    @property
    def clock(self) -> float:
        """The time to hold the stored deadlines against."""
        if self._stopped_at is not None:
            return self._stopped_at
        return self.services.now() - self._jump()

    def _time_owed(self, now: float) -> float:
        """How far the stored deadlines must move for the players to have the time that was left."""
        return self._jump() if self._stopped_at is None else now - self._stopped_at

    async def _commit(self, draft: Draft) -> None:
        session, before = draft.session, self.session.status
        session.touched = draft.now
        deliveries = [self._stamp(draft, delivery) for delivery in merge(draft.deliveries)]
        state = draft.state.save() if draft.state and session.open else None
        people = [
            games.Person(chair.name, chair.user, chair.brain if self._played_by_ai(draft, seat) else None)
            for seat, chair in enumerate(session.chairs, 1)
            if draft.state and not session.open
        ]
        row = games.GameRow(
            *(session.id, session.game, session.server, session.channel, session.language),
            *(session.status.value, session.save(), state, draft.now),
        )
        await games.commit(
            self.services.database,
            games.Change(
                row,
                actions=draft.actions,
                first_event=len(self.log),
                events=draft.events,
                people=people,
                letters=[(delivery.id, delivery.save()) for delivery in deliveries],
                delivered=draft.delivered,
                cancel_letters=draft.cancel_deliveries,
                more=draft.more,
            ),
        )
        self.session, self.state = session, draft.state
        self.log += draft.events
        if draft.cancel_deliveries:
            self._owner.outbox.cancel(session.id)
        self._owner.outbox.take(deliveries)
        if session.status is not before:
            log.info("game %s (%s) is %s", session.id, session.game, session.status.value)
            if not session.open:
                self._owner.table_closed(self)

    @staticmethod
    def _played_by_ai(draft: Draft, seat: int) -> bool:
        """Someone who leaves after their death has still played their own game."""
        return draft.session.chair(seat).persona is not None

    def _stamp(self, draft: Draft, delivery: Delivery) -> Delivery:
        session = draft.session
        session.letters += 1
        return replace(
            delivery,
            id=self._owner.outbox.next_id(),
            nonce=f"{session.id}.{session.letters}",
            game=session.id,
            server=session.server,
            channel=session.channel,
            language=session.language,
            written=draft.now,
        )

    def deadline_of(self, step: int) -> float | None:
        """The deadline to show on a message that is being sent now."""
        countdown = self.session.countdown
        if countdown is None or countdown.step != step or self.session.hold:
            return None
        now = self.services.now()
        return countdown.deadline + self._time_owed(now) if countdown.deadline else now + countdown.length

    @property
    def running(self) -> bool:
        """Whether the open stage's clock is ticking."""
        countdown = self.session.countdown
        ticking = countdown is not None and countdown.started is not None
        return ticking and self.session.status is Status.LIVE and not (self.session.hold or self._frozen_for)

    async def until(self, holds: Callable[[], object], seconds: float | None = None) -> None:
        """Wait for something to be true of the table, or for that long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    await self._changed.wait()

    async def pin_arrival(self) -> None:
        """News of the lobby or the ballot can be here before its own id is."""
        await self.until(lambda: not self.session.pin or self.session.pin.message, ARRIVAL_SECONDS)

    def freeze(self, reason: str, since: float | None = None, *, stopped_at: float | None = None) -> None:
        """Stop the clock while the players cannot be reached, or what they do cannot be stored.

        The time from `since` is given back, or from `stopped_at` if some of it has been already.
        """
        if self._stopped_at is None:
            self.frozen_since = since or self.clock
            countdown = self.session.countdown
            # However long the trouble has gone unnoticed, a stage is owed no more than its length.
            started = countdown.started if countdown and countdown.started else 0
            self._stopped_at = stopped_at or max(self.frozen_since, min(started, self.clock))
        if reason not in self._frozen_for:
            self.state_when_frozen = self.state
        self._frozen_for.add(reason)
        self.wake()

    def is_frozen(self, reason: str) -> bool:
        return reason in self._frozen_for

    async def thaw(self, reason: str) -> None:
        if reason in self._frozen_for:
            self._frozen_for = self._frozen_for - {reason} | {UNSAVED}
            await self._tick()

    def wake(self) -> None:
        """Set the timer, and tell the AI seats and whoever waits that the table has changed."""
        self._changed.set()
        self._changed = asyncio.Event()
        if self._frozen_for:
            self._set_timer(self._retry_seconds if UNSAVED in self._frozen_for else None)
        else:
            due = deadlines.next_due(self.session, self.state, self.services.durations)
            earliest = self._thawed + _GRACE_SECONDS
            self._set_timer(None if due is None else max(due, earliest) - self.clock)
        try:
            self.ai_seats.follow_table()
        except Exception:
            # The change is stored by now, and the deadline will answer for the AI seats.
            log.exception("the AI seats of game %s hit a fault", self.session.id)

    @property
    def _retry_seconds(self) -> float:
        return RETRY_SECONDS * min(1, self.services.durations.scale)

    def _set_timer(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if seconds is not None and self.session.open and _CLOSING not in self._frozen_for:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._ring)

    def _ring(self) -> None:
        self._owner.tasks.spawn(self._tick(), f"the clock of game {self.session.id}")

    def _on_time(self, draft: Draft, rang: float) -> None:
        if not self._frozen_for and rang >= self._thawed + _GRACE_SECONDS:
            # The system clock may have been set back since it rang.
            moves.on_time(draft, min(rang, draft.now))

    def _goes_by_silence(self) -> bool:
        """Whether the clock is about to take it that people have nothing more to say.

        This rests only on what everyone can see, so the wait for the front end tells nothing.
        """
        session = self.session
        if self._frozen_for or session.skipping or not session.open:
            return False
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
        rang, goes_by_silence = self.clock, self._goes_by_silence()
        await self.ai_seats.answer_if_late()
        if goes_by_silence and self.services.hear_out:
            await self.services.hear_out(self.session.server)
        try:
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
