"""What a folder's games were played under. Games played under anything else may not join them."""

import hashlib
import json
import platform
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import nightcaller
from nightcaller.errors import UserError
from nightcaller.llm import LlmSettings
from nightcaller.reports.tournament.folder import Folder
from nightcaller.reports.tournament.plan import Tournament
from nightcaller_data import ROOT

_SUFFIXES = (".py", ".yaml", ".json", ".ftl", ".csv", ".txt", ".npz")
_MOST_SHOWN = 4
_LONGEST_SHOWN = 40


def manifest_of(tournament: Tournament, llm: LlmSettings | None) -> dict[str, Any]:
    """It holds no key and no address, so a folder can be passed on."""
    settings = tournament.settings() | {"code": _own_code()}
    if llm:
        settings["LLM_TEMPERATURE"] = llm.llm_temperature
        body = llm.llm_extra_body
        settings["LLM_EXTRA_BODY"] = (
            f"sha256:{hashlib.sha256(body.encode()).hexdigest()[:16]}" if body else None
        )
    manifest = {
        "version": version("nightcaller"),
        "python": platform.python_version(),
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "model_deadline": llm.llm_deadline if llm else None,
        "sides": tournament.sides(),
        "settings": settings,
    }
    # As it will be read back.
    return dict(json.loads(json.dumps(manifest)))


@cache
def _own_code() -> str:
    """A digest of Nightcaller's code and data, which may change while the version does not."""
    digest = hashlib.sha256()
    for root in (Path(nightcaller.__file__).parent, ROOT):
        for file in sorted(root.rglob("*")):
            if file.suffix in _SUFFIXES:
                digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def carried_on(folder: Folder, now: dict[str, Any], *, extend: bool) -> dict[str, Any]:
    """The manifest for a folder that has games. Raises `UserError` if the tournament is no longer theirs."""
    then = folder.manifest()
    before = {"version": then["version"], **then["settings"]}
    after = {"version": now["version"], **now["settings"]}
    planned = before.get("games")
    is_longer = isinstance(planned, int) and after["games"] > planned
    changes = list(_changes(before, after))
    only_longer = is_longer and len(changes) == 1
    if not changes or (extend and only_longer):
        return {**then, "settings": now["settings"]}
    cure = "Put that back to go on, or choose another --out to start afresh"
    if only_longer:
        cure = "Add --extend to play the further games, or choose another --out"
    shown = "; ".join(changes[:_MOST_SHOWN])
    raise UserError(
        f"The tournament has changed since the games in {folder.path} were played: {shown}. {cure}."
    )


def _changes(before: Mapping[str, Any], after: Mapping[str, Any], of: str = "") -> Iterator[str]:
    for key in dict.fromkeys([*after, *before]):
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        if key == "entrants" and isinstance(old, list):
            yield from _changed_entrants(old, new or [])
        elif key == "code":
            yield f"the code{of or ' of Nightcaller'} is different"
        elif isinstance(old, dict) and isinstance(new, dict):
            yield from _changes(old, new, f" in the {key}{of}")
        else:
            yield f"{key}{of} was {_shown(old)} and is {_shown(new)}"


def _changed_entrants(before: list[Any], after: list[Any]) -> Iterator[str]:
    old = [entrant.get("name") if isinstance(entrant, dict) else None for entrant in before]
    new = [entrant["name"] for entrant in after]
    if old != new:
        yield f"the entrants were {', '.join(map(str, old))} and are {', '.join(new)}"
        return
    for then, now in zip(before, after, strict=True):
        yield from _changes(then, now, f" of {now['name']}")


def _shown(value: object) -> str:
    if isinstance(value, dict):
        value = value.get("name", "set")
    text = "not set" if value is None else " ".join(str(value).split())
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
