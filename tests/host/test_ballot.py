"""Votes by reaction."""

import asyncio

import pytest

from nightcaller.host.delivery.outbox import Trouble
from nightcaller.host.messages import DeliveryKind
from nightcaller.host.screens import ballot
from tests.host.harness import ANN, BEN, run


async def at_the_ballot(club):
    table = await club.game([ANN, BEN], players=6, options={"victory": "all"}, board="1 wolf, 5 villagers")
    await club.play_until(table, lambda stage: stage.kind == "exile", lambda prompt: prompt.default)
    return table, table.session.pin.message, table.session.seat_of(ANN.user)


def living_emoji(table):
    return [ballot.SEAT_EMOJI[seat - 1] for seat in table.state.living()]


@pytest.mark.parametrize(
    ("moves", "counts"),
    [("+0", 0), ("+0 +1", 1), ("+0 +1 -1", 0), ("+0 +1 -0", 1), ("+0 -0", None), ("+0 +1 +2 -2", 1)],
)
def test_the_latest_reaction_that_is_still_there_counts(moves, counts):
    async def scene(club):
        table, message, seat = await at_the_ballot(club)
        for sign, index in moves.split():
            await club.handler.react(
                table, message, ANN.user, living_emoji(table)[int(index)], added=sign == "+"
            )
        expected = None if counts is None else f"vote:{table.state.living()[counts]}"
        assert table.state.stage.answers.get(seat) == expected

    run(scene)


def test_an_older_reaction_is_removed_and_the_ballot_shows_whose_vote_stands():
    async def scene(club):
        table, message, _ = await at_the_ballot(club)
        first, second = living_emoji(table)[:2]
        for emoji in (first, second):
            await club.handler.react(table, message, ANN.user, emoji, added=True)
        await table.until(lambda: False, 3)
        removed = [(x.user, x.message.text) for _, _, x in club.sent if x.kind is DeliveryKind.UNREACT]
        assert removed == [(ANN.user, first)]
        # The AI seats have voted too, but that is not shown yet.
        assert len(table.state.stage.answers) > 1
        [row] = [row for row in club.pinned().text.splitlines() if "←" in row]
        assert row.startswith(second)
        assert "Ann" in row.partition("←")[2]

    run(scene)


def test_other_emoji_and_other_messages_are_not_votes():
    async def scene(club):
        table, message, seat = await at_the_ballot(club)
        await club.handler.react(table, message, ANN.user, "🎉", added=True)
        await club.handler.react(table, message, ANN.user, ballot.SEAT_EMOJI[17], added=True)
        await club.handler.react(table, message - 1, ANN.user, living_emoji(table)[0], added=True)
        assert seat not in table.state.stage.answers

    run(scene)


@pytest.mark.parametrize("arrives", [True, False])
def test_reactions_wait_in_their_order_for_a_ballot_whose_request_hangs(arrives):
    async def scene(club):
        deliver, hanging, message = club.deliver, asyncio.Event(), 7

        async def slowly(delivery, doubtful):
            if delivery.kind is not DeliveryKind.POST or not (delivery.pin or "").startswith("ballot"):
                return await deliver(delivery, doubtful)
            hanging.set()
            await asyncio.sleep(25)
            club.trouble = lambda failing: Trouble.REFUSED if failing is delivery and not arrives else None
            await deliver(delivery, doubtful)
            return message

        club.deliver = slowly
        table = await club.game([ANN, BEN], options={"victory": "all"}, board="1 wolf, 5 villagers")
        async with asyncio.TaskGroup() as group:
            playing = group.create_task(club.play_out(table, lambda prompt: prompt.default))
            await hanging.wait()
            playing.cancel()
            began = club.now()
            for emoji in living_emoji(table)[:3]:
                group.create_task(club.handler.react(table, message, ANN.user, emoji, added=True))
                await asyncio.sleep(4)
        assert round(club.now() - began) == 25
        vote = table.state.stage.answers.get(table.session.seat_of(ANN.user))
        assert vote == (f"vote:{table.state.living()[2]}" if arrives else None)

    run(scene)
