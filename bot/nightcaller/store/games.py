"""Games as they are played: one transaction for each input, and what a restart needs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from nightcaller.engine import Event
from nightcaller.store.database import Database, Write


@dataclass(frozen=True, slots=True)
class Person:
    """Who sat in a seat. With neither `user` nor `brain`, a human who has asked to be forgotten."""

    name: str
    user: int | None = None
    brain: str | None = None
    """The AI that played the seat, or that finished the game for `user`."""


@dataclass(frozen=True, slots=True)
class GameRow:
    id: str
    game: str
    server: int
    channel: int
    language: str
    status: str
    sitting: str | None
    state: str | None
    updated: float


@dataclass(slots=True)
class Change:
    """All that one input did to one game."""

    row: GameRow
    actions: Sequence[tuple[int, str]] = ()
    first_event: int = 0
    events: Sequence[Event] = ()
    people: Sequence[Person] = ()
    letters: Sequence[tuple[int, str]] = ()
    delivered: Sequence[int] = ()
    cancel_letters: bool = False
    more: list[Write] = field(default_factory=list)


_COLUMNS = "id, game, server, channel, language, status, sitting, state, updated"


async def commit(database: Database, change: Change) -> None:
    row, game = change.row, change.row.id
    numbered = list(enumerate(change.events, change.first_event))
    await database.write(
        (
            f"INSERT INTO games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET status = excluded.status, sitting = excluded.sitting, "
            "state = excluded.state, updated = excluded.updated",
            [[getattr(row, column) for column in GameRow.__slots__]],
        ),
        ("INSERT INTO actions VALUES (?, ?, ?)", [(game, *action) for action in change.actions]),
        (
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)",
            [(game, n, e.kind, json.dumps(e.audience), e.round, json.dumps(e.data)) for n, e in numbered],
        ),
        (
            "INSERT INTO texts VALUES (?, ?, ?, ?, ?)",
            [
                (game, n, e.data.get("seat"), e.text, row.updated if e.kind == "said" else None)
                for n, e in numbered
                if e.text is not None
            ],
        ),
        (
            "REPLACE INTO people VALUES (?, ?, ?, ?, ?)",
            [(game, seat, p.user, p.name, p.brain) for seat, p in enumerate(change.people, 1)],
        ),
        ("DELETE FROM outbox WHERE game = ?", [(game,)] * change.cancel_letters),
        purge(change.delivered),
        ("INSERT INTO outbox VALUES (?, ?, ?)", [(n, game, letter) for n, letter in change.letters]),
        *change.more,
    )


def purge(letters: Sequence[int]) -> Write:
    return "DELETE FROM outbox WHERE id = ?", [(letter,) for letter in letters]


async def outbox(database: Database) -> list[tuple[int, str]]:
    return await database.read("SELECT id, letter FROM outbox ORDER BY id")


async def open_games(database: Database) -> list[GameRow]:
    rows = await database.read(f"SELECT {_COLUMNS} FROM games WHERE status IN ('lobby', 'live')")
    return [GameRow(*row) for row in rows]


async def find_game(database: Database, game_id: str) -> GameRow | None:
    rows = await database.read(f"SELECT {_COLUMNS} FROM games WHERE id = ?", game_id)
    return GameRow(*rows[0]) if rows else None


async def set_aside(database: Database, game_id: str) -> None:
    """Free the channel of a game that cannot be loaded. All that was stored of it is kept."""
    await database.write(("UPDATE games SET status = 'damaged' WHERE id = ?", [(game_id,)]))


async def read_log(database: Database, game_id: str) -> list[Event]:
    """A game's events. Where words have been erased, `text` is None."""
    rows = await database.read(
        "SELECT kind, audience, round, data, text FROM events LEFT JOIN texts USING (game, seq) "
        "WHERE game = ? ORDER BY seq",
        game_id,
    )
    log = []
    for kind, stored_audience, round, data, text in rows:
        audience = json.loads(stored_audience)
        audience = tuple(audience) if isinstance(audience, list) else audience
        log.append(Event(kind, audience, round, json.loads(data), text))
    return log
