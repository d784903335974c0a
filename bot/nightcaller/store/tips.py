"""Which tips for newcomers each player has had."""

from collections.abc import Iterable

from nightcaller.store.database import Database, Write

_ALL = "*"


async def given(database: Database, game: str, users: Iterable[int]) -> dict[int, tuple[str, ...]]:
    """By user. Those who need none are left out."""
    tips = {}
    for user in users:
        rows = await database.read("SELECT tip FROM tips_given WHERE user = ? AND game = ?", user, game)
        if (_ALL,) not in rows:
            tips[user] = tuple(tip for (tip,) in rows)
    return tips


def note(user: int, game: str, tips: Iterable[str]) -> Write:
    return "INSERT OR IGNORE INTO tips_given VALUES (?, ?, ?)", [(user, game, tip) for tip in tips]
