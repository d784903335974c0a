"""The games that are started from the page: AI seats alone, on a host of their own.

They are played without pauses. Each viewer's page sets its own pace, so pausing there stops nobody else.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from nightcaller.engine import Card, Refusal
from nightcaller.host.host import OFFLINE, Host
from nightcaller.host.messages import Delivery
from nightcaller.host.services import Services
from nightcaller.host.session.record import Session
from nightcaller.host.updates import moves
from nightcaller.reports import standings
from nightcaller.reports.casting import deal_match
from nightcaller.reports.matches import Match
from nightcaller.store import removals
from nightcaller.store.database import StoreError

GAMES_KEPT = 500
_OPERATOR = 1
_OWN_SERVER = 0


@dataclass(frozen=True, slots=True)
class Order:
    """A game that has been asked for, and that can be played."""

    game: str
    board: str
    size: int
    match: Match
    deck: Sequence[Card]


class _Nowhere:
    """The page is made from the log, so the host's messages go to nobody."""

    def __init__(self) -> None:
        self._ids = count(1)

    async def deliver(self, delivery: Delivery, doubtful: bool) -> int | None:
        return next(self._ids)


class OwnGames:
    def __init__(self, services: Services, most_games: int) -> None:
        services.durations = replace(services.durations, pauses=False)
        services.chat_days = math.inf  # No person has a line in them.
        self.services = services
        self.host = Host(services, _Nowhere())
        self.most_games = most_games

    async def resume(self) -> None:
        self.host.after_game.append(self._file_away)
        await self.host.start()
        for table in list(self.host.tables.values()):
            await table.thaw(OFFLINE)

    async def start(self, order: Order) -> str:
        """Returns the game's id. Nothing is awaited before it has its place, so two at once count as two."""
        if len(self.host.tables) >= self.most_games:
            raise Refusal("web-busy", most=self.most_games)
        channel = next(number for number in count(1) if self.host.table_in(number) is None)
        session = self.host.new_session(order.game, _OWN_SERVER, channel, _OPERATOR, order.match.language)
        session.board, session.size, session.options = order.board, order.size, dict(order.match.options)
        await self.host.open(session, lambda draft: deal_match(draft, order.match, order.deck, _OPERATOR))
        return session.id

    async def stop(self, game_id: str) -> None:
        table = self.host.tables.get(game_id)
        if table:
            await table.attempt(lambda draft: moves.stop(draft, "host"))

    async def _file_away(self, session: Session) -> None:
        # What fails now is done when the next game ends.
        with suppress(StoreError):
            await standings.settle(self.services.database, None)
            await removals.keep_only_newest(self.services.database, GAMES_KEPT)
