"""What a server's admins can set and see."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from nightcaller.engine import Refusal, Rules
from nightcaller.host import server_settings
from nightcaller.host.caller import Caller
from nightcaller.host.messages import Message
from nightcaller.host.pace import PACES, read_pace
from nightcaller.host.server_settings import ServerSettings
from nightcaller.host.services import Services
from nightcaller.narration.markup import plain
from nightcaller.narration.narrator import Narrator, lines
from nightcaller.narration.words import Worded, Words
from nightcaller.store.usage import UsageLedger
from nightcaller_data import LANGUAGES

_USAGE_DAYS = (1, 30)


def read_rules(narrator: Narrator, text: str) -> dict[str, str]:
    """House rules from "sheriff=on, ballot=secret", or as the lobby words them in either language."""
    spelled: dict[str, tuple[str, str]] = {}
    for option in narrator.rules.options:
        for value in option.values:
            shown = (plain(narrator.option(Words(language), option.name, value)) for language in LANGUAGES)
            spelled |= {_bare(form): (option.name, value) for form in (option.name + value, *shown)}
    chosen: dict[str, str] = {}
    for part in re.split(r"[,，;；、·]|(?<=[^\s=:：])\s+(?=\w+\s*=)", text):
        if _bare(part) in spelled:
            chosen.update([spelled[_bare(part)]])
        elif part.strip():
            name, value = [*re.split(r"\s*[=:：]\s*", part.strip()[:60], maxsplit=1), ""][:2]
            chosen[name] = value
    return chosen


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def _check_playable(rules: Rules, settings: ServerSettings) -> None:
    board = settings.boards.get(rules.name, rules.boards[0])
    rules.plan(board, rules.board_size(board) or rules.usual_size, settings.rules.get(rules.name, {}), 1)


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
    **plain_values: Any,
) -> ServerSettings:
    """Apply what is given, all or nothing. A `channel` is added to the allowed ones, or taken off them."""
    if not caller.admin:
        raise Refusal("admins-only")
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
    if given.get("brain") not in (None, *kit.minds.brains):
        raise Refusal("unknown-brain", name=settings.brain, known=", ".join(kit.minds.brains))
    read_pace(settings.pace)
    _check_playable(kit.rules, settings)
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
    rules = [kit.narrator.option(words, name, value) for name, value in settings.rules.get(game, {}).items()]
    unset = words("setting-unset")
    return Message(
        words(
            "settings",
            language=words(f"language-{settings.language}") if settings.language else words("language-host"),
            board=settings.boards.get(game, kit.rules.boards[0]),
            rules=Worded(" · ".join(rules)) or unset,
            pace=words(f"pace-{settings.pace}") if settings.pace in PACES else settings.pace,
            channels=words.join(channels) or words("setting-anywhere"),
            master=role or unset,
            brain=settings.brain or words("setting-best-brain"),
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
    provider = services.models.provider if services.models else None
    return Message(lines([words("usage-title", provider=provider), *rows, words("usage-note")]))
