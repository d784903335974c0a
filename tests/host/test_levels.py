"""Choosing the AI's level, and keeping it with the game."""

import json

import pytest

from nightcaller.agents.records import level_of
from nightcaller.engine import Refusal
from nightcaller.host.requests import admin
from nightcaller.host.requests.buttons import press
from nightcaller.host.session.record import Session
from tests.host.harness import ANN, BEN, run


@pytest.mark.parametrize(
    ("game", "language", "option", "before", "after"),
    [
        ("werewolf", "en", "Gentle", "AI: expert", "AI: gentle"),
        ("undercover", "zh", "休闲", "AI 难度：高手", "AI 难度：休闲"),
    ],
)
def test_the_host_alone_chooses_the_level_and_the_lobby_shows_it(game, language, option, before, after):
    async def scene(club):
        table = await club.lobby([ANN, BEN], game, language=language)
        assert before in club.pinned().text
        with pytest.raises(Refusal):
            await club.press(BEN, club.pinned(), option)
        with pytest.raises(Refusal, match="bad-level"):
            await press(club.handler, ANN, f"{table.session.id}:level", "godlike")
        await club.press(ANN, club.pinned(), option)
        await club.edits_arrive()
        assert after in club.pinned().text

    run(scene)


def test_the_level_holds_for_every_seat_through_a_restart_and_for_the_rematch():
    async def scene(club):
        table = await club.game([ANN], "undercover", players=4, level="gentle")
        with pytest.raises(Refusal, match="already-started"):
            await press(club.handler, ANN, f"{table.session.id}:level", "expert")
        await club.restart()
        table = club.handler.table(ANN)
        await club.play_out(table)
        assert {level_of(table.log, seat) for seat in range(1, 5)} == {"gentle"}
        assert (await club.handler.rematch(ANN, table.session.id)).session.level == "gentle"

    run(scene)


def test_the_seats_of_a_table_play_at_its_level():
    def thoughts(level):
        async def scene(club):
            table = await club.game([ANN], players=6, level=level)
            await club.play_until(table, lambda stage: stage.kind == "exile")
            await club.play_until(table, lambda stage: stage.kind != "exile")
            return [event.data for event in table.log if event.kind == "reasoned"]

        return run(scene)

    assert thoughts("gentle") != thoughts("expert")


@pytest.mark.parametrize(("asked", "level"), [(None, "regular"), ("expert", "expert")])
def test_a_servers_level_holds_unless_the_host_names_another(asked, level):
    async def scene(club):
        await admin.change_settings(club.services, ANN, "werewolf", level="regular")
        assert (await club.lobby([ANN], level=asked)).session.level == level

    run(scene)


def test_a_table_that_was_stored_without_a_level_plays_at_the_top():
    saved = json.loads(Session("g", "werewolf", 1, 2, "en", 3, 4, "auto", 6, level="gentle").save())
    del saved["level"]
    assert Session.load(json.dumps(saved)).level == "expert"
