"""Keeps the whole bot under Discord's 50 requests a second, which discord.py does not."""

import asyncio
import heapq
from collections import deque
from enum import IntEnum
from itertools import count

REQUESTS_A_SECOND = 45


class Urgency(IntEnum):
    NEWS = 0
    """Prompts, ballots and results."""
    UPKEEP = 1
    CHATTER = 2


class Pacer:
    def __init__(self, rate: int = REQUESTS_A_SECOND) -> None:
        self._sent: deque[float] = deque(maxlen=rate)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._order = count()
        self._timer: asyncio.TimerHandle | None = None
        self.requests = 0

    async def turn(self, urgency: Urgency) -> None:
        """Wait until one more request may go. The most urgent goes first."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._order), turn))
        if self._timer is None:
            self._admit()
        await turn

    def _admit(self) -> None:
        loop, self._timer = asyncio.get_running_loop(), None
        while self._waiting:
            if len(self._sent) == self._sent.maxlen and self._sent[0] + 1 > loop.time():
                self._timer = loop.call_at(self._sent[0] + 1, self._admit)
                return
            turn = heapq.heappop(self._waiting)[2]
            if not turn.done():
                self._sent.append(loop.time())
                self.requests += 1
                turn.set_result(None)
