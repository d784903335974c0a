"""Finds out within seconds that a shard's socket has gone silent. discord.py takes a minute or more.

Discord acknowledges a heartbeat on the socket that carries the events, in order. So the answer to one that
is sent now shows that all which the players did before now has come in. One is sent every few seconds while
the shard has tables, and whenever a table is about to act on its players' silence.

discord.py has no public way to send a heartbeat, so this file uses its socket directly.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord
from discord.gateway import DiscordWebSocket

from nightcaller.host.services import steady_time
from nightcaller_cogs.transport import NETWORK_FAULTS

_WATCH_SECONDS = 5
_ANSWER_SECONDS = 5
_SPACING_SECONDS = 0.75
"""At most 80 a minute. Discord allows a socket 120 frames."""
_POLL_SECONDS = 0.01


class Lifeline:
    def __init__(self, shard: discord.ShardInfo, time_scale: float) -> None:
        self._shard = shard
        self._spacing = _SPACING_SECONDS * min(1, time_scale)
        self._heard = steady_time()
        self._wanted = asyncio.Event()
        self._waiting: list[asyncio.Event] = []

    @property
    def _socket(self) -> DiscordWebSocket:
        return self._shard._parent.ws

    @property
    def has_heartbeat(self) -> bool:
        """False where a library has put a transport of its own in the socket's place."""
        return isinstance(self._socket, DiscordWebSocket)

    @property
    def silent_for(self) -> float:
        return steady_time() - self._heard

    async def hear_out(self) -> None:
        """Wait for the answer to the next heartbeat, or for `release`."""
        answered = asyncio.Event()
        self._waiting.append(answered)
        self._wanted.set()
        await answered.wait()

    def release(self) -> None:
        for answered in self._waiting:
            answered.set()

    async def watch(self, has_tables: Callable[[], object]) -> None:
        """Returns when a heartbeat has gone unanswered."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_WATCH_SECONDS):
                    await self._wanted.wait()
            self._wanted.clear()
            asked, asking = steady_time(), len(self._waiting)
            if has_tables() and not await self._answers():
                return
            self._heard = asked
            for _ in range(asking):
                self._waiting.pop(0).set()
            await asyncio.sleep(self._spacing)

    async def _answers(self) -> bool:
        beats = self._socket._keep_alive
        if beats is None:
            return False
        last_answer = beats._last_ack
        try:
            await self._socket.send_heartbeat(beats.beat())
        except (discord.ConnectionClosed, *NETWORK_FAULTS):
            return False
        # Counted in turns of the loop, so that a stall of our own is not taken for Discord's silence.
        for _ in range(round(_ANSWER_SECONDS / _POLL_SECONDS)):
            await asyncio.sleep(_POLL_SECONDS)
            if beats._last_ack != last_answer:
                return True
        return False

    def hang_up(self) -> None:
        """discord.py then opens another socket, and Discord replays what this one missed."""
        # A polite close would wait half a minute for an answer.
        connection = self._socket.socket._response.connection
        if connection and connection.transport:
            connection.transport.abort()
