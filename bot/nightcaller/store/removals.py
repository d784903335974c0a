"""Servers that have removed the bot: since when, and erasing all that is stored about them."""

import json

from nightcaller.store import memos
from nightcaller.store.database import Database

_MEMO = "removed:"
_GAMES_AT_ONCE = 20
"""Few enough that no other server's click waits long for the database."""
_TABLES_BY_SERVER = ("servers", "cards", "usage", "results", "ratings", "achievements", "lobby_pings")
_TABLES_BY_GAME = ("actions", "events", "texts", "people", "outbox")


async def read(database: Database) -> dict[int, float]:
    """When each removal was noticed, by server."""
    rows = await database.read(f"SELECT name, value FROM memos WHERE name GLOB '{_MEMO}*'")
    return {int(name.removeprefix(_MEMO)): json.loads(value) for name, value in rows}


async def note(database: Database, server: int, now: float) -> None:
    await memos.remember(database, f"{_MEMO}{server}", now)


async def withdraw(database: Database, server: int) -> None:
    await database.write(("DELETE FROM memos WHERE name = ?", [(f"{_MEMO}{server}",)]))


async def servers_with_data(database: Database) -> set[int]:
    # Results, ratings and usage all come of a game, and a server's games are erased after them.
    rows = await database.read(
        "SELECT server FROM games UNION SELECT server FROM servers UNION SELECT server FROM cards"
    )
    return {server for (server,) in rows}


async def erase(database: Database, server: int) -> bool:
    """False if a game is still open there. An erasure that is cut short can be run again."""
    if await database.read("SELECT 1 FROM games WHERE server = ? AND status IN ('lobby', 'live')", server):
        return False
    await erase_all_but_open_games(database, server)
    return True


async def erase_all_but_open_games(database: Database, server: int) -> None:
    games = await database.read(
        "SELECT id, channel, status FROM games WHERE server = ? AND status NOT IN ('lobby', 'live')", server
    )
    await database.write(
        *((f"DELETE FROM {table} WHERE server = ?", [(server,)]) for table in _TABLES_BY_SERVER),
        ("DELETE FROM seen_cards WHERE channel = ?", list({(channel,) for _, channel, _ in games})),
    )
    for first in range(0, len(games), _GAMES_AT_ONCE):
        await _erase_games(database, [game for game, _, _ in games[first : first + _GAMES_AT_ONCE]])
    await withdraw(database, server)
    # The write-ahead log still holds the old pages.
    await database.read("PRAGMA wal_checkpoint(TRUNCATE)")


async def keep_only_newest(database: Database, count: int) -> None:
    """For a database of games without people."""
    rows = await database.read(
        "SELECT id FROM games WHERE status NOT IN ('lobby', 'live') ORDER BY updated DESC LIMIT -1 OFFSET ?",
        count,
    )
    if rows:
        await _erase_games(database, [game for (game,) in rows])


async def _erase_games(database: Database, games: list[str]) -> None:
    players = set()
    for game in games:
        rows = await database.read("SELECT user FROM people WHERE game = ? AND user IS NOT NULL", game)
        players |= {user for (user,) in rows}
    ids = [(game,) for game in games]
    await database.write(
        *((f"DELETE FROM {table} WHERE game = ?", ids) for table in _TABLES_BY_GAME),
        ("DELETE FROM games WHERE id = ?", ids),
        (
            "DELETE FROM memos WHERE name = ? AND NOT EXISTS (SELECT 1 FROM people WHERE user = ?)",
            [(f"dm:{user}", user) for user in players],
        ),
        (
            "DELETE FROM tips_given WHERE user = ? AND NOT EXISTS (SELECT 1 FROM people WHERE user = ?)",
            [(user, user) for user in players],
        ),
    )
