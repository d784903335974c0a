"""A server that removes the bot loses its data after the stated time, and no other server loses any."""

import asyncio
from dataclasses import replace

from nightcaller.host.requests import admin
from nightcaller.reports import standings
from nightcaller.store import memos, servers
from nightcaller.store.usage import UsageLedger
from tests.host.harness import ANN, BEN, CHANNEL, SERVER, run

DAY = 24 * 3600
OTHER = SERVER + 1


async def leave_traces(club, callers):
    database, server = club.services.database, callers[0].server
    await admin.change_settings(club.services, callers[0], "werewolf", notebook=False)
    table = await club.game(callers, "undercover", players=4, pace="fast")
    await club.play_out(table)
    await standings.settle(database, None)
    await servers.add_cards(database, server, "undercover", [(f"word{server}", "other")])
    await UsageLedger(database).record(table.session.id, server, "2027-01-15", 1, 1, 0)
    for caller in callers:
        await memos.remember(database, f"dm:{caller.user}", 5)


async def everything(club):
    database = club.services.database
    tables = await database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = {name: await database.read(f"SELECT * FROM {name}") for (name,) in tables}
    rows["memos"] = [row for row in rows["memos"] if row[0] not in ("heartbeat", "report-totals")]
    # What is kept for a rematch or a ping expires by itself.
    del rows["lobby_pings"]
    rows["games"] = [row[0] for row in rows["games"]]
    return rows


async def start_again(club, days, has_bot):
    club.epoch += days * DAY
    await club.restart()
    club.host.retention.has_bot = has_bot
    await club.host.retention.review()
    await club.settle()


def test_all_of_a_removed_server_goes_after_the_stated_time_and_nothing_else(tmp_path):
    async def scene(club):
        await leave_traces(club, [replace(ANN, server=OTHER, channel=CHANNEL + 1)])
        kept = await everything(club)
        await leave_traces(club, [ANN, replace(BEN, name="Zorblax")])
        both = await everything(club)
        assert [name for name in kept if kept[name] == both[name]] == ["outbox"]
        for days in (0, 6.9):
            await start_again(club, days, lambda server: server == OTHER)
        assert (await everything(club))["people"] == both["people"]
        await asyncio.sleep(0.1 * DAY + 3600)
        assert await everything(club) == kept
        assert not any(b"Zorblax" in file.read_bytes() for file in tmp_path.glob("game.db*"))

    run(scene, tmp_path / "game.db", removal_days=7)


def test_a_server_that_takes_the_bot_back_keeps_its_data_even_if_the_bot_was_down():
    async def scene(club):
        await leave_traces(club, [ANN])
        kept = await everything(club)
        await start_again(club, 0, lambda server: False)
        await start_again(club, 8, lambda server: None)
        await start_again(club, 0, lambda server: True)
        assert await everything(club) == kept

    run(scene, removal_days=7)
