"""Games that one person plays in their DM with the bot.

Each person's DM counts as a server of its own, whose id is the negative of theirs. So it has its own
settings and statistics, and is erased as a server is.
"""

from nightcaller.store.database import Database


def server_of(user: int) -> int:
    return -user


def is_solo(server: int) -> bool:
    return server < 0


async def active_since(database: Database, since: float) -> set[int]:
    """The DMs in which a game has been played since then."""
    rows = await database.read("SELECT DISTINCT server FROM games WHERE server < 0 AND updated >= ?", since)
    return {server for (server,) in rows}
