"""What a server's admins have chosen."""

from typing import Literal

from pydantic import BaseModel

from nightcaller.agents.levels import DEFAULT_LEVEL
from nightcaller.store import servers
from nightcaller.store.database import Database


class ServerSettings(BaseModel):
    language: str | None = None
    """None follows the language of whoever opens the lobby."""
    pace: str = "normal"
    boards: dict[str, str] = {}
    """By game, as is `rules`."""
    rules: dict[str, dict[str, str]] = {}
    channels: list[int] = []
    """Where games may be opened, threads included. None listed means anywhere."""
    master_role: int | None = None
    brain: str | None = None
    """None is the best that is set up."""
    level: str = DEFAULT_LEVEL
    model_seats: Literal["admins", "everyone", "nobody"] = "admins"
    notebook: bool = True
    enforce: bool = False


async def load(database: Database, server: int) -> ServerSettings:
    saved = await servers.read_settings(database, server)
    return ServerSettings.model_validate_json(saved) if saved else ServerSettings()


async def save(database: Database, server: int, settings: ServerSettings) -> None:
    await servers.write_settings(database, server, settings.model_dump_json())
