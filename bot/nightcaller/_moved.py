"""Keeps a module importable under the name that it had in a release."""

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED: dict[str, str] = {
    "agents.werewolf.evidence": "agents.werewolf.speech.arguments",
    "agents.werewolf.grounds": "agents.werewolf.speech.grounds",
    "agents.werewolf.phrasebook": "agents.werewolf.speech.phrasebook",
    "agents.werewolf.standpoint": "agents.werewolf.speech.position",
    "agents.werewolf.voice": "agents.werewolf.speech.voice",
}
"""By old name, the new one, both without `nightcaller.`."""

_PREFIX = "nightcaller."


class _OldNames(Loader):
    """Asked last, for a module that nothing else could find."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.startswith(_PREFIX) and name.removeprefix(_PREFIX) in MOVED:
            return ModuleSpec(name, self)
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import hands back whatever stands under the name afterwards, so both names are one module.
        new_name = _PREFIX + MOVED[module.__name__.removeprefix(_PREFIX)]
        sys.modules[module.__name__] = importlib.import_module(new_name)


def keep_old_names() -> None:
    sys.meta_path.append(_OldNames())
