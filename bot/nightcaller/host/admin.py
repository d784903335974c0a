"""What a server's admins can set and see."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from nightcaller.agents.minds import MODEL_BRAINS
from nightcaller.engine import Refusal
from nightcaller.host import lobby, server_settings
from nightcaller.host.caller import Caller
from nightcaller.host.lobby_screen import board_name, pace_name
from nightcaller.host.messages import Message
from nightcaller.host.pace import read_pace
from nightcaller.host.provider import provider_lines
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
        if "on" in option.values:
            spelled |= dict.fromkeys(_names_of(narrator, option.name), (option.name, "on"))
    chosen: dict[str, str] = {}
    # A rule's own wording may hold spaces and commas, so the longest run of words that names one wins.
    pieces = [piece for piece in re.findall(r"[^\s,，;；、·]+", text) if _bare(piece)]
    while pieces:
        runs = (length for length in range(len(pieces), 0, -1) if pieces[length - 1][-1] not in "=:：")
        length = next((length for length in runs if _bare("".join(pieces[:length])) in spelled), None)
        if length is None:
            raise _unreadable(narrator, " ".join(pieces))
        chosen.update([spelled[_bare("".join(pieces[:length]))]])
        del pieces[:length]
    return chosen


def _names_of(narrator: Narrator, option: str) -> list[str]:
    shown = (plain(narrator.say(Words(language), f"option-{option}")) for language in LANGUAGES)
    return [_bare(name) for name in (option, *shown)]


def _unreadable(narrator: Narrator, rest: str) -> Refusal:
    typed, value = [*re.split(r"\s*[=:：]\s*", rest[:60], maxsplit=1), ""][:2]
    for option in narrator.rules.options:
        if _bare(typed) in _names_of(narrator, option.name):
            known = ", ".join(option.values)
            return Refusal("bad-option", name=typed, value=value.partition(" ")[0], known=known)
    return Refusal("unknown-option", name=typed, known=", ".join(o.name for o in narrator.rules.options))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def find_brain(services: Services, game: str, typed: str) -> str:
    """The built-in brain of that name, if this bot can run it."""
    brain, brains = typed.strip().casefold(), services.kits[game].minds.brains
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
    if not caller.admin:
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
    read_pace(settings.pace)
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
