"""The database of every release still opens, and its games play on. scripts/make_fixture.py makes one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from nightcaller.host.host import OFFLINE
from nightcaller.host.requests.buttons import press
from nightcaller.host.session.record import Status
from nightcaller.reports.replay import replay_page
from nightcaller.reports.standings import settle
from nightcaller.store import archive, standings, tips
from nightcaller_data import ROOT
from tests.host.harness import ANN, SERVER, run

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = range(1, len(list((ROOT / "sql").glob("*.sql"))) + 1)


@pytest.mark.parametrize("number", FORMATS)
def test_it_opens_and_plays_on(number, tmp_path, caplog):
    async def scene(club):
        database, tables = club.services.database, list(club.host.tables.values())
        assert sorted((table.session.status.value, table.session.game) for table in tables) == [
            (status, game) for status in ("live", "lobby") for game in ("undercover", "werewolf")
        ]
        old = [await archive.read_finished(database, game) for game in await archive.finished_ids(database)]
        assert [game.game for game in old] == ["werewolf", "undercover"]
        assert all("Ann" in replay_page(game) for game in old)
        await club.settle()
        assert (
            sum("Ann" in delivery.message.text for _, _, delivery in club.sent if delivery.pin == "lobby")
            >= 2
        )
        for table in tables:
            await table.thaw(OFFLINE)
            if table.session.status is Status.LOBBY:
                await press(club.handler, ANN, f"{table.session.id}:fill")
            else:
                assert table.session.seat_of(ANN.user) in table.state.stage.answers
            await club.play_out(table)
            assert table.session.status is Status.FINISHED
        await settle(database, None)
        for game in ("werewolf", "undercover"):
            assert (await standings.read_standing(database, game, SERVER, ANN.user)).games == 3

    run(scene, Path(shutil.copy(FIXTURES / f"format-{number}.db", tmp_path)))
    assert caplog.text == ""


def test_the_first_formats_statistics_are_whole_and_its_players_are_no_newcomers(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1.db", tmp_path))
    queries = [f"SELECT * FROM {table}" for table in ("results", "ratings", "people")]
    with closing(sqlite3.connect(path)) as old:
        before = [old.execute(query).fetchall() for query in queries]

    async def scene(club):
        database = club.services.database
        assert all(before) and [await database.read(query) for query in queries] == before
        assert await tips.given(database, "werewolf", [ANN.user, 999]) == {999: ()}

    run(scene, path)
