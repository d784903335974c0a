"""The link of a game on Discord: the public view while it is played, and for a week afterwards its replay.

What is over is read from the database each time, so whatever has been erased there is gone here too.
"""

from aiohttp import web

from nightcaller.host.host import Host
from nightcaller.host.retention import LINK_DAYS
from nightcaller.host.session.record import Session, Status
from nightcaller.host.table import Table
from nightcaller.store.solo import is_solo
from nightcaller.web.access import Links
from nightcaller.web.audience import Audience
from nightcaller.web.broadcast import people_at
from nightcaller.web.library import BOT, Library
from nightcaller.web.responses import Notice, live_page, page, redirect

PREFIX = "/watch/"
_DAY = 24 * 3600
_GONE = "gone"


def _can_be_watched(session: Session) -> bool:
    return session.status is Status.LIVE and not session.solo


class DiscordGames:
    def __init__(self, host: Host, links: Links, audience: Audience, library: Library) -> None:
        self._host, self._links, self._audience, self._library = host, links, audience, library

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get(PREFIX + "{token}", self._add_slash),
            web.get(PREFIX + "{token}/", self._page),
            web.get(PREFIX + "{token}/events", self._events, allow_head=False),
            web.get(PREFIX + "{token}/replay", self._replay),
        ]

    def path_of(self, game_id: str) -> str:
        return f"{PREFIX.lstrip('/')}{self._links.token(game_id)}/"

    def live(self) -> list[Session]:
        return [table.session for table in self._host.tables.values() if _can_be_watched(table.session)]

    def _game_id(self, request: web.Request) -> str:
        game_id = self._links.game_of(request.match_info["token"])
        if game_id is None:
            raise Notice(404, "no-link", days=LINK_DAYS)
        return game_id

    def _table(self, game_id: str) -> Table | None:
        table = self._host.tables.get(game_id)
        return table if table and _can_be_watched(table.session) else None

    async def _ending(self, game_id: str) -> str:
        """How a game without a table has ended."""
        row = await self._library.row(BOT, game_id)
        if row is None or is_solo(row.server):
            return _GONE
        if row.status == Status.LIVE:
            raise Notice(503, "starting")
        if row.updated < self._host.services.now() - LINK_DAYS * _DAY:
            return _GONE
        return Status.FINISHED.value if row.status == Status.FINISHED else Status.STOPPED.value

    async def _add_slash(self, request: web.Request) -> web.Response:
        return redirect(f"{self._links.token(self._game_id(request))}/")

    async def _page(self, request: web.Request) -> web.Response:
        table = self._table(self._game_id(request))
        if table is None:
            return await self._replay(request)
        return live_page(table.session.game, table.session.language, people_at(table.session), own=False)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        game_id = self._game_id(request)
        table = self._table(game_id)
        if table is None:
            return await self._audience.tell_the_end(request, await self._ending(game_id))
        return await self._audience.serve(request, self._audience.broadcast_of(table, secrets=False))

    async def _replay(self, request: web.Request) -> web.Response:
        game_id = self._game_id(request)
        if self._table(game_id):
            raise Notice(404, "not-over")
        ending = await self._ending(game_id)
        if ending == Status.STOPPED:
            raise Notice(410, "stopped")
        game = await self._library.finished(BOT, game_id) if ending == Status.FINISHED else None
        if game is None:
            raise Notice(404, "no-link", days=LINK_DAYS)
        return page(await self._library.replay(game))
