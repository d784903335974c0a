"""Tells Discord of the slash commands, and only when they have changed: it rations those calls."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from nightcaller.store import memos
from nightcaller.store.database import Database, StoreError
from nightcaller_cogs.transport import NETWORK_FAULTS

log = logging.getLogger(__name__)

_RETRY_SECONDS = (5, 30, 300, 3600)
_NOT_FOR_RETRYING = (400, 401, 403)


async def register(bot: commands.AutoShardedBot, database: Database, time_scale: float) -> None:
    for wait in _RETRY_SECONDS:
        try:
            await _register_if_changed(bot, database)
            return
        except (discord.HTTPException, StoreError, *NETWORK_FAULTS) as error:
            log.warning("The commands could not be registered, so Discord keeps the old ones: %s", error)
            if getattr(error, "status", None) in _NOT_FOR_RETRYING:
                return
        await asyncio.sleep(wait * min(1, time_scale))


async def _register_if_changed(bot: commands.AutoShardedBot, database: Database) -> None:
    tree, application = bot.tree, bot.application_id
    assert tree.translator is not None and application is not None
    payload: Any = [await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    known = await memos.recall(database, "commands")
    # Discord's versions show whether another program with this token has replaced the commands since.
    if known and known == [digest, _versions(await bot.http.get_global_commands(application))]:
        return
    registered = await bot.http.bulk_upsert_global_commands(application, payload)
    with suppress(StoreError):
        await memos.remember(database, "commands", [digest, _versions(registered)])


def _versions(registered: Iterable[Any]) -> dict[str, str]:
    return {command["id"]: command.get("version") for command in registered}
