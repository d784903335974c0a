"""Reads off what programs can depend on, as plain data that can be stored and compared."""

import asyncio
import contextlib
import dataclasses
import enum
import importlib
import inspect
import io
import json
import pkgutil
import re
import tempfile
import typing
from pathlib import Path

import aiohttp
from aiohttp.test_utils import unused_port

from nightcaller.cli import main
from nightcaller.cli.settings import Settings
from nightcaller.llm import LlmSettings
from tests.e2e.players import running

PACKAGES = ("nightcaller", "nightcaller_cogs", "nightcaller_data")
RECORD = {
    "id": "friday",
    "language": "en",
    "roles": {"1": "werewolf", "2": "seer", "3": "villager", "4": "villager", "5": "villager"},
    "events": [
        {"type": "night", "round": 1, "kill": 5, "check": 1},
        {"type": "speech", "seat": 2, "text": "I'm the seer, and seat 1 is a wolf."},
        {"type": "vote", "ballots": {"1": 2, "2": 1, "3": 1}},
    ],
}


def printed_by(*arguments):
    """Standard output of the command. A failure raises, unless it is only a non-zero exit of `review`."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            if stop.code and arguments[0] != "review":
                raise
    return output.getvalue()


def modules():
    found = set(PACKAGES)
    for name in PACKAGES:
        package = importlib.import_module(name)
        found |= {module.name for module in pkgutil.walk_packages(package.__path__, f"{name}.")}
    # Importing it would run the command.
    return sorted(found - {"nightcaller.__main__"})


def flags(command):
    return sorted(set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", printed_by(command, "--help"))))


def settings():
    return sorted(name.upper() for name in (*Settings.model_fields, *LlmSettings.model_fields))


def parameters(function):
    """Each parameter's name, kind, and whether it must be given; None for what cannot be called."""
    if not callable(function) or isinstance(function, enum.EnumMeta) or typing.get_origin(function):
        return None
    try:
        listed = inspect.signature(function).parameters.values()
    except ValueError:
        return None
    return [[p.name, p.kind.name, p.default is p.empty] for p in listed]


def members(cls):
    """A class's public attributes, with the parameters of those that are methods."""
    found = {}
    if dataclasses.is_dataclass(cls):
        found |= dict.fromkeys(field.name for field in dataclasses.fields(cls))
    for base in cls.__mro__:
        if base.__module__.startswith("nightcaller"):
            for name in vars(base):
                member = getattr(cls, name, None)
                found[name] = parameters(member) if inspect.isfunction(member) else None
    return {name: found[name] for name in sorted(found) if not name.startswith("_")}


def describe(path):
    """What `module:name` offers."""
    module, name = path.split(":")
    thing = getattr(importlib.import_module(module), name)
    return {"parameters": parameters(thing), "members": members(thing) if inspect.isclass(thing) else {}}


def key_paths(value, path=""):
    """Every key of a JSON value, as `a.b[].c`. Seat numbers stand as `N`."""
    found = set()
    if isinstance(value, dict):
        for key, inner in value.items():
            place = f"{path}.{'N' if key.isdecimal() else key}".lstrip(".")
            found |= {place} | key_paths(inner, place)
    elif isinstance(value, list):
        for inner in value:
            found |= key_paths(inner, f"{path}[]")
    return found


def json_keys():
    outputs = {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for game, board in (("werewolf", "standard-9"), ("undercover", "auto")):
            arguments = (
                "simulate",
                game,
                "--board",
                board,
                "--games",
                3,
                "--report",
                folder / game,
                "--json",
            )
            outputs[f"simulate {game}"] = [json.loads(printed_by(*arguments))]
            reports = {path.stem: json.loads(path.read_bytes()) for path in (folder / game).glob("*.json")}
            outputs[f"overall report of {game}"] = [reports.pop("overall")]
            outputs[f"game report of {game}"] = list(reports.values())
        broken = RECORD | {"events": [{"type": "night", "round": 1, "kill": 9}]}
        (folder / "games.jsonl").write_text(f"{json.dumps(RECORD)}\n{json.dumps(broken)}\n")
        lines = printed_by("review", folder / "games.jsonl", "--json").splitlines()
        outputs["review"] = [json.loads(line) for line in lines]
    # Which lengths occur depends on how the games went.
    return {
        name: sorted(path for path in set().union(*map(key_paths, values)) if ".lengths." not in path)
        for name, values in outputs.items()
    }


def command_lines(option, path=""):
    """A line for each slash command, option and choice, and for each option that must be given."""
    place = f"{path} {option['name']}".strip()
    lines = {f"{place}: type {option.get('type', 1)}"}
    lines |= {
        f"{place}: {locale} {name}" for locale, name in (option.get("name_localizations") or {}).items()
    }
    lines |= {f"{place}: choice {choice['value']}" for choice in option.get("choices") or ()}
    if option.get("required"):
        lines.add(f"{place}: required")
    for inner in option.get("options") or ():
        lines |= command_lines(inner, place)
    return lines


def served():
    """What the bot's process registers with Discord, and what it answers on its health port."""

    async def look(folder):
        port = unused_port()
        async with (
            running(folder, env={"NIGHTCALLER_HEALTH_PORT": port}) as (discord, _, _, _),
            aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session,
        ):
            commands = set().union(*map(command_lines, discord.commands))
            routes = [route for route in ("/health", "/metrics") if (await session.get(route)).status != 404]
            metrics = re.findall(r"^# TYPE (\w+)", await (await session.get("/metrics")).text(), re.M)
        return {"slash_commands": sorted(commands), "routes": routes, "metrics": sorted(metrics)}

    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(look(folder))
