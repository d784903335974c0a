"""What there is to look back on: finished games in both databases, and folders of tournaments and reports."""

import asyncio
import hashlib
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import UndefinedError

from nightcaller.errors import UserError
from nightcaller.reports.facts import DAMAGE
from nightcaller.reports.files import OVERALL
from nightcaller.reports.metrics import Overall, Report
from nightcaller.reports.replay import replay_page
from nightcaller.reports.tournament.folder import Folder, find_tournaments
from nightcaller.reports.tournament.summary import Summary
from nightcaller.store import archive, games, listing, standings
from nightcaller.store.archive import FinishedGame
from nightcaller.store.database import Database, read_database
from nightcaller.web.options import WebOptions
from nightcaller.web.responses import Notice

T = TypeVar("T")

OWN, BOT = "page", "discord"
"""The two databases."""
_REPLAYS_KEPT = 4
_MOST_FOLDERS = 30


async def from_files(work: Callable[..., T], *arguments: Any) -> T:
    """Work in a thread on what was stored, which anyone may have edited."""
    try:
        return await asyncio.to_thread(work, *arguments)
    except (*DAMAGE, AttributeError, RecursionError, UndefinedError):
        raise Notice(422, "damaged") from None


@dataclass(frozen=True, slots=True)
class Shelved:
    """A folder. Its address holds its `key`, so no path is ever taken from a browser."""

    path: Path
    name: str

    @property
    def key(self) -> str:
        return hashlib.sha256(self.name.encode(errors="replace")).hexdigest()[:16]


class Library:
    def __init__(self, options: WebOptions, own_database: Database) -> None:
        self._options, self._own_database = options, own_database
        self._turn = asyncio.Lock()
        self._replays: dict[int, asyncio.Task[str]] = {}

    def sources(self) -> list[str]:
        return [OWN, BOT] if self._options.database.is_file() else [OWN]

    @asynccontextmanager
    async def _database(self, source: str) -> AsyncIterator[Database]:
        if source == OWN:
            yield self._own_database
            return
        # A connection of its own, one at a time, so that no click waits for a reader.
        async with self._turn, read_database(self._options.database) as database:
            yield database

    async def latest(self, source: str, count: int, before: float) -> list[listing.Listed]:
        async with self._database(source) as database:
            return await listing.latest(database, count, before)

    async def row(self, source: str, game_id: str) -> games.GameRow | None:
        async with self._database(source) as database:
            return await games.find_game(database, game_id)

    async def finished(self, source: str, game_id: str) -> FinishedGame | None:
        async with self._database(source) as database:
            try:
                return await archive.read_finished(database, game_id)
            except DAMAGE:
                raise Notice(422, "damaged") from None

    async def overall(self, source: str) -> Report:
        async with self._database(source) as database:
            return Overall(await standings.read_totals(database)).report()

    async def replay(self, game: FinishedGame) -> str:
        """A whole audience asks for it at once. It is kept by its words, so erasing any makes a new one."""
        key = hash((game.id, game.ended, tuple(game.people), tuple(event.text for event in game.log)))
        if key not in self._replays:
            newest = list(self._replays.items())[1 - _REPLAYS_KEPT :]
            self._replays = {**dict(newest), key: asyncio.create_task(from_files(replay_page, game))}
        return await asyncio.shield(self._replays[key])

    def _shelve(self, paths: list[Path]) -> list[Shelved]:
        root = self._options.folder
        names = [root.resolve().name if path == root else path.relative_to(root).as_posix() for path in paths]
        return [Shelved(path, name) for path, name in zip(paths, names, strict=True)][:_MOST_FOLDERS]

    def tournaments(self) -> list[Shelved]:
        return self._shelve(find_tournaments(self._options.folder))

    def report_folders(self) -> list[Shelved]:
        """As far down as tournaments are looked for."""
        patterns = [f"{level}{OVERALL}.json" for level in ("", "*/", "*/*/")]
        return self._shelve(
            sorted(file.parent for one in patterns for file in self._options.folder.glob(one))
        )


def summary_in(folder: Shelved) -> Summary | None:
    """None while it has no results, or if they are damaged."""
    try:
        return Folder(folder.path).summary()
    except UserError:
        return None


def report_in(folder: Shelved) -> Report:
    path = folder.path / f"{OVERALL}.json"
    try:
        report: Report = json.loads(path.read_bytes())
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    return report
