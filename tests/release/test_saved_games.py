"""Games that a release saved play on, from every kind of stage, as they would have."""

import gzip
import json
import random
from dataclasses import asdict
from functools import cache
from pathlib import Path

import pytest

from nightcaller import engine
from nightcaller.engine import State, apply
from nightcaller.host import moves
from nightcaller.host.host import OFFLINE
from nightcaller.host.sitting import Status
from nightcaller.kits import kit_for
from nightcaller.reports.replay import replay_page
from nightcaller.store import archive
from tests.engine.playouts import MOST_ACTIONS, random_action
from tests.host.harness import run

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/states.jsonl.gz"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@cache
def saved_games(release):
    return [
        json.loads(line) for line in gzip.decompress((release / "states.jsonl.gz").read_bytes()).splitlines()
    ]


def holds(now, then):
    """Whether a value has all that an older one had. Keys may have been added."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def play_on(saved):
    """Make the moves that followed in the release, and then random ones to the end."""
    state = State.load(saved["state"])
    rules, dice = kit_for(state.game).rules, random.Random(saved["state"])
    for move in saved["moves"]:
        outcome = apply(rules, state, getattr(engine, move["type"])(**move["action"]))
        assert holds([asdict(event) for event in outcome.events], move["events"]), move
        state = outcome.state
    state = State.load(state.save())
    for _ in range(MOST_ACTIONS):
        if state.winner:
            return
        state = apply(rules, state, random_action(rules, state, dice)).state
    raise AssertionError("the game does not end")


def test_the_states_show_every_role_and_stage(release):
    states = [State.load(saved["state"]) for saved in saved_games(release)]
    assert {state.stage.kind for state in states} >= {
        *("night", "witch", "candidacy", "sheriff", "direction", "turn", "talk", "exile", "shot", "badge"),
        *("clue", "guess"),
    }
    assert {state.seat(seat).role for state in states for seat in state.stage.prompts} >= {
        *("villager", "seer", "witch", "hunter", "guard", "idiot", "knight"),
        *("werewolf", "wolf_king", "white_wolf_king", "civilian", "undercover", "blank"),
    }


def test_every_saved_state_plays_to_its_end(release):
    for saved in saved_games(release):
        play_on(saved)


@pytest.mark.parametrize("name", ["late", "sheriff_vote", "verdict", "clue", "tonight", "voteless", "stood"])
def test_a_stored_name_that_the_code_does_not_know_is_noticed(release, name):
    """Renaming a step or a key in the code, without an upgrade, comes to the same."""
    holders = [saved for saved in saved_games(release) if f'"{name}"' in saved["state"]]
    with pytest.raises((AssertionError, LookupError, engine.Refusal)):
        for saved in holders:
            play_on(saved | {"state": saved["state"].replace(f'"{name}"', '"renamed"')})


def test_every_stored_table_plays_to_its_end(release, tmp_path, caplog):
    async def scene(club):
        tables = list(club.host.tables.values())
        assert len({(table.state.game, table.state.stage.kind) for table in tables}) >= 15
        for table in tables:
            await table.thaw(OFFLINE)
            if table.sitting.hold and not table.sitting.hold.asking:
                await table.submit(moves.resume)
            await club.play_out(table)
            assert table.sitting.status is Status.FINISHED
            assert "Guest" in replay_page(
                await archive.read_finished(club.services.database, table.sitting.id)
            )

    path = tmp_path / "games.db"
    path.write_bytes(gzip.decompress((release / "tables.db.gz").read_bytes()))
    run(scene, path)
    assert caplog.text == ""
