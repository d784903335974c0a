"""Which achievements each player has, for one game on one server."""

from collections.abc import Iterable

from nightcaller.store.database import Database, Write


async def earned(database: Database, game: str, server: int, user: int) -> set[str]:
    query = "SELECT name FROM achievements WHERE user = ? AND server = ? AND game = ?"
    return {name for (name,) in await database.read(query, user, server, game)}


def award(game: str, server: int, user: int, names: Iterable[str]) -> Write:
    rows = [(user, server, game, name) for name in names]
    return "INSERT OR IGNORE INTO achievements VALUES (?, ?, ?, ?)", rows
