"""What the first page links to: the page's own games, replays, reports and tournaments."""

import asyncio
import json
from collections.abc import Callable
from functools import partial

from aiohttp import web

from nightcaller.host.session.record import Status
from nightcaller.reports.beats import Beats
from nightcaller.reports.metrics import game_report
from nightcaller.reports.overview import overview_page
from nightcaller.reports.replay import replay_page
from nightcaller.reports.tournament.folder import Folder
from nightcaller.reports.tournament.page import tournament_page
from nightcaller.store.archive import FinishedGame
from nightcaller.store.solo import is_solo
from nightcaller.web.audience import Audience
from nightcaller.web.broadcast import Broadcast, people_at
from nightcaller.web.library import OWN, Library, Shelved, from_files, report_in
from nightcaller.web.own_games import OwnGames
from nightcaller.web.responses import Notice, live_page, page, redirect, words_for


async def _folder(request: web.Request, find: Callable[[], list[Shelved]]) -> Shelved:
    for folder in await asyncio.to_thread(find):
        if folder.key == request.match_info["key"]:
            return folder
    raise Notice(404, "not-found")


class OperatorPages:
    def __init__(self, own: OwnGames, audience: Audience, library: Library) -> None:
        self._own, self._audience, self._library = own, audience, library

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/games/{id}/", self._page),
            web.get("/games/{id}/events", self._events, allow_head=False),
            web.post("/games/{id}/stop", self._stop),
            web.get("/games/{id}/replay", self._replay),
            web.get("/games/{id}/report.json", self._game_report),
            web.get("/reports/{key}", self._overview),
            web.get("/tournaments/{key}/", self._tournament),
            web.get("/tournaments/{key}/replay", self._tournament_game),
        ]

    async def _page(self, request: web.Request) -> web.Response:
        game_id = request.match_info["id"]
        table = self._own.host.tables.get(game_id)
        if table:
            return live_page(table.session.game, table.session.language, people_at(table.session), own=True)
        game = await self._library.finished(OWN, game_id)
        if game:
            return live_page(game.game, game.language, tuple(game.people), own=True)
        if await self._library.row(OWN, game_id):
            raise Notice(410, "stopped")
        raise Notice(404, "not-found")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        game_id = request.match_info["id"]
        table = self._own.host.tables.get(game_id)
        if table:
            return await self._audience.serve(request, self._audience.broadcast_of(table, secrets=True))
        game = await self._library.finished(OWN, game_id)
        if game is None:
            return await self._audience.tell_the_end(request, Status.STOPPED.value)
        recording = Broadcast(Beats(game.game, game.language, game.people, secrets=True))
        await recording.add(game.log, game.log)
        await recording.end(Status.FINISHED.value)
        return await self._audience.serve(request, recording)

    async def _stop(self, request: web.Request) -> web.Response:
        await self._own.stop(request.match_info["id"])
        return redirect("../../")

    async def _finished(self, request: web.Request) -> FinishedGame:
        for source in self._library.sources():
            game = await self._library.finished(source, request.match_info["id"])
            if game and not is_solo(game.server):
                return game
        raise Notice(404, "not-found")

    async def _replay(self, request: web.Request) -> web.Response:
        return page(await self._library.replay(await self._finished(request)))

    async def _game_report(self, request: web.Request) -> web.Response:
        report = await from_files(game_report, await self._finished(request))
        return web.json_response(report, dumps=partial(json.dumps, ensure_ascii=False, indent=2))

    async def _overview(self, request: web.Request) -> web.Response:
        key, language = request.match_info["key"], words_for(request).language
        if key in self._library.sources():
            return page(await asyncio.to_thread(overview_page, await self._library.overall(key), language))
        folder = await _folder(request, self._library.report_folders)
        return page(await from_files(lambda: overview_page(report_in(folder), language)))

    async def _tournament(self, request: web.Request) -> web.Response:
        folder, language = await _folder(request, self._library.tournaments), words_for(request).language
        return page(await from_files(lambda: tournament_page(Folder(folder.path).summary(), language)))

    async def _tournament_game(self, request: web.Request) -> web.Response:
        """`?game=1` is the first that has been played."""
        folder = Folder((await _folder(request, self._library.tournaments)).path)
        numbers = {str(place): n for place, n in enumerate(await asyncio.to_thread(folder.numbers), 1)}
        number = numbers.get(request.query.get("game", ""))
        if number is None:
            raise Notice(404, "not-found")
        return page(await from_files(lambda: replay_page(folder.game(number).finished)))
