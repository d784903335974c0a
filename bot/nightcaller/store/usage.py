"""What models have cost. Budgets are checked against this, so they survive a restart."""

from nightcaller.store.database import Database


class UsageLedger:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def spent(self, game: str, server: int, day: str) -> tuple[int, int, int]:
        """The tokens of the game, of the server that day, and of the whole bot that day."""
        [(of_game, of_server, of_bot)] = await self._database.read(
            "SELECT (SELECT total(tokens) FROM usage WHERE game = ?), total(tokens * (server = ?)), "
            "total(tokens) FROM usage WHERE day = ?",
            game,
            server,
            day,
        )
        return int(of_game), int(of_server), int(of_bot)

    async def record(self, game: str, server: int, day: str, calls: int, tokens: int, fallbacks: int) -> None:
        await self._database.write(
            (
                "INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game, day) DO UPDATE SET "
                "calls = calls + excluded.calls, tokens = tokens + excluded.tokens, "
                "fallbacks = fallbacks + excluded.fallbacks",
                [(game, day, server, calls, tokens, fallbacks)],
            )
        )

    async def totals(self, server: int, since_day: str) -> dict[str, int]:
        """A server's use. Live games are left out: a call at night would tell that an AI has a power."""
        [row] = await self._database.read(
            "SELECT count(DISTINCT game), total(calls), total(tokens), total(fallbacks) FROM usage "
            "WHERE day >= ? AND server = ? "
            "AND game NOT IN (SELECT id FROM games WHERE status IN ('lobby', 'live'))",
            since_day,
            server,
        )
        return dict(zip(("games", "calls", "tokens", "fallbacks"), map(int, row), strict=True))
