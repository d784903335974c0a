"""What a server keeps: its settings, its own cards, and which cards its channels have seen."""

import json
from collections.abc import Iterable

from nightcaller.engine import Card
from nightcaller.store.database import Database, Write


async def read_settings(database: Database, server: int) -> str | None:
    rows = await database.read("SELECT settings FROM servers WHERE server = ?", server)
    return rows[0][0] if rows else None


async def write_settings(database: Database, server: int, settings: str) -> None:
    await database.write(("REPLACE INTO servers VALUES (?, ?)", [(server, settings)]))


def _rows(owner: int, game: str, cards: Iterable[Card]) -> list[tuple[int, str, str]]:
    return [(owner, game, json.dumps(card, ensure_ascii=False)) for card in cards]


async def own_cards(database: Database, server: int, game: str) -> list[Card]:
    rows = await database.read(
        "SELECT card FROM cards WHERE server = ? AND game = ? ORDER BY rowid", server, game
    )
    return [tuple(json.loads(card)) for (card,) in rows]


async def add_cards(database: Database, server: int, game: str, cards: Iterable[Card]) -> None:
    await database.write(("INSERT OR IGNORE INTO cards VALUES (?, ?, ?)", _rows(server, game, cards)))


async def remove_cards(database: Database, server: int, game: str, cards: Iterable[Card]) -> None:
    await database.write(
        ("DELETE FROM cards WHERE server = ? AND game = ? AND card = ?", _rows(server, game, cards))
    )


async def seen_cards(database: Database, channel: int, game: str) -> set[Card]:
    rows = await database.read("SELECT card FROM seen_cards WHERE channel = ? AND game = ?", channel, game)
    return {tuple(json.loads(card)) for (card,) in rows}


def see_card(channel: int, game: str, card: Card) -> Write:
    return "REPLACE INTO seen_cards VALUES (?, ?, ?)", _rows(channel, game, [card])


def unsee_cards(channel: int, game: str, cards: Iterable[Card]) -> Write:
    return "DELETE FROM seen_cards WHERE channel = ? AND game = ? AND card = ?", _rows(channel, game, cards)
