"""`nightcaller doctor`."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable

from nightcaller.cli.settings import HOW_TO_GET_A_TOKEN, Settings, read_settings
from nightcaller.cli.wiring import own_personas
from nightcaller.errors import UserError
from nightcaller.llm import open_models
from nightcaller.store import games
from nightcaller.store.database import read_database


def doctor() -> None:
    """Check the settings, token, intent, database and provider, and say how to mend each."""
    if not asyncio.run(_examine(read_settings())):
        sys.exit(1)


async def _examine(settings: Settings) -> bool:
    checks: dict[str, Callable[[Settings], Awaitable[str]]] = {
        "Settings": _settings,
        "Discord": _discord,
        "Database": _database,
        "Provider": _provider,
    }
    healthy = True
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {await check(settings)}")
        except UserError as problem:
            healthy = False
            print(f"MEND  {name}: {problem}")
    return healthy


async def _settings(settings: Settings) -> str:
    if settings.nightcaller_seed is not None:
        raise UserError("NIGHTCALLER_SEED makes every deal predictable. Unset it for real games.")
    personas = own_personas(settings)
    return f"time scale {settings.nightcaller_time_scale:g}, {len(personas)} personas of your own."


async def _discord(settings: Settings) -> str:
    from nightcaller_cogs.launch import HOW_TO_HEAR, TokenRefused, inspect_application, point_at

    token = settings.token
    point_at(settings.discord_api_base, settings.discord_gateway_url)
    try:
        name, hears_chat, invite = await inspect_application(token)
    except TokenRefused:
        raise UserError(f"Discord refuses DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}") from None
    if not hears_chat:
        raise UserError(f"The token works, as {name}. {HOW_TO_HEAR}")
    return f"the token works, as {name}, and the Message Content intent is on. Invite it: {invite}"


async def _database(settings: Settings) -> str:
    path = settings.nightcaller_database.resolve()
    folder = next(parent for parent in path.parents if parent.exists())
    for needed in (folder, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise UserError(f"This user may not write to {needed}. Allow it, or set NIGHTCALLER_DATABASE.")
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Set NIGHTCALLER_DATABASE to another path.")
    if not path.exists():
        return f"{path} will be made at the first start."
    async with read_database(path) as database:
        await database.verify()
        return f"{path} is sound, with {len(await games.open_games(database))} open games."


async def _provider(settings: Settings) -> str:
    if (models := open_models()) is None:
        return "none is set, so AI seats play by rules. That needs nothing more."
    try:
        if problem := await models.check():
            raise UserError(problem)
    finally:
        await models.close()
    return f"{models.provider} answers."
