"""Keeps a module importable under the name that it had in a release."""

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED: dict[str, str] = {
    "agents.minds": "agents.game_ai",
    "agents.undercover.minds": "agents.undercover.game_ai",
    "agents.werewolf.evidence": "agents.werewolf.speech.arguments",
    "agents.werewolf.grounds": "agents.werewolf.speech.grounds",
    "agents.werewolf.minds": "agents.werewolf.game_ai",
    "agents.werewolf.phrasebook": "agents.werewolf.speech.phrasebook",
    "agents.werewolf.standpoint": "agents.werewolf.speech.position",
    "agents.werewolf.voice": "agents.werewolf.speech.voice",
    "host.admin": "host.requests.admin",
    "host.announcer": "host.screens.announcements",
    "host.ballot": "host.updates.votes",
    "host.caller": "host.requests.caller",
    "host.controls": "host.screens.controls",
    "host.crew": "host.ai.seats",
    "host.decks": "host.updates.decks",
    "host.desk": "host.requests.commands",
    "host.draft": "host.session.draft",
    "host.floor": "host.ai.discussion",
    "host.lobby": "host.updates.lobby",
    "host.lobby_screen": "host.screens.lobby",
    "host.moves": "host.updates.moves",
    "host.pace": "host.durations",
    "host.panel": "host.screens.seat",
    "host.postman": "host.delivery.outbox",
    "host.presses": "host.requests.buttons",
    "host.roster": "host.updates.roster",
    "host.server_settings": "host.requests.server_settings",
    "host.sitting": "host.session.record",
    "host.talk": "host.updates.chat",
    "host.timing": "host.session.deadlines",
    "nightcaller_cogs.courier": "nightcaller_cogs.transport",
    "nightcaller_cogs.pacer": "nightcaller_cogs.rate_limiter",
}
"""By old name, the new one, both without `nightcaller.`. Those of the cogs are given in full."""


def _in_full(name: str) -> str:
    return name if name.startswith("nightcaller_cogs.") else f"nightcaller.{name}"


class _OldNames(Loader):
    """Asked last, for a module that nothing else could find."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in map(_in_full, MOVED):
            return ModuleSpec(name, self)
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import hands back whatever stands under the name afterwards, so both names are one module.
        new_name = _in_full(MOVED[module.__name__.removeprefix("nightcaller.")])
        sys.modules[module.__name__] = importlib.import_module(new_name)


def keep_old_names() -> None:
    sys.meta_path.append(_OldNames())
