"""What has been spent, and whether a call still fits the budgets."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

from nightcaller.llm.settings import LlmSettings

log = logging.getLogger(__name__)


class Ledger(Protocol):
    """`day` is a UTC date such as 2026-01-31."""

    async def spent(self, game: str, server: int, day: str) -> tuple[int, int, int]:
        """The tokens of the game, of the server on that day, and of the bot on that day."""

    async def record(self, game: str, server: int, day: str, calls: int, tokens: int, fallbacks: int) -> None:
        """Add to what has been spent."""


class MemoryLedger:
    """A ledger that ends with the process."""

    def __init__(self) -> None:
        self._tokens: Counter[tuple[object, ...]] = Counter()

    async def spent(self, game: str, server: int, day: str) -> tuple[int, int, int]:
        return self._tokens["game", game], self._tokens["server", server, day], self._tokens["bot", day]

    async def record(self, game: str, server: int, day: str, calls: int, tokens: int, fallbacks: int) -> None:
        self._tokens.update({("game", game): tokens, ("server", server, day): tokens, ("bot", day): tokens})


def today() -> str:
    return datetime.now(UTC).date().isoformat()


@dataclass(eq=False, slots=True)
class Bill:
    """What one question to a model cost, with its retries."""

    game: str
    server: int
    calls: int = 0
    tokens: int = 0
    held: int = 0
    """The tokens set aside until the ledger has the bill, so that calls at one time cannot overspend."""


class Budgets:
    def __init__(self, settings: LlmSettings, ledger: Ledger) -> None:
        self._limits = {
            "game-budget": settings.llm_game_budget,
            "server-budget": settings.llm_server_budget,
            "bot-budget": settings.llm_bot_budget,
        }
        self._ledger = ledger
        self._unrecorded = MemoryLedger()
        """What the ledger failed to take, which still counts for as long as the process runs."""
        self._open: set[Bill] = set()
        self._writes: set[asyncio.Task[None]] = set()
        # A bill moves from `_open` to the ledger under this lock, so that it is counted exactly once.
        self._books = asyncio.Lock()

    async def hold(self, bill: Bill, tokens: int) -> str | None:
        """Set tokens aside for a call, or name the budget that has no room for them."""
        async with self._books:
            recorded = await self._ledger.spent(bill.game, bill.server, today())
            unrecorded = await self._unrecorded.spent(bill.game, bill.server, today())
            spent = map(sum, zip(recorded, unrecorded, strict=True))
            others = self._open - {bill}
            held = (
                sum(other.held for other in others if other.game == bill.game),
                sum(other.held for other in others if other.server == bill.server),
                sum(other.held for other in others),
            )
            for (code, limit), gone, promised in zip(self._limits.items(), spent, held, strict=True):
                if gone + promised + bill.tokens + tokens > limit:
                    return code
            bill.held = bill.tokens + tokens
            self._open.add(bill)
            return None

    def settle(self, bill: Bill, *, fell_back: bool) -> None:
        """Write a bill down in the background: a slow disk must not hold a seat past its deadline."""
        bill.held = bill.tokens
        write = asyncio.create_task(self._write(bill, fell_back))
        self._writes.add(write)
        write.add_done_callback(self._writes.discard)

    async def flush(self) -> None:
        await asyncio.gather(*self._writes)

    async def _write(self, bill: Bill, fell_back: bool) -> None:
        async with self._books:
            entry = (bill.game, bill.server, today(), bill.calls, bill.tokens, int(fell_back))
            try:
                await self._ledger.record(*entry)
            except Exception:
                log.exception("Model usage could not be recorded")
                await self._unrecorded.record(*entry)
            finally:
                self._open.discard(bill)
