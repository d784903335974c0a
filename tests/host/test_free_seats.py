"""`free` at a table with a person, and what `export` gives of such a game."""

import json
from dataclasses import replace

import pytest

from nightcaller.agents.records import TABLE, TEAM, Reasoned, Spoke
from nightcaller.engine import Form, Refusal, all_of
from nightcaller.host.requests import admin
from nightcaller.llm import open_models
from tests.host.harness import ANN, BEN, CHANNEL, holding_the_clock, run
from tests.release.surface import printed_by
from tests.standins.llm import Llm


def test_it_is_never_a_default():
    async def scene(club):
        async with Llm() as llm:
            club.services.models = open_models(llm.settings())
            with pytest.raises(Refusal, match="free-by-default"):
                await admin.change_settings(club.services, ANN, "werewolf", brain="free")
            table = await club.lobby([ANN], players=6)
            await club.handler.add_ai(ANN, 1)
        return [chair.brain for chair in table.session.chairs]

    assert run(scene) == [None, "hybrid"]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The log, Ann's seat and the database, in which a second game is still live."""
    path = tmp_path_factory.mktemp("free") / "games.db"

    def answer(call):
        if "message" in call.schema["properties"]:
            line = "Trust me, Ann." if "Answer this line" in call.task else "Ann looks fine to me."
            return json.dumps({"thought": "", "message": line})
        return None

    async def scene(club):
        async with Llm() as llm:
            llm.answer = answer
            models = club.services.models = open_models(llm.settings())
            models.complete = holding_the_clock(models.complete)
            table = await club.lobby([ANN], players=6, options={"max_rounds": "1", "mercy": "on"})
            await club.handler.add_ai(ANN, None, "free")
            await club.handler.deal(table)
            await club.play_until(table, lambda stage: stage.form is Form.TALK, think=20)
            seat = table.session.seat_of(ANN.user)
            other = next(other for other in table.state.living() if other != seat)
            await club.handler.overhear(table, ANN.user, f"{table.session.names()[other]}, my cat asks why?")
            await club.play_out(table, think=100)
            await models.close()
            club.services.models = None
        await club.game([replace(BEN, channel=CHANNEL + 1)], players=6)
        return table.log, seat, path

    return run(scene, path)


def test_it_confers_speaks_answers_and_decides_in_real_time(played):
    log, ann, _ = played
    said = {(line.room, line.text) for line in all_of(log, Spoke) if line.seat != ann}
    assert said >= {
        (TEAM, "Ann looks fine to me."),
        (TABLE, "Ann looks fine to me."),
        (TABLE, "Trust me, Ann."),
    }
    votes = [record for record in all_of(log, Reasoned) if record.prompt == "exile"]
    assert {record.reasons[0][0] for record in votes} == {"free_choice"}


def test_the_export_has_no_live_game_and_nobodys_words_unless_asked(played, monkeypatch):
    _, ann, path = played
    monkeypatch.setenv("NIGHTCALLER_DATABASE", str(path))
    printed = {
        what: printed_by("export", "--what", what) for what in ("games", "decisions", "speeches", "prompts")
    }
    rows = {what: [json.loads(line) for line in text.splitlines()] for what, text in printed.items()}
    assert len({row["game_id"] for kind in rows.values() for row in kind}) == 1
    assert [secret for secret in ("my cat", "Ann", str(ANN.user)) if secret in printed["speeches"]] == []
    assert [row["text"] for row in rows["speeches"] if row["human"]] == [None]
    assert f"Trust me, #{ann}." in printed["speeches"]
    assert {row["prompt"] for row in rows["decisions"] if row["human"]} == {"exile"}
    assert rows["prompts"] == []
    assert "my cat" in printed_by("export", "--what", "speeches", "--with-words")
