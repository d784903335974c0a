"""Writes what a release stores and offers, for every later version to be tested against.

Run it once, with the release's own code, from the project's folder:
python -m scripts.freeze_release tests/release/<version>
"""

import gzip
import importlib
import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nightcaller.engine import Form, Rules, State, powers_of
from nightcaller.host.updates import moves
from tests.engine.playouts import GAMES, playout, setups
from tests.host.harness import people, run
from tests.release import surface
from tests.release.examples import examples_in

PROJECT = Path(__file__).parents[1]
COMMANDS = ("run", "play", "simulate", "review", "words", "replay", "report", "doctor", "backup")
SHOWN_IN_THE_DOCS = {
    "agents.brain": "Persona Company Seating Reason Decision Plan Brain",
    "agents.statements": "Statement",
    "agents.werewolf.beliefs": "Beliefs Weights using_weights",
    "agents.werewolf.brains": "BRAINS",
    "agents.werewolf.contradictions": "contradictions",
    "agents.werewolf.hearing": "hear seems_unread",
    "agents.werewolf.notebook": "Notebook",
    "agents.werewolf.notes": "notes",
    "agents.werewolf.strategy.play": "Play",
    "engine": " ".join(importlib.import_module("nightcaller.engine").__all__),
    "games.werewolf.effects": "kill expose end_day",
    "games.werewolf.role": "Role",
    "host.messages": "Delivery",
    "host.session.record": "Session",
    "kits": "kit_for",
    "llm": "open_models",
    "reports.folder": "as_finished stored_games write_reports",
    "reports.metrics": "game_report overall_report",
    "reports.replay": "replay_page",
    "reports.simulation": "Match Played simulate",
}
ONLY_NAMED = ("host.session.draft:Draft", "host.delivery.outbox:Outbox", "host.table:Table")
"""The docs mention these, and show no way to call them."""
MOVES_KEPT = 60
"""After each state: enough to reach the next dawn or two, so that all of it comes into play."""
TOURNAMENT = {"sheriff": "on", "discussion": "turns", "explode": "on"}
TABLES = (
    ("werewolf", "wolf, wolf king, seer, witch, hunter, guard, 2 villagers", TOURNAMENT),
    ("werewolf", "wolf, white wolf king, knight, idiot, witch, 3 villagers", {"victory": "parity"}),
    ("undercover", "auto", {"blank": "on", "ballot": "reactions"}),
    ("undercover", "auto", {}),
)


def moment(state: State) -> tuple[Any, ...]:
    stage = state.stage
    return state.game, stage.step.kind, stage.kind, stage.info.get("occasion"), stage.info.get("runoff")


def prompted(state: State) -> set[tuple[Any, ...]]:
    return {(prompt.kind, state.seat(seat).role) for seat, prompt in state.stage.prompts.items()}


def features(rules: Rules, state: State) -> set[tuple[Any, ...]]:
    """What a state is an example of. One is kept if it shows anything that no earlier one does."""
    stage, now = state.stage, moment(state)
    found = {(now, "step", step.kind, *sorted(step.args)) for step in state.agenda}
    found |= {(now, "memory", key) for key, value in state.memory.items() if value}
    found |= {(now, "tonight", *sorted(state.memory.get("tonight") or ()))}
    found |= {(now, "prompt", *asked) for asked in prompted(state)}
    found |= {("option", *option) for option in state.options.items() if option[0] != "max_rounds"}
    for seat, choice in stage.answers.items():
        found.add((now, "answer", choice.partition(":")[0], stage.prompts[seat].info.get("attempt")))
    for seat in state.seats:
        found |= {("mark", seat.role, seat.alive, key) for key in seat.marks}
        found |= {("cause", seat.role, *seat.marks.get("causes", ()))}
        if powers_of(rules, state, seat.number):
            found.add((now, "power", seat.role))
    return found


def states() -> list[dict[str, Any]]:
    seen, kept = set(), []
    for rules in GAMES:
        for seed, setup in enumerate(setups(rules, 150)):
            game = list(playout(rules, setup, seed))[1:]
            for place, (state, _, _) in enumerate(game):
                if features(rules, state) <= seen:
                    continue
                seen |= features(rules, state)
                # Not the last move, so that a corrected ruling on who has won breaks nothing.
                following = [
                    {
                        "type": type(action).__name__,
                        "action": asdict(action),
                        "events": [asdict(event) for event in outcome.events],
                    }
                    for _, action, outcome in game[place:-1][:MOVES_KEPT]
                ]
                kept.append({"state": state.save(), "moves": following})
    return kept


async def leave_tables_standing(club: Any) -> None:
    """Play until a table shows a new kind of moment, and leave it there."""
    seen = set()

    def is_new(table: Any) -> bool:
        shown = {moment(table.state)}
        if table.state.stage.form is Form.SECRET:
            shown |= prompted(table.state)
        new = not shown <= seen
        seen.update(shown)
        if new:
            table.stand_still()
        return new

    for number in range(120):
        game, board, options = TABLES[number % len(TABLES)]
        callers = people(3 + number % 5, channel=100 + number)
        language = ("en", "zh")[number // len(TABLES) % 2]
        table = await club.game(callers, game, options, board=board, players=8, language=language)
        await club.play_until(table, lambda stage, table=table: is_new(table))
        if not table.session.open:
            continue
        # Some are left paused, or with an AI in a human's seat.
        dice = random.Random(number)
        if dice.random() < 0.2:
            await club.handler.leave(callers[-1])
        if dice.random() < 0.2 and not table.session.hold:
            await club.handler.as_host(callers[0], moves.pause)


def tables() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        run(leave_tables_standing, Path(folder) / "games.db")
        with closing(sqlite3.connect(Path(folder) / "games.db")) as database:
            # Finished games have a fixture of their own.
            for table in ("actions", "events", "texts", "people"):
                database.execute(
                    f"DELETE FROM {table} WHERE game IN (SELECT id FROM games WHERE state IS NULL)"
                )
            database.execute("DELETE FROM games WHERE state IS NULL")
            database.commit()
            database.execute("VACUUM INTO ?", (f"{folder}/small.db",))
        return (Path(folder) / "small.db").read_bytes()


def offered() -> dict[str, Any]:
    paths = [
        f"nightcaller.{module}:{name}"
        for module, names in SHOWN_IN_THE_DOCS.items()
        for name in names.split()
    ]
    return {
        "flags": {command: surface.flags(command) for command in COMMANDS},
        "settings": surface.settings(),
        **surface.served(),
        "json_keys": surface.json_keys(),
        "modules": surface.modules(),
        "python": {path: surface.describe(path) for path in paths}
        | {f"nightcaller.{path}": {"parameters": None, "members": {}} for path in ONLY_NAMED},
    }


def main(folder: Path) -> None:
    if folder.exists():
        sys.exit(f"{folder} exists. It stands for a release, and is never made again.")
    (folder / "examples").mkdir(parents=True)
    for page in [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]:
        for number, (suffix, text) in enumerate(examples_in(page), 1):
            (folder / "examples" / f"{page.stem}-{number}.{suffix}.txt").write_text(text, encoding="utf-8")
    for example in (PROJECT / "docs/examples").glob("*.py"):
        (folder / "examples" / example.name).write_bytes(example.read_bytes())
    (folder / "surface.json").write_text(
        json.dumps(offered(), indent=1, ensure_ascii=False), encoding="utf-8"
    )
    lines = "".join(json.dumps(entry) + "\n" for entry in states())
    (folder / "states.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
    (folder / "tables.db.gz").write_bytes(gzip.compress(tables(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
