"""`nightcaller doctor`."""

import asyncio
import os
import sqlite3
import sys
from collections.abc import Awaitable, Callable

from nightcaller.cli import docker
from nightcaller.cli.settings import HOW_TO_GET_A_TOKEN, Settings, read_settings
from nightcaller.cli.wiring import own_personas
from nightcaller.errors import UserError
from nightcaller.llm import LlmSettings, Models, open_models
from nightcaller.llm.strays import misspelling_of
from nightcaller.store import games
from nightcaller.store.database import read_database

_OLDEST_SQLITE = (3, 27)
"""The first with VACUUM INTO, which makes backups."""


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
    known = [name.upper() for name in Settings.model_fields]
    for name in sorted(os.environ):
        ours = name.startswith(("NIGHT", "DISC")) and name not in known and os.environ[name]
        meant = misspelling_of(name, known, alike=0.8) if ours else None
        if meant and not os.environ.get(meant):
            raise UserError(f"{name} is not a setting, and has no effect. Rename it {meant}, or remove it.")
    if settings.nightcaller_seed is not None:
        raise UserError("NIGHTCALLER_SEED makes every deal predictable. Unset it for real games.")
    personas = own_personas(settings)
    return f"time scale {settings.nightcaller_time_scale:g}, {len(personas)} personas of your own."


async def _discord(settings: Settings) -> str:
    from nightcaller_cogs.launch import HOW_TO_HEAR, TokenRefused, point_at, read_application

    token = settings.token
    point_at(settings.discord_api_base, settings.discord_gateway_url)
    try:
        application = await read_application(token, settings.discord_proxy)
    except TokenRefused:
        raise UserError(f"Discord refuses DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}") from None
    name, warning = application.name, _open_to_strangers() if application.public else ""
    if not application.hears_chat:
        raise UserError(f"The token works, as {name}. {HOW_TO_HEAR}{warning}")
    return (
        f"the token works, as {name}, and the Message Content intent is on. "
        f"Invite it: {application.invite}{warning}"
    )


def _open_to_strangers() -> str:
    """A line of warning for a public bot, if any server may use its model. That may be what is wanted."""
    try:
        llm = LlmSettings.read()
        if llm.endpoint() is None or llm.servers() is not None:
            return ""
    except UserError:
        return ""  # The provider's own check reports it.
    return (
        "\nWARN  Public Bot is on, so anyone can add the bot to a server and spend your model's budget. "
        "List your servers' ids in LLM_SERVERS, or switch Public Bot off on the application's Bot page."
    )


async def _database(settings: Settings) -> str:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UserError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and {'.'.join(map(str, _OLDEST_SQLITE))} "
            "or later is needed. Install a newer Python, or use the Docker image."
        )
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
    llm = LlmSettings.read()
    if unused := llm.unused():
        raise UserError(" ".join(unused))
    if (models := open_models(llm)) is None:
        if keys := llm.foreign_keys():
            return (
                f"none is set, so AI seats play by rules. {keys[0]} is not read: to use that provider, "
                "set OPENAI_API_KEY, OPENAI_BASE_URL and OPENAI_MODEL to its key, address and model."
            )
        return "none is set, so AI seats play by rules. That needs nothing more."
    if models.endpoint.loads_on_demand:
        print(f"      Waiting for {models.endpoint.model}, which may take minutes to load.", flush=True)
    try:
        if problem := await models.check():
            if docker.inside() and models.endpoint.on_this_machine:
                problem += f" {docker.HOW_TO_REACH_THE_HOST}"
            raise UserError(f"{problem}\n      {_in_force(models)}")
    finally:
        await models.close()
    return f"{models.provider} answers. {_in_force(models)}"


def _in_force(models: Models) -> str:
    llm = models.settings
    servers = "any server" if models.servers is None else f"{len(models.servers)} listed servers"
    if models.dm_users is None:
        servers += " and anyone's DM games"
    elif models.dm_users:
        servers += f" and {len(models.dm_users)} users' DM games"
    return (
        f"Model {models.endpoint.model} at {models.endpoint.host}, for {servers}; "
        f"deadline {models.deadline:g} s, concurrency {models.concurrency}. "
        f"Budgets in tokens: {llm.llm_game_budget:,} a game, {llm.llm_server_budget:,} a server's day, "
        f"{llm.llm_bot_budget:,} the bot's day."
    )
