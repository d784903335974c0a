"""One game's beats, sent to its viewers as they come.

The table knows nothing of this. A game that nobody has opened costs nothing, and one that is watched is
worded once, however many watch. Each viewer has only a place in the list of frames, and a task of its own
that writes to it, so a slow one holds up nobody and has nothing queued for it.

Of a game with people in it, nothing here sees a secret before the end, or wakes for one. Frames have no id,
and the sign of life goes by the last frame alone.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence

from nightcaller.engine import Event
from nightcaller.engine.facts import Ended
from nightcaller.host.session.record import Session, Status
from nightcaller.host.table import Table
from nightcaller.reports.beats import Beats
from nightcaller.store.games import Person

Write = Callable[[bytes], Awaitable[None]]

SIGN_OF_LIFE_SECONDS = 20
PATIENCE_SECONDS = 20
"""For a viewer to take one write. After that it is dropped, and its page connects again."""
_GATHER_SECONDS = 0.1
"""A click that made news is answered before the news is worded."""
_BETWEEN_VIEWERS_SECONDS = 0.001
"""Viewers are woken one by one, so that a click never waits behind all of them."""
_FRAMES_A_WRITE = 20


def frame(kind: str, text: str = "") -> bytes:
    """A server-sent event. As JSON, no text can break out of its line."""
    return f"event: {kind}\ndata: {json.dumps(text, ensure_ascii=False)}\n\n".encode(errors="replace")


def people_at(session: Session) -> tuple[Person, ...]:
    """A seat stays its person's while an AI stands in, so the page is the same whenever it is opened."""
    return tuple(Person(one.name, one.user, None if one.user else one.brain) for one in session.chairs)


def beats_of(session: Session, *, secrets: bool) -> Beats:
    return Beats(session.game, session.language, people_at(session), secrets=secrets)


class Broadcast:
    def __init__(self, beats: Beats) -> None:
        self._beats = beats
        self._frames: list[bytes] = []
        self._ending: bytes | None = None
        self._viewers: list[asyncio.Event] = []

    async def follow(self, table: Table) -> None:
        """Until the table closes."""
        read = 0

        def has_news() -> bool:
            return not table.session.open or any(map(self._beats.shows, table.log[read:]))

        try:
            while True:
                status, news = table.session.status, table.log[read:]
                read += len(news)
                await self.add(news, table.log)
                if status is not Status.LIVE:
                    await self.end(status.value)
                    return
                await table.until(has_news)
                await asyncio.sleep(_GATHER_SECONDS)
        except Exception:
            await self.end("broken")
            raise

    async def add(self, news: Sequence[Event], log: Sequence[Event]) -> None:
        frames = []
        for event in filter(self._beats.shows, news):
            if isinstance(event.fact, Ended):
                self._beats.unmask(log)
            frames += [frame("beat", beat.html) for beat in self._beats.add(event)]
            await asyncio.sleep(0)
        if frames:
            self._frames += frames
            await self._wake_viewers()

    async def end(self, how: str) -> None:
        self._ending = frame("end", how)
        await self._wake_viewers()

    async def _wake_viewers(self) -> None:
        for viewer in list(self._viewers):
            viewer.set()
            await asyncio.sleep(_BETWEEN_VIEWERS_SECONDS)

    async def send(self, write: Write, has: int = 0) -> None:
        """To a viewer who has so many beats, until the end. Raises `TimeoutError` if it stops reading."""
        news = asyncio.Event()
        self._viewers.append(news)
        try:
            while True:
                news.clear()
                frames = self._frames[has : has + _FRAMES_A_WRITE]
                has += len(frames)
                if frames:
                    await _write_in_time(write, b"".join(frames))
                elif self._ending:
                    await _write_in_time(write, self._ending)
                    return
                elif not await _is_set_in_time(news):
                    await _write_in_time(write, frame("alive"))
        finally:
            self._viewers.remove(news)


async def _write_in_time(write: Write, content: bytes) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        await write(content)


async def _is_set_in_time(news: asyncio.Event) -> bool:
    try:
        async with asyncio.timeout(SIGN_OF_LIFE_SECONDS):
            return await news.wait()
    except TimeoutError:
        return False
