"""One game in real time. Every input takes its turn, changes a draft, and is committed before it shows."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol, TypeVar

from nightcaller.engine import Event, Refusal, State
from nightcaller.host import announcer, moves, timing
from nightcaller.host.crew import Crew
from nightcaller.host.draft import Draft
from nightcaller.host.messages import Letter, merge
from nightcaller.host.postman import Postman
from nightcaller.host.services import Services, Tasks
from nightcaller.host.sitting import Sitting, Status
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


class Owner(Protocol):
    services: Services
    postman: Postman
    tasks: Tasks

    def table_closed(self, table: "Table") -> None: ...


class Table:
    def __init__(self, owner: Owner, sitting: Sitting, state: State | None, past: list[Event]) -> None:
        self.services = owner.services
        self.sitting, self.state, self.log = sitting, state, past
        self.crew = Crew(self)
        self._owner = owner
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._frozen_for: set[str] = set()
        self.frozen_since: float | None = None
        self.state_when_frozen = state
        self._faults = 0
        self._thawed = 0.0

    def read(self) -> Draft:
        """The table as it stands, to look at. What is done to it is not kept."""
        return Draft(self.services, self.sitting.copy(), self.state, self.log, self.services.now())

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
                if not self.sitting.touched:
                    # Its lobby was never stored, so whatever waits behind this has no table either.
                    self.sitting.status = Status.STOPPED
                if _is_outage(error) and self.sitting.open:
                    if UNSAVED not in self._frozen_for:
                        log.error("game %s waits: %s", self.sitting.id, error)
                    self.freeze(UNSAVED)
                raise
            self.wake()
            return result

    async def _change(self, change: Callable[[Draft], T]) -> T:
        draft, frozen_for = self.read(), set(self._frozen_for)
        if frozen_for and draft.sitting.open:
            # Every commit of a frozen table brings its clocks up to now, so time is given back exactly once.
            moves.give_time_back(draft, self._time_owed(draft.now))
            draft.sitting.touched = draft.now
        result = change(draft)
        if frozen_for == {UNSAVED} and self.frozen_since:
            moves.come_back(draft, draft.now - self.frozen_since)
        announcer.bring_up_to_date(draft)
        unsaved = UNSAVED in frozen_for and draft.sitting.open
        if unsaved or draft.events or draft.letters or draft.delivered or draft.sitting != self.sitting:
            await self._commit(draft)
        if unsaved:
            self._frozen_for.discard(UNSAVED)
            self._thawed = self.services.now()
            self.frozen_since = self.frozen_since if self._frozen_for else None
        return result

    def _time_owed(self, now: float) -> float:
        """How long the clocks have stood still since they were last stored."""
        if self.frozen_since is None:
            return 0
        return max(0, now - max(self.frozen_since, self.sitting.touched))

    async def _commit(self, draft: Draft) -> None:
        sitting, before = draft.sitting, self.sitting.status
        sitting.touched = draft.now
        letters = [self._stamp(draft, letter) for letter in merge(draft.letters)]
        state = draft.state.save() if draft.state and sitting.open else None
        people = [
            games.Person(chair.name, chair.user, chair.brain if self._played_by_ai(draft, seat) else None)
            for seat, chair in enumerate(sitting.chairs, 1)
            if draft.state and not sitting.open
        ]
        row = games.GameRow(
            *(sitting.id, sitting.game, sitting.server, sitting.channel, sitting.language),
            *(sitting.status.value, sitting.save(), state, draft.now),
        )
        await games.commit(
            self.services.database,
            games.Change(
                row,
                actions=draft.actions,
                first_event=len(self.log),
                events=draft.events,
                people=people,
                letters=[(letter.id, letter.save()) for letter in letters],
                delivered=draft.delivered,
                cancel_letters=draft.cancel_letters,
                more=draft.more,
            ),
        )
        self.sitting, self.state = sitting, draft.state
        self.log += draft.events
        if draft.cancel_letters:
            self._owner.postman.cancel(sitting.id)
        self._owner.postman.take(letters)
        if sitting.status is not before:
            log.info("game %s (%s) is %s", sitting.id, sitting.game, sitting.status.value)
            if not sitting.open:
                self._owner.table_closed(self)

    @staticmethod
    def _played_by_ai(draft: Draft, seat: int) -> bool:
        """Someone who leaves after their death has still played their own game."""
        return draft.sitting.chair(seat).persona is not None

    def _stamp(self, draft: Draft, letter: Letter) -> Letter:
        sitting = draft.sitting
        sitting.letters += 1
        return replace(
            letter,
            id=self._owner.postman.next_id(),
            nonce=f"{sitting.id}.{sitting.letters}",
            game=sitting.id,
            server=sitting.server,
            channel=sitting.channel,
            language=sitting.language,
            written=draft.now,
        )

    def deadline_of(self, step: int) -> float | None:
        """The deadline to show on a message that is being sent now."""
        countdown = self.sitting.countdown
        if countdown is None or countdown.step != step or self.sitting.hold:
            return None
        now = self.services.now()
        return countdown.deadline + self._time_owed(now) if countdown.deadline else now + countdown.length

    @property
    def running(self) -> bool:
        """Whether the open stage's clock is ticking."""
        countdown = self.sitting.countdown
        ticking = countdown is not None and countdown.started is not None
        return ticking and self.sitting.status is Status.LIVE and not (self.sitting.hold or self._frozen_for)

    async def until(self, holds: Callable[[], object], seconds: float | None = None) -> None:
        """Wait for something to be true of the table, or for that long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not holds():
                    await self._changed.wait()

    async def pin_arrival(self) -> None:
        """News of the lobby or the ballot can be here before its own id is."""
        await self.until(lambda: not self.sitting.pin or self.sitting.pin.message, ARRIVAL_SECONDS)

    def freeze(self, reason: str, since: float | None = None) -> None:
        """Stop the clock while the players cannot be reached, or what they do cannot be stored."""
        self.frozen_since = self.frozen_since or since or self.services.now()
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
            due = timing.next_due(self.sitting, self.state, self.services.tempo)
            earliest = self._thawed + _GRACE_SECONDS
            self._set_timer(None if due is None else max(due, earliest) - self.services.now())
        try:
            self.crew.stir()
        except Exception:
            # The change is stored by now, and the deadline will answer for the AI seats.
            log.exception("the AI seats of game %s hit a fault", self.sitting.id)

    @property
    def _retry_seconds(self) -> float:
        return RETRY_SECONDS * min(1, self.services.tempo.scale)

    def _set_timer(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if seconds is not None and self.sitting.open and _CLOSING not in self._frozen_for:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._ring)

    def _ring(self) -> None:
        self._owner.tasks.spawn(self._tick(), f"the clock of game {self.sitting.id}")

    def _may_ring(self, rang: float) -> bool:
        return not self._frozen_for and rang >= self._thawed + _GRACE_SECONDS

    async def _tick(self) -> None:
        # A timer may ring early. What was not due then waits for the next, with its call on the AI seats.
        rang = self.services.now()
        await self.crew.answer_if_late()
        try:
            await self.submit(lambda draft: moves.on_time(draft, rang) if self._may_ring(rang) else None)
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
        log.exception("game %s hit a fault", self.sitting.id)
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
        await self.crew.close()
        async with self._queue:
            pass


def _is_outage(error: Exception) -> bool:
    return isinstance(error, StoreError) and not isinstance(error, BadChange)
