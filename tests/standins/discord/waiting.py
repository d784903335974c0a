"""Waiting for a condition without polling."""

import asyncio


class Signal:
    """Fired whenever something that a waiter may care about has changed."""

    def __init__(self):
        self._event = asyncio.Event()

    def fire(self):
        self._event.set()
        self._event.clear()

    async def until(self, check, timeout):
        """Return the first true value of `check()`, or raise TimeoutError."""
        try:
            async with asyncio.timeout(timeout):
                while not (found := check()):
                    await self._event.wait()
        except TimeoutError:
            # On a busy machine the change and the timeout can fall in one turn of the loop.
            if not (found := check()):
                raise
        return found
