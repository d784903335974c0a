"""The first page: the form for a new game, the games that are being played, and those that are over."""

import asyncio
import math
from dataclasses import dataclass
from datetime import UTC, datetime

from aiohttp import web
from multidict import MultiDict, MultiDictProxy

from nightcaller.agents.levels import DEFAULT_LEVEL, LEVELS
from nightcaller.art import PERSON, face_of
from nightcaller.engine import Refusal
from nightcaller.errors import UserError
from nightcaller.host.screens.boards import board_name
from nightcaller.host.session.record import Session
from nightcaller.narration.words import Words
from nightcaller.reports.drawings import Drawings
from nightcaller.reports.pages import render
from nightcaller.store.listing import Listed
from nightcaller.web import new_game
from nightcaller.web.discord_games import DiscordGames
from nightcaller.web.library import BOT, OWN, Library, summary_in
from nightcaller.web.own_games import OwnGames
from nightcaller.web.responses import Notice, page, read_form, redirect, words_for
from nightcaller_data import LANGUAGES, language_of

GAMES_A_PAGE = 8


@dataclass(frozen=True, slots=True)
class _Row:
    id: str
    game: str
    source: str
    board: str
    players: list[tuple[str, str]]
    """Each is a name and a face."""
    winner: str = ""
    ended: datetime | None = None
    link: str = ""


def _finished_row(words: Words, source: str, game: Listed) -> _Row:
    players = [
        (one.name, face_of(one.name) if one.name and one.brain and not one.user else PERSON)
        for one in game.people
    ]
    winner = words.first([f"{game.game}-side-{game.winner}"]) or ""
    ended = datetime.fromtimestamp(game.ended, UTC)
    return _Row(game.id, game.game, source, _board(words, game.board), players, winner, ended)


def _live_row(source: str, session: Session, link: str) -> _Row:
    players = [(chair.name, chair.face) for chair in session.chairs]
    return _Row(session.id, session.game, source, "", players, link=link)


def _board(words: Words, board: str) -> str:
    return words.first([f"web-board-{board}"]) or board_name(words, board)


class Home:
    def __init__(self, own: OwnGames, library: Library, discord: DiscordGames | None) -> None:
        self._own, self._library, self._discord = own, library, discord

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self._show), web.post("/", self._start)]

    async def _show(self, request: web.Request) -> web.Response:
        return page(await self._render(request, MultiDictProxy(MultiDict())))

    async def _start(self, request: web.Request) -> web.Response:
        words = words_for(request)
        form = await read_form(request)
        try:
            order = await asyncio.to_thread(new_game.read_order, self._own.services, form, words.language)
            return redirect(f"games/{await self._own.start(order)}/")
        except Refusal as refusal:
            status = 429 if refusal.code == "web-busy" else 400
            return page(await self._render(request, form, words.refusal(refusal)), status)
        except UserError as error:
            return page(await self._render(request, form, words("web-notice-trouble", cause=str(error))), 400)

    def _playing(self) -> list[_Row]:
        rows = [
            _live_row(OWN, table.session, f"games/{game_id}/")
            for game_id, table in self._own.host.tables.items()
        ]
        if self._discord:
            rows += [
                _live_row(BOT, session, self._discord.path_of(session.id)) for session in self._discord.live()
            ]
        return rows

    async def _finished(self, words: Words, before: float) -> tuple[list[_Row], list[str], float | None]:
        """The rows, what kept any from being read, and where the next page begins."""
        found, troubles = [], []
        for source in self._library.sources():
            try:
                found += [
                    (source, game) for game in await self._library.latest(source, GAMES_A_PAGE + 1, before)
                ]
            except UserError as error:
                troubles.append(str(error))
        found.sort(key=lambda pair: pair[1].ended, reverse=True)
        older = found[GAMES_A_PAGE - 1][1].ended if len(found) > GAMES_A_PAGE else None
        return [_finished_row(words, *pair) for pair in found[:GAMES_A_PAGE]], troubles, older

    async def _render(self, request: web.Request, form: new_game.Form, refusal: str = "") -> str:
        words, services, library = words_for(request), self._own.services, self._library
        try:
            before = float(request.query.get("before", math.inf))
        except ValueError:
            raise Notice(400, "bad-request") from None
        finished, troubles, older = await self._finished(words, before)
        playing = self._playing()

        def fill_in() -> str:
            return render(
                "home",
                words,
                scripted=True,
                served=True,
                drawings=Drawings(),
                languages=[language_of(code) for code in LANGUAGES],
                form=form,
                refusal=refusal,
                may_start=self._own.most_games > 0,
                games=[new_game.offer(services, game, words) for game in services.kits],
                own_board=new_game.OWN_BOARD,
                personas={code: new_game.personas_for(services, code) for code in LANGUAGES},
                levels=LEVELS,
                usual_level=DEFAULT_LEVEL,
                has_models=services.models is not None,
                playing=playing,
                finished=finished,
                troubles=troubles,
                older=older,
                sources=library.sources(),
                report_folders=library.report_folders(),
                tournaments=[(folder, summary_in(folder)) for folder in library.tournaments()],
            )

        return await asyncio.to_thread(fill_in)
