"""Sends requests to one endpoint, and learns the dialect of each of its models."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from nightcaller.llm.breaker import Failure
from nightcaller.llm.dialect import Dialect
from nightcaller.llm.ledger import Bill
from nightcaller.llm.replies import Completion
from nightcaller.llm.requests import Request, estimate_tokens
from nightcaller.llm.settings import Endpoint

if TYPE_CHECKING:
    from nightcaller.llm.connection import Connection

_MOST_DIALECTS = 12
"""Tried for one request."""

Hold = Callable[[Bill, int], Awaitable[str | None]]
"""Sets tokens aside, or names the budget that has no room for them."""


def _connect(endpoint: Endpoint) -> "Connection":
    from nightcaller.llm.connection import Connection

    try:
        return Connection(endpoint)
    except (ImportError, OSError, ValueError):
        # The HTTP client reads the environment's proxy and certificates as it is made.
        raise Failure("no-client") from None


class Sender:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._connecting: asyncio.Task[Connection] | None = None
        self._dialects: dict[str, Dialect] = {}

    def dialect(self, model: str) -> Dialect:
        return self._dialects.get(model, self._endpoint.provider.dialect)

    async def connection(self) -> "Connection":
        if self._connecting is None:
            self._connecting = asyncio.create_task(asyncio.to_thread(_connect, self._endpoint))
        return await asyncio.shield(self._connecting)

    async def close(self) -> None:
        if self._connecting:
            with suppress(Failure):
                await (await self.connection()).close()
            self._connecting = None

    async def send(self, request: Request, model: str, bill: Bill, hold: Hold | None = None) -> Completion:
        """Ask again with a larger cap for as long as thinking uses it up and the budgets allow."""
        while True:
            completion, dialect = await self._negotiate(request, model, bill)
            if not completion.ran_out_thinking(wants_json=bool(request.schema)):
                return completion
            roomier = dialect.with_room_to_think()
            if roomier is None:
                return completion
            # Remembered at once, since this question's time may run out before the next reply.
            self._dialects[model] = roomier
            if hold and await hold(bill, request.tokens + roomier.most_tokens(request)):
                return completion

    async def _negotiate(self, request: Request, model: str, bill: Bill) -> tuple[Completion, Dialect]:
        """A completion, and the first dialect in which the server took the request."""
        dialect, refused = self.dialect(model), []
        while True:
            try:
                completion = await self._call(request, model, dialect, bill)
            except Failure as failure:
                refused.append(dialect)
                other = dialect.without(failure.complaint)
                if other is None or other in refused or len(refused) == _MOST_DIALECTS:
                    raise
                dialect = other
            else:
                if refused:
                    self._dialects[model] = dialect
                return completion, dialect

    async def _call(self, request: Request, model: str, dialect: Dialect, bill: Bill) -> Completion:
        connection = await self.connection()
        bill.calls += 1
        # Charged beforehand, since a call that is cut off at its deadline may still be billed.
        bill.tokens += request.tokens
        try:
            completion = await connection.complete(model, dialect.parameters(request))
        except Failure:
            bill.tokens -= request.tokens
            raise
        reported = completion.tokens
        bill.tokens += reported - request.tokens if reported else estimate_tokens(completion.content)
        completion.note_cap(dialect.most_tokens(request))
        return completion
