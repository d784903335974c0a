"""The clock acts on people's silence only once the front end has shown that it can hear."""

import asyncio

import pytest

from nightcaller.host.host import OFFLINE
from nightcaller.host.session import deadlines
from nightcaller.host.session.record import Status
from tests.host.harness import ANN, run
from tests.host.mishaps import THREE, at_stage, time_left


def go_deaf(club, table):
    """A front end that finds out when asked, five seconds later, and blames the last ten."""

    async def hear_out(server):
        await asyncio.sleep(5)
        table.freeze(OFFLINE, club.now() - 15)

    club.services.hear_out = hear_out


@pytest.mark.parametrize("kind", ["night", "talk", "exile"])
def test_a_stage_stays_open_and_gets_the_deaf_time_back(kind):
    async def scene(club):
        table = await at_stage(club, kind)
        step = table.state.stage.id
        go_deaf(club, table)
        await asyncio.sleep(1000)
        await table.thaw(OFFLINE)
        assert (table.state.stage.id, time_left(club, table)) == (step, 10)
        assert not any(chair.missed for chair in table.session.chairs)

    run(scene)


def test_a_ballot_that_all_have_answered_waits_too_since_a_vote_can_be_changed():
    async def scene(club):
        table = await at_stage(club, "exile")
        step = table.state.stage.id
        go_deaf(club, table)
        for caller in THREE:
            await club.answer(table, caller, "pass")
        await asyncio.sleep(1000)
        await table.thaw(OFFLINE)
        assert (table.state.stage.id, time_left(club, table)) == (step, 45)

    run(scene)


def test_a_lobby_is_not_closed_as_idle():
    async def scene(club):
        table = await club.lobby([ANN])
        go_deaf(club, table)
        await asyncio.sleep(2 * deadlines.LOBBY_SECONDS)
        assert table.session.status is Status.LOBBY

    run(scene)
