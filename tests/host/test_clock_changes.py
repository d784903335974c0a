"""The system clock is wrong at the start, or is set while the bot runs. The time that was left stays."""

import asyncio
from dataclasses import replace

import pytest

from nightcaller.host.delivery.outbox import FAILING_SECONDS, Trouble
from nightcaller.host.host import HEARTBEAT_SECONDS, OFFLINE
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.commands import LINES_A_MINUTE
from nightcaller.host.session import deadlines
from nightcaller.host.session.record import Status
from nightcaller.host.updates import moves
from nightcaller.store import memos
from tests.host.harness import ANN, BEN, CHANNEL, run
from tests.host.mishaps import at_stage, crash, read_only, time_left

WEEKS = 21 * 24 * 3600
either_way = pytest.mark.parametrize("jump", [-WEEKS, -20, 20, WEEKS])


def set_clock(club, jump):
    club.epoch += jump


async def restart_with_clock(club, jump, catch_up=True):
    async with read_only(club):
        await club.host.close()
    set_clock(club, jump)
    return await crash(club, catch_up=catch_up)


async def closes_after(table, seconds):
    step = table.state.stage.id
    await asyncio.sleep(seconds - HEARTBEAT_SECONDS - 1)
    assert table.state.stage.id == step
    await asyncio.sleep(2 * HEARTBEAT_SECONDS + 2)
    assert table.state.stage.id > step


@either_way
@pytest.mark.parametrize("crashes", ["once", "before catching up", "after catching up", "as version 0.1.0"])
def test_a_start_under_another_clock_goes_on_with_the_time_that_was_left(jump, crashes):
    async def scene(club):
        await at_stage(club, "exile")
        await asyncio.sleep(15)
        if crashes == "as version 0.1.0":
            await memos.remember(club.services.database, "heartbeat", {"at": club.now(), "frozen": {}})
        [table] = await restart_with_clock(club, jump, catch_up=crashes != "before catching up")
        if "catching up" in crashes:
            [table] = await crash(club)
        await closes_after(table, 30)

    run(scene)


@either_way
@pytest.mark.parametrize("meanwhile", [None, "a vote", "a crash", "offline"])
def test_a_jump_of_the_clock_neither_ends_a_stage_nor_prolongs_it(jump, meanwhile):
    async def scene(club):
        table = await at_stage(club, "exile")
        await asyncio.sleep(15)
        if meanwhile == "offline":
            table.freeze(OFFLINE)
        set_clock(club, jump)
        if meanwhile == "a vote":
            await club.answer(table, ANN, "pass")
        await asyncio.sleep(3)
        await table.thaw(OFFLINE)
        if meanwhile == "a crash":
            [table] = await crash(club, 100)
        await club.settle()
        left = 30 if meanwhile == "offline" else 27
        shown = [message.deadline for message in club.posts() if message.deadline]
        assert shown[-1] - club.now() == pytest.approx(left, abs=HEARTBEAT_SECONDS)
        await closes_after(table, left)

    run(scene)


@either_way
@pytest.mark.parametrize("restart", [False, True])
def test_a_pause_keeps_its_length_and_the_stage_its_time(jump, restart):
    async def scene(club):
        table = await at_stage(club, "exile")
        await asyncio.sleep(15)
        await table.submit(moves.pause)
        await asyncio.sleep(600)
        if restart:
            [table] = await restart_with_clock(club, jump)
        else:
            set_clock(club, jump)
        await asyncio.sleep(deadlines.PAUSE_SECONDS - 605)
        assert table.session.hold
        await asyncio.sleep(10)
        assert not table.session.hold
        assert time_left(club, table) == pytest.approx(25, abs=HEARTBEAT_SECONDS)

    run(scene)


@pytest.mark.parametrize("jump", [-WEEKS, WEEKS])
def test_an_idle_lobby_closes_neither_at_the_jump_nor_weeks_later(jump):
    async def scene(club):
        table = await club.lobby([ANN])
        set_clock(club, jump)
        await asyncio.sleep(deadlines.LOBBY_SECONDS - 10)
        assert table.session.status is Status.LOBBY
        await asyncio.sleep(20)
        assert table.session.status is Status.STOPPED

    run(scene)


def test_an_edit_that_was_stored_by_a_later_clock_is_not_kept_waiting():
    async def scene(club):
        table = await club.lobby([ANN])
        await press(club.handler, BEN, f"{table.session.id}:join")
        await restart_with_clock(club, -WEEKS)
        await club.edits_arrive()
        assert "Ben" in club.pinned().text

    run(scene)


@pytest.mark.parametrize("jump", [-WEEKS, WEEKS])
def test_a_failing_message_is_tried_for_as_long_as_ever(jump):
    async def scene(club):
        club.trouble = lambda delivery: Trouble.PASSING
        await club.lobby([replace(ANN, channel=CHANNEL + 1)])
        await asyncio.sleep(10)
        set_clock(club, jump)
        await asyncio.sleep(FAILING_SECONDS - 30)
        assert club.host.outbox.given_up == 0
        await asyncio.sleep(60)
        assert club.host.outbox.given_up == 1

    run(scene)


def test_a_talkative_player_is_not_taken_for_a_flood_after_the_clock_is_set_back():
    async def scene(club):
        table = await at_stage(club, "talk")
        for number in range(LINES_A_MINUTE):
            await club.handler.overhear(table, ANN.user, f"line {number}")
        set_clock(club, -WEEKS)
        await asyncio.sleep(61)
        await club.handler.overhear(table, ANN.user, "one more")
        assert "one more" in [event.text for event in table.log]

    run(scene)


def test_a_jump_ahead_erases_no_chat_before_it_has_lasted():
    async def scene(club):
        table = await at_stage(club, "talk")
        await club.handler.overhear(table, ANN.user, "remember this")
        await club.handler.stop(ANN)
        set_clock(club, 20 * WEEKS)
        await asyncio.sleep(2 * 3600)
        query = "SELECT count(*) FROM texts WHERE text = 'remember this'"
        assert await club.services.database.read(query) == [(1,)]
        await club.restart()
        await club.settle()
        assert await club.services.database.read(query) == [(0,)]

    run(scene)
