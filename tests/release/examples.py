"""Runs the examples that the docs show, so that none can go stale."""

import json
import re
import shlex
import sys
from pathlib import Path

from nightcaller.agents.persona_file import load_personas
from nightcaller.engine import view_of
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from nightcaller.reports.tournament.file import read_tournament
from tests.release.surface import printed_by

SUFFIXES = {"python": "py", "yaml": "yaml", "json": "json", "sh": "sh"}
_COMMAND = re.compile(r"^(?:nightcaller|scripts/run) ((?:simulate|play .*--watch)[^#\n]*)", re.MULTILINE)


def examples_in(page):
    """Each example of a page that can be run, as its file suffix and its text."""
    for kind, text in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
        is_example = {
            "python": "import" in text and not re.search("tests.standins|import pandas", text),
            "yaml": True,
            "json": '"events"' in text,
            "sh": bool(_COMMAND.search(text)),
        }
        if is_example.get(kind):
            yield SUFFIXES[kind], text


def run_example(suffix, text):
    """Run an example in the working folder. Raises if it fails or has no effect."""
    if suffix == "py":
        [game] = simulate(kit_for("werewolf"), Match("classic-6"), games=1)
        exec(text, {"view": view_of(game.log, 1)})
    elif suffix == "sh":
        for command in _COMMAND.findall(text):
            assert printed_by(*shlex.split(re.sub(r"--games \d+", "--games 2", command)))
    elif suffix == "json":
        Path("games.jsonl").write_text(json.dumps(json.loads(text)), encoding="utf-8")
        assert "error" not in json.loads(printed_by("review", "games.jsonl", "--json"))
    elif "entrants:" in text:
        Path("tournament.yaml").write_text(text, encoding="utf-8")
        assert len(read_tournament(Path("tournament.yaml")).entrants) == text.count("name:")
    elif text.startswith("game:"):
        Path("config.yaml").write_text(text, encoding="utf-8")
        assert printed_by("simulate", "undercover", "--games", 1, "--config", "config.yaml")
    else:
        Path("personas.yaml").write_text(text, encoding="utf-8")
        assert len(load_personas("personas.yaml")) == text.count("- name:")


def bare_machine(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("LLM_PROVIDER", "none")
    monkeypatch.setattr(sys, "path", list(sys.path))
