"""What a server's admins can set and see."""

from datetime import UTC, datetime, timedelta
from typing import Any

from nightcaller.agents.game_ai import FREE, MODEL_BRAINS
from nightcaller.agents.levels import level_named
from nightcaller.engine import Refusal
from nightcaller.folding import fold
from nightcaller.host.durations import read_pace
from nightcaller.host.messages import Message
from nightcaller.host.requests import server_settings
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.house_rules import read_rules as read_rules
from nightcaller.host.requests.server_settings import ServerSettings
from nightcaller.host.screens.lobby import board_name, level_name, pace_name
from nightcaller.host.screens.provider import provider_lines
from nightcaller.host.services import Services
from nightcaller.host.updates import lobby
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words
from nightcaller.store.usage import UsageLedger

_USAGE_DAYS = (1, 30)


def find_brain(services: Services, game: str, typed: str) -> str:
    """The built-in brain of that name, if this bot can run it."""
    brain, brains = fold(typed).strip(), services.kits[game].ai.brains
    if brain not in brains:
        raise Refusal("unknown-brain", name=typed[:40], known=", ".join(brains))
    if brain in MODEL_BRAINS and services.models is None:
        raise Refusal("no-provider")
    return brain


async def change_settings(
    services: Services,
    caller: Caller,
    game: str,
    *,
    reset: bool = False,
    board: str | None = None,
    rules: str | None = None,
    ballot: str | None = None,
    channel: int | None = None,
    master: int | None = None,
    brain: str | None = None,
    **plain_values: Any,
) -> ServerSettings:
    """Apply what is given, all or nothing. A `channel` or `master` role that is set already is taken off."""
    for_servers = (ballot, channel, master, plain_values.get("model_seats"), plain_values.get("enforce"))
    if any(value is not None for value in for_servers):
        caller.require_server()
    if not (caller.admin or caller.solo):
        raise Refusal("settings-admins-only")
    kit = services.kits[game]
    before = ServerSettings() if reset else await server_settings.load(services.database, caller.server)
    given = {name: value for name, value in plain_values.items() if value is not None}
    settings = ServerSettings.model_validate(before.model_dump() | given)
    if board:
        settings.boards[game] = board
    chosen = read_rules(kit.narrator, rules or "") | ({"ballot": ballot} if ballot else {})
    settings.rules[game] = settings.rules.get(game, {}) | chosen
    if channel:
        settings.channels = sorted(set(settings.channels) ^ {channel})
    if master:
        settings.master_role = None if master == settings.master_role else master
    if brain:
        settings.brain = find_brain(services, game, brain)
        if settings.brain == FREE:
            raise Refusal("free-by-default")
    read_pace(settings.pace)
    level_named(settings.level)
    lobby.opening_size(kit.rules, settings.boards.get(game, kit.rules.boards[0]), settings.rules[game])
    await server_settings.save(services.database, caller.server, settings)
    return settings


def describe_settings(
    services: Services,
    words: Words,
    game: str,
    settings: ServerSettings,
    channels: list[str],
    role: str | None,
) -> Message:
    """`channels` and `role` are the front end's names for the ids in the settings."""
    kit = services.kits[game]
    board = settings.boards.get(game, kit.rules.boards[0])
    rules = [kit.narrator.option(words, name, value) for name, value in settings.rules.get(game, {}).items()]
    unset = words("setting-unset")
    return Message(
        words(
            "settings",
            language=words(f"language-{settings.language}") if settings.language else words("language-host"),
            board=board_name(words, board),
            rules=Worded(" · ".join(rules)) or unset,
            pace=pace_name(words, settings.pace),
            channels=words.join(channels) or words("setting-anywhere"),
            master=role or unset,
            brain=settings.brain or words("setting-best-brain"),
            level=level_name(words, settings.level),
            model_seats=words(f"who-{settings.model_seats}"),
            notebook=words("value-on" if settings.notebook else "value-off"),
            enforce=words("value-on" if settings.enforce else "value-off"),
        )
    )


async def usage(services: Services, caller: Caller) -> Message:
    caller.require_master(await server_settings.load(services.database, caller.server))
    words, today = caller.words(), datetime.fromtimestamp(services.now(), UTC).date()
    rows = []
    for days in _USAGE_DAYS:
        since = (today - timedelta(days - 1)).isoformat()
        rows.append(
            words("usage-row", days=days, **await UsageLedger(services.database).totals(caller.server, since))
        )
    heading = provider_lines(services.models, caller.server, words)
    return Message(lines([*heading, *rows, words("usage-note")]))
