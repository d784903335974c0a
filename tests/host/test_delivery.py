"""The outbox when messages do not get through: the game waits, goes on, or ends with a reason."""

import asyncio

import pytest

from nightcaller.host.delivery.outbox import BLOCKED_SECONDS, FAILING_SECONDS, Trouble
from nightcaller.host.messages import DeliveryKind
from nightcaller.host.session.record import Status
from nightcaller.host.updates import moves
from tests.host.harness import ANN, BEN, run
from tests.host.mishaps import THREE, at_stage, time_left, village


def fail(club, trouble, which=lambda delivery: delivery.kind is DeliveryKind.POST):
    """Returns the deliveries that were tried and failed."""
    tried = []
    club.trouble = lambda delivery: (tried.append(delivery) or trouble) if which(delivery) else None
    return tried


def mend(club):
    club.trouble = lambda delivery: None


async def announce(club, table, *texts):
    for text in texts:
        await table.submit(lambda draft, text=text: draft.announce(text))
    await club.settle()


@pytest.mark.parametrize("trouble", [Trouble.PASSING, Trouble.BLOCKED])
def test_while_its_channel_takes_nothing_a_game_waits_and_then_all_arrives_in_order(trouble):
    async def scene(club):
        table = await at_stage(club, "exile")
        step, before = table.state.stage.id, len(club.posts())
        fail(club, trouble)
        await announce(club, table, "one", "two")
        await asyncio.sleep(200)
        mend(club)
        await table.until(lambda: table.running)
        await club.settle()
        assert (table.state.stage.id, time_left(club, table)) == (step, pytest.approx(45, abs=1))
        assert [message.text for message in club.posts()[before:]][:2] == ["one", "two"]
        assert club.told(BEN).count("the clock has stopped") == (trouble is Trouble.BLOCKED)

    run(scene)


def test_one_message_that_always_fails_is_given_up_and_the_rest_follow(caplog):
    async def scene(club):
        table = await village(club)
        tried = fail(club, Trouble.PASSING, lambda delivery: delivery.message.text == "poison")
        await announce(club, table, "poison", "next")
        await asyncio.sleep(FAILING_SECONDS + 25)
        assert "next" in club.said()
        assert table.running
        assert len(tried) < 25
        assert club.host.outbox.given_up == 1
        assert f"game {table.session.id}: gave up a post" in caplog.text

    run(scene)


def test_one_players_failing_dms_hold_up_neither_the_clock_nor_the_others():
    async def scene(club):
        fail(club, Trouble.PASSING, lambda delivery: delivery.user == BEN.user)
        table = await village(club)
        await asyncio.sleep(30)
        assert time_left(club, table) == 30
        assert "Your role" in club.told(ANN)

    run(scene)


def test_a_bug_in_sending_one_message_loses_only_that_one():
    async def scene(club):
        table = await village(club)
        club.trouble = lambda delivery: 1 / (delivery.message.text != "poison") and None
        await announce(club, table, "poison", "next")
        assert club.posts()[-1].text == "next"

    run(scene)


@pytest.mark.parametrize(
    ("trouble", "wait", "reason"),
    [(Trouble.GONE, 1, "channel is gone"), (Trouble.BLOCKED, BLOCKED_SECONDS + 25, "no longer allowed")],
)
def test_a_game_that_has_lost_its_channel_ends_and_says_why_by_dm(trouble, wait, reason):
    async def scene(club):
        table = await village(club)
        fail(club, trouble)
        await announce(club, table, "one", "two")
        await asyncio.sleep(wait)
        assert table.session.status is Status.STOPPED
        assert all(reason in club.whispers(caller)[-1].text for caller in THREE)
        assert club.host.outbox.waiting == 0

    run(scene)


def test_a_stopped_games_blocked_message_does_not_delay_the_channels_next_game():
    async def scene(club):
        table = await village(club)
        fail(club, Trouble.BLOCKED)
        await table.submit(lambda draft: moves.stop(draft, "host"))
        await asyncio.sleep(100)
        mend(club)
        await club.lobby([ANN])
        closing, lobby = club.posts()[-2:]
        assert "🛑" in closing.text
        assert "Join" in lobby.text

    run(scene)


def test_a_game_waits_behind_the_blocked_message_of_the_game_before():
    async def scene(club):
        old = await village(club)
        fail(club, Trouble.BLOCKED)
        await old.submit(lambda draft: moves.stop(draft, "host"))
        table = await village(club)
        await asyncio.sleep(300)
        mend(club)
        await table.until(lambda: table.running)
        assert (table.state.round, table.state.stage.kind, time_left(club, table)) == (1, "night", 60)

    run(scene)


def test_the_letters_of_a_game_that_is_over_share_one_wait_for_a_blocked_channel():
    async def scene(club):
        table = await club.game([ANN], players=6)
        club.host.outbox.online.clear()
        await table.until(lambda: not table.session.open)
        fail(club, Trouble.BLOCKED)
        assert club.host.outbox.waiting > 3
        club.host.outbox.online.set()
        await asyncio.sleep(BLOCKED_SECONDS + 25)
        assert club.host.outbox.waiting == 0

    run(scene)
