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
