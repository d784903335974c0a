"""Finished games: reading them from their stored events, and erasing what is personal in them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from nightcaller.engine import Event
from nightcaller.names import without_name
from nightcaller.store import removals, solo
from nightcaller.store.database import Database
from nightcaller.store.games import Person, find_game, read_log


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: str
    game: str
    language: str
    people: Sequence[Person]
    """In seat order."""
    log: Sequence[Event]
    server: int = 0
    ended: float = 0


async def read_finished(database: Database, game_id: str) -> FinishedGame | None:
    """A game that was played to its end. A live one is never returned."""
    row = await find_game(database, game_id)
    if row is None or row.status != "finished":
        return None
    people = await database.read("SELECT name, user, brain FROM people WHERE game = ? ORDER BY seat", game_id)
    log = await read_log(database, game_id)
    return FinishedGame(
        row.id, row.game, row.language, [Person(*p) for p in people], log, row.server, row.updated
    )


async def finished_ids(database: Database) -> list[str]:
    rows = await database.read("SELECT id FROM games WHERE status = 'finished' ORDER BY updated")
    return [game_id for (game_id,) in rows]


async def _without_name(database: Database, game_id: str, seat: int) -> list[tuple[str, str, int]]:
    """The lines in which others named a seat's player, with the seat's number in place of the name."""
    names = dict(await database.read("SELECT seat, name FROM people WHERE game = ?", game_id))
    rows = await database.read("SELECT seq, text FROM texts WHERE game = ?", game_id)
    reworded = []
    for seq, text in rows:
        erased = without_name(text, seat, names)
        if erased != text:
            reworded.append((erased, game_id, seq))
        await asyncio.sleep(0)  # A long game's talk must not hold up the live tables.
    return reworded


async def forget(database: Database, user: int) -> int:
    """Erase a user's name, words and statistics from every game that is over. Returns how many games."""
    seats = await database.read(
        "SELECT id, seat FROM people JOIN games ON id = people.game "
        "WHERE user = ? AND status NOT IN ('lobby', 'live')",
        user,
    )
    reworded = [row for seat in seats for row in await _without_name(database, *seat)]
    await database.write(
        ("UPDATE texts SET text = ? WHERE game = ? AND seq = ?", reworded),
        ("DELETE FROM texts WHERE game = ? AND seat = ?", seats),
        ("UPDATE people SET user = NULL, name = '' WHERE game = ? AND seat = ?", seats),
        (
            "UPDATE games SET sitting = NULL WHERE status IN ('finished', 'stopped') AND sitting IS NOT NULL "
            "AND instr(sitting, ?)",
            [(f":{user},",)],
        ),
        ("UPDATE games SET sitting = NULL WHERE id = ?", [(game_id,) for game_id, _ in seats]),
        ("DELETE FROM results WHERE user = ?", [(user,)]),
        ("DELETE FROM ratings WHERE user = ?", [(user,)]),
        ("DELETE FROM achievements WHERE user = ?", [(user,)]),
        ("DELETE FROM lobby_pings WHERE user = ?", [(user,)]),
        ("DELETE FROM tips_given WHERE user = ?", [(user,)]),
        ("DELETE FROM memos WHERE name = ?", [(f"dm:{user}",)]),
    )
    # Games in their DM are nobody else's, and go whole. This empties the write-ahead log too.
    await removals.erase_all_but_open_games(database, solo.server_of(user))
    return len(seats)


async def expire(database: Database, chat_before: float, sittings_before: float) -> None:
    """Drop old chat, and what was kept of old tables for a rematch. Live games are left alone."""
    await database.write(
        (
            "DELETE FROM texts WHERE written < ? "
            "AND game NOT IN (SELECT id FROM games WHERE status IN ('lobby', 'live'))",
            [(chat_before,)],
        ),
        (
            "UPDATE games SET sitting = NULL "
            "WHERE sitting IS NOT NULL AND updated < ? AND status IN ('finished', 'stopped')",
            [(sittings_before,)],
        ),
    )
