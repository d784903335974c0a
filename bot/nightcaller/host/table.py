"""One game in real time. Every input takes its turn, changes a draft, and is committed before it shows."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol, TypeVar

from nightcaller.engine import Event, State
from nightcaller.host import announcer, moves, timing
from nightcaller.host.crew import Crew
from nightcaller.host.draft import Draft
from nightcaller.host.messages import Letter, merge
from nightcaller.host.postman import Postman
from nightcaller.host.services import Services, Tasks
from nightcaller.host.sitting import Sitting, Status
from nightcaller.store import games
from nightcaller.store.database import StoreError

log = logging.getLogger(__name__)
T = TypeVar("T")

RETRY_SECONDS = 3
FAULTS_BEFORE_STOPPING = 3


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
        self.frozen_since = 0.0
        self._faults = 0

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
            draft = self.read()
            result = change(draft)
            announcer.bring_up_to_date(draft)
            if draft.events or draft.letters or draft.delivered or draft.sitting != self.sitting:
                await self._commit(draft)
            self.wake()
            return result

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
        return countdown.deadline or self.services.now() + countdown.length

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

    def freeze(self, reason: str, since: float | None = None) -> None:
        """Stop the clock while the players cannot be reached."""
        if not self._frozen_for:
            self.frozen_since = since or self.services.now()
        self._frozen_for.add(reason)
        self.wake()

    def is_frozen(self, reason: str) -> bool:
        return reason in self._frozen_for

    async def thaw(self, reason: str) -> None:
        if self._frozen_for == {reason} and self.sitting.open:
            lost = max(0.0, self.services.now() - self.frozen_since)

            def give_back(draft: Draft) -> None:
                draft.sitting.touched = draft.now
                moves.give_time_back(draft, lost)

            await self.attempt(give_back)
        self._frozen_for.discard(reason)
        self.wake()

    def wake(self) -> None:
        """Set the timer, and tell the AI seats and whoever waits that the table has changed."""
        self._changed.set()
        self._changed = asyncio.Event()
        due = None if self._frozen_for else timing.next_due(self.sitting, self.state, self.services.tempo)
        self._set_timer(None if due is None else due - self.services.now())
        self.crew.stir()

    def _set_timer(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if seconds is None else asyncio.get_running_loop().call_later(seconds, self._ring)

    def _ring(self) -> None:
        self._owner.tasks.spawn(self._tick(), f"the clock of game {self.sitting.id}")

    async def _tick(self) -> None:
        await self.crew.answer_if_late()
        if not await self.attempt(lambda draft: None if self._frozen_for else moves.on_time(draft)):
            self._set_timer(RETRY_SECONDS * min(1, self.services.tempo.scale))

    async def attempt(self, change: Callable[[Draft], object]) -> bool:
        """Submit a change that nobody waits for. A game that keeps failing is ended, with the reason."""
        try:
            await self.submit(change)
        except StoreError as error:
            log.error("game %s waits: %s", self.sitting.id, error)
        except Exception:
            log.exception("game %s hit a fault", self.sitting.id)
            self._faults += 1
            if self._faults >= FAULTS_BEFORE_STOPPING and self.sitting.open:
                with suppress(StoreError):
                    await self.submit(lambda draft: moves.stop(draft, "bug"))
        else:
            return True
        return False

    async def close(self) -> None:
        """Let go of the table, as the process ends. A change that is under way is seen through."""
        self.freeze("closing")
        await self.crew.close()
        async with self._queue:
            self._set_timer(None)
