"""Small JSON values that are remembered between runs."""

import json
from typing import Any

from nightcaller.store.database import Database


async def recall(database: Database, name: str) -> Any:
    """The value of that name, or None."""
    rows = await database.read("SELECT value FROM memos WHERE name = ?", name)
    return json.loads(rows[0][0]) if rows else None


async def remember(database: Database, name: str, value: Any) -> None:
    await database.write(("REPLACE INTO memos VALUES (?, ?)", [(name, json.dumps(value))]))


async def recall_all(database: Database, prefix: str) -> list[Any]:
    """The values of all the names that begin so."""
    rows = await database.read("SELECT value FROM memos WHERE name GLOB ?", f"{prefix}*")
    return [json.loads(value) for (value,) in rows]


async def forget(database: Database, name: str) -> None:
    await database.write(("DELETE FROM memos WHERE name = ?", [(name,)]))
