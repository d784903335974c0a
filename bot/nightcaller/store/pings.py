"""Who wants a ping when the next lobby of a game opens in a channel."""

from collections.abc import Iterable

from nightcaller.store.database import Database, Write

DAYS = 7
"""A wish that has waited longer is dropped."""
_SECONDS = DAYS * 24 * 3600


async def waiting(database: Database, channel: int, game: str, now: float) -> list[int]:
    rows = await database.read(
        "SELECT user FROM lobby_pings WHERE channel = ? AND game = ? AND asked >= ? ORDER BY asked",
        channel,
        game,
        now - _SECONDS,
    )
    return [user for (user,) in rows]


def add(server: int, channel: int, game: str, user: int, now: float) -> Write:
    return "REPLACE INTO lobby_pings VALUES (?, ?, ?, ?, ?)", [(channel, game, user, server, now)]


def remove(channel: int, game: str, users: Iterable[int]) -> Write:
    rows = [(channel, game, user) for user in users]
    return "DELETE FROM lobby_pings WHERE channel = ? AND game = ? AND user = ?", rows


def expire(now: float) -> Write:
    return "DELETE FROM lobby_pings WHERE asked < ?", [(now - _SECONDS,)]
