"""Finished games in short, for a list. Games in a DM are their player's own, and are left out."""

import json
from dataclasses import dataclass

from nightcaller.store.database import Database
from nightcaller.store.games import Person


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    game: str
    ended: float
    board: str
    winner: str
    people: list[Person]


async def latest(database: Database, count: int, before: float) -> list[Listed]:
    """The newest first."""
    rows = await database.read(
        "SELECT id, game, updated FROM games WHERE status = 'finished' AND server >= 0 AND updated < ? "
        "ORDER BY updated DESC LIMIT ?",
        before,
        count,
    )
    listed = []
    for game_id, game, ended in rows:
        events = await database.read(
            "SELECT kind, data FROM events WHERE game = ? AND kind IN ('started', 'ended')", game_id
        )
        rows = await database.read(
            "SELECT name, user, brain FROM people WHERE game = ? ORDER BY seat", game_id
        )
        try:
            data = {kind: json.loads(stored) for kind, stored in events}
            board, winner = data["started"]["board"], data["ended"]["winner"]
        except (LookupError, ValueError, TypeError):
            continue  # A damaged game has no replay.
        listed.append(Listed(game_id, game, ended, board, winner, [Person(*row) for row in rows]))
    return listed
