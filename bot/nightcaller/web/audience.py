"""All who watch, and the broadcasts that they watch."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from nightcaller.host.services import Tasks
from nightcaller.host.table import Table
from nightcaller.web.broadcast import Broadcast, Write, beats_of, frame
from nightcaller.web.responses import Notice

_STREAM_HEADERS = {"Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no"}
_LONGEST_COUNT = 9


class Audience:
    def __init__(self, most_viewers: int) -> None:
        self.viewers = 0
        self._most_viewers = most_viewers
        self._broadcasts: dict[str, Broadcast] = {}
        self._tasks = Tasks()

    def broadcast_of(self, table: Table, *, secrets: bool) -> Broadcast:
        """It starts with a game's first viewer, and is let go of when the game is over."""
        game_id = table.session.id
        if game_id not in self._broadcasts:
            broadcast = self._broadcasts[game_id] = Broadcast(beats_of(table.session, secrets=secrets))
            following = self._tasks.spawn(broadcast.follow(table), f"the live page of game {game_id}")
            following.add_done_callback(lambda _: self._broadcasts.pop(game_id))
        return self._broadcasts[game_id]

    async def serve(self, request: web.Request, broadcast: Broadcast) -> web.StreamResponse:
        """`?has=N` leaves out the beats that a page got before it lost its connection."""
        has = request.query.get("has", "0")
        if not (has.isascii() and has.isdecimal() and len(has) <= _LONGEST_COUNT):
            raise Notice(400, "bad-request")
        return await self._stream(request, lambda write: broadcast.send(write, int(has)))

    async def tell_the_end(self, request: web.Request, how: str) -> web.StreamResponse:
        return await self._stream(request, lambda write: write(frame("end", how)))

    async def _stream(
        self, request: web.Request, send: Callable[[Write], Awaitable[None]]
    ) -> web.StreamResponse:
        response = web.StreamResponse(headers=_STREAM_HEADERS)
        if self.viewers >= self._most_viewers:
            # A page cannot read the status of a stream, so it is told in one.
            return web.Response(body=frame("full"), headers=_STREAM_HEADERS)
        self.viewers += 1
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                await send(response.write)
        except TimeoutError:
            if request.transport:
                request.transport.abort()
        finally:
            self.viewers -= 1
        return response

    async def close(self) -> None:
        await self._tasks.close()
