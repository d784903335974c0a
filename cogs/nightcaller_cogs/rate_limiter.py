"""Keeps the whole bot under Discord's 50 requests a second, which discord.py does not.

News goes first. A quarter of every second is kept for it, so a burst of chatter cannot use the second up.
A channel's messages go in order, so chatter with news behind it counts as news.
"""

import asyncio
import math
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from nightcaller._renamed import formerly
from nightcaller.host.messages import Delivery

USUAL_LIMIT = 50
_SHARE_USED = 0.9
"""Requests that leave a second apart may arrive closer together."""
_SHARE_FOR_THE_REST = 0.75
_LOOK_AGAIN_SECONDS = 0.05
_BUSY_SHARE = 0.5
_BUSY_SECONDS = 30
"""About so much of the past counts towards being busy."""


class Urgency(IntEnum):
    NEWS = 0
    """Prompts, ballots and results."""
    UPKEEP = 1
    CHATTER = 2


@dataclass(frozen=True, slots=True, eq=False)
class _Turn:
    urgency: Urgency
    delivery: Delivery | None
    asked: float
    granted: asyncio.Future[None]


class _Window:
    """The requests of the last second."""

    def __init__(self, most: float) -> None:
        self._most = max(1, int(most))
        self.times: deque[float] = deque()

    def has_room(self, now: float) -> bool:
        while self.times and self.times[0] + 1 <= now:
            self.times.popleft()
        return len(self.times) < self._most


@formerly(delivery="letter")
class RateLimiter:
    def __init__(
        self, limit: int = USUAL_LIMIT, holds_up_news: Callable[[Delivery], bool] = lambda delivery: False
    ) -> None:
        self._all = _Window(limit * _SHARE_USED)
        self._rest = _Window(limit * _SHARE_USED * _SHARE_FOR_THE_REST)
        self._holds_up_news = holds_up_news
        self._busy_rate = limit * _BUSY_SHARE
        self._rate, self._rate_at = 0.0, 0.0
        self._waiting: list[_Turn] = []
        self._timer: asyncio.TimerHandle | None = None
        self._turns: Counter[Urgency] = Counter()
        self._waited = dict.fromkeys(Urgency, 0.0)
        self._longest = dict.fromkeys(Urgency, 0.0)

    @property
    def requests(self) -> int:
        return self._turns.total()

    def is_busy(self) -> bool:
        """Whether requests have lately been too scarce to spend on tidying."""
        return self._rate_now(asyncio.get_running_loop().time()) > self._busy_rate

    def _rate_now(self, now: float) -> float:
        return self._rate * math.exp((self._rate_at - now) / _BUSY_SECONDS)

    def readings(self) -> dict[str, float]:
        """How long each kind of request has waited, by the name of its metric."""
        return {
            f"nightcaller_{urgency.name.lower()}_{name}": values[urgency]
            for urgency in Urgency
            for name, values in (
                ("requests_total", self._turns),
                ("wait_seconds_total", self._waited),
                ("longest_wait_seconds", self._longest),
            )
        }

    async def turn(self, urgency: Urgency, delivery: Delivery | None = None) -> None:
        """Wait until one more request may go. Give the `delivery` if others may be queued behind it."""
        loop = asyncio.get_running_loop()
        turn = _Turn(urgency, delivery, loop.time(), loop.create_future())
        self._waiting.append(turn)
        self._admit()
        await turn.granted

    def _urgency_now(self, turn: _Turn) -> Urgency:
        return Urgency.NEWS if turn.delivery and self._holds_up_news(turn.delivery) else turn.urgency

    def _admit(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        if self._all.has_room(now):
            for turn in sorted(self._waiting, key=self._urgency_now):
                windows = [self._all] if self._urgency_now(turn) is Urgency.NEWS else [self._all, self._rest]
                if not all(window.has_room(now) for window in windows):
                    break
                self._waiting.remove(turn)
                if not turn.granted.cancelled():
                    self._grant(turn, windows, now)
        if self._waiting and self._timer is None:
            # Not only when a window opens: news may have been queued behind something that waits.
            self._timer = loop.call_later(_LOOK_AGAIN_SECONDS, self._look_again)

    def _look_again(self) -> None:
        self._timer = None
        self._admit()

    def _grant(self, turn: _Turn, windows: list[_Window], now: float) -> None:
        for window in windows:
            window.times.append(now)
        self._rate, self._rate_at = self._rate_now(now) + 1 / _BUSY_SECONDS, now
        self._turns[turn.urgency] += 1
        self._waited[turn.urgency] += now - turn.asked
        self._longest[turn.urgency] = max(self._longest[turn.urgency], now - turn.asked)
        turn.granted.set_result(None)


Pacer = RateLimiter  # Its name in 0.1.0.
