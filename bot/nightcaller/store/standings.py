"""Each player's results and running totals, for one game on one server."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from typing import Any

from nightcaller.store.archive import FinishedGame
from nightcaller.store.database import Database
from nightcaller.store.games import GameRow, Person, read_log
from nightcaller.store.memos import recall

_TOTALS = "report-totals"
_STANDING = "user, name, roles, votes, hits, rated, mu, sigma, rating"
# Checked inside the transaction: the game may have been counted, or the user forgotten, since it was read.
_UNSETTLED = "EXISTS (SELECT 1 FROM games WHERE id = ? AND settled = 0)"
_STILL_DUE = f"{_UNSETTLED} AND EXISTS (SELECT 1 FROM people WHERE game = ? AND user = ?)"


@dataclass(slots=True)
class Standing:
    user: int
    name: str
    roles: dict[str, list[int]] = field(default_factory=dict)
    """For each role, games and wins."""
    votes: int = 0
    hits: int = 0
    rated: int = 0
    """How many games were rated. Until one is, the three figures below mean nothing."""
    mu: float = 0
    sigma: float = 0
    rating: int = 0

    @property
    def games(self) -> int:
        return sum(games for games, _ in self.roles.values())

    @property
    def wins(self) -> int:
        return sum(wins for _, wins in self.roles.values())


@dataclass(frozen=True, slots=True)
class Result:
    ended: float
    game_id: str
    role: str
    outcome: str
    substituted: bool
    change: int | None


def _standing(row: Sequence[Any]) -> Standing:
    return Standing(row[0], row[1], json.loads(row[2]), *row[3:])


async def read_standing(database: Database, game: str, server: int, user: int) -> Standing | None:
    query = f"SELECT {_STANDING} FROM ratings WHERE user = ? AND server = ? AND game = ?"
    rows = await database.read(query, user, server, game)
    return _standing(rows[0]) if rows else None


async def leaders(database: Database, game: str, server: int, most: int) -> list[Standing]:
    query = f"SELECT {_STANDING} FROM ratings WHERE server = ? AND game = ? AND rated > 0"
    rows = await database.read(f"{query} ORDER BY rating DESC LIMIT ?", server, game, most)
    return [_standing(row) for row in rows]


async def rank_of(database: Database, game: str, server: int, rating: int) -> int:
    query = "SELECT count(*) FROM ratings WHERE server = ? AND game = ? AND rated > 0 AND rating > ?"
    [(above,)] = await database.read(query, server, game, rating)
    return int(above) + 1


async def latest_results(database: Database, game: str, server: int, user: int, most: int) -> list[Result]:
    rows = await database.read(
        "SELECT ended, game_id, role, outcome, substituted, change FROM results "
        "WHERE user = ? AND server = ? AND game = ? ORDER BY ended DESC LIMIT ?",
        user,
        server,
        game,
        most,
    )
    return [Result(*row) for row in rows]


async def next_unsettled(database: Database) -> str | None:
    """The oldest game that is over and has not been counted."""
    rows = await database.read(
        "SELECT id FROM games INDEXED BY games_unsettled "
        "WHERE status IN ('finished', 'stopped') AND settled = 0 ORDER BY updated LIMIT 1"
    )
    return rows[0][0] if rows else None


async def read_as_left(database: Database, row: GameRow) -> FinishedGame:
    """A game that is over, as it was left. If it was stopped, its log has no ending."""
    people = await database.read("SELECT name, user, brain FROM people WHERE game = ? ORDER BY seat", row.id)
    log = await read_log(database, row.id)
    return FinishedGame(
        row.id, row.game, row.language, [Person(*p) for p in people], log, row.server, row.updated
    )


async def read_totals(database: Database) -> dict[str, dict[str, float]]:
    """The sums behind the overall report, by game."""
    return await recall(database, _TOTALS) or {}


async def count_game(
    database: Database,
    game_id: str,
    game: str,
    server: int,
    players: Sequence[tuple[Standing, Result]],
    totals: dict[str, dict[str, float]],
) -> None:
    """Store a game's results, the new standings and the new totals, and mark it counted: all or nothing."""
    results, ratings = [], []
    for standing, result in players:
        user, name, roles, *figures = astuple(standing)
        due = (game_id, game_id, user)
        results.append((user, server, game, *astuple(result), *due))
        ratings.append((user, server, game, name, json.dumps(roles), *figures, *due))
    await database.write(
        (f"INSERT INTO results SELECT ?, ?, ?, ?, ?, ?, ?, ?, ? WHERE {_STILL_DUE}", results),
        (f"REPLACE INTO ratings SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? WHERE {_STILL_DUE}", ratings),
        (f"REPLACE INTO memos SELECT ?, ? WHERE {_UNSETTLED}", [(_TOTALS, json.dumps(totals), game_id)]),
        ("UPDATE games SET settled = 1 WHERE id = ?", [(game_id,)]),
    )


async def pass_over(database: Database, game_id: str) -> None:
    """Stop trying to count a game that cannot be read."""
    await database.write(("UPDATE games SET settled = -1 WHERE id = ?", [(game_id,)]))
