"""A cap on concurrent calls, under which a busy server cannot starve a quiet one."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class FairGate:
    """A free place goes to the waiting server that holds the fewest; among equals, in turn."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._holding: Counter[int] = Counter()
        self._waiting: dict[int, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def place(self, server: int) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(server, deque()).append(turn)
        self._admit()
        try:
            await turn
            yield
        finally:
            if not turn.cancelled():
                self._holding -= Counter([server])
                self._admit()

    def _admit(self) -> None:
        while self._waiting and self._holding.total() < self._places:
            server = min(self._waiting, key=self._holding.__getitem__)
            queue = self._waiting.pop(server)
            turn = queue.popleft()
            if queue:
                self._waiting[server] = queue
            if not turn.cancelled():
                self._holding[server] += 1
                turn.set_result(None)
