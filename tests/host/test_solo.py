"""A game alone in a DM: who hears a line, what the DM shows, and what is spent and kept."""

import asyncio
from dataclasses import replace

import pytest

from nightcaller.agents.records import Spoke
from nightcaller.engine import Form, Refusal
from nightcaller.engine.events import all_of
from nightcaller.host.delivery.outbox import Trouble
from nightcaller.host.messages import DeliveryKind
from nightcaller.host.requests import admin
from nightcaller.host.requests.caller import Caller
from nightcaller.host.session.record import Status
from nightcaller.llm import Request, open_models
from nightcaller.narration.words import Words
from nightcaller.reports.standings import settle
from nightcaller.store import archive
from nightcaller.store.solo import server_of
from nightcaller.store.usage import UsageLedger
from tests.host.harness import ANN, BEN, holding_the_clock, run
from tests.host.test_provider import unreached
from tests.host.test_retention import everything, start_again
from tests.standins.llm import Llm

WORDS = Words("en", solo=True)


def alone(caller):
    return Caller(caller.user, caller.name, server_of(caller.user), channel=caller.user + 9000)


SOLO = alone(ANN)


async def dealt(club, role):
    """A game in which the player has this role."""
    while True:
        table = await club.handler.start(SOLO, "werewolf", board="3 wolves, seer, 8 villagers")
        await club.settle()
        if club.holding(table, [SOLO], role):
            return table
        await club.handler.stop(SOLO)


async def types(club, table, text, reply_to=None):
    """Returns the room that heard it, if any did."""
    await club.handler.overhear(table, SOLO.user, text, club.message_id(), reply_to)
    await club.settle()
    return next((line.room for line in all_of(table.log, Spoke) if line.text == text), None)


def at_the_talk(stage):
    return stage.form is Form.TALK


def test_a_wolfs_line_goes_where_it_was_meant_and_the_dm_says_where():
    async def scene(club):
        await admin.change_settings(
            club.services, SOLO, "werewolf", rules="explode=on, sheriff=off, discussion=free"
        )
        table = await dealt(club, "werewolf")
        assert await types(club, table, "hello partners") == "team"
        assert club.posts(SOLO.channel)[-1].text == WORDS("heard-by-team")
        await asyncio.sleep(20)
        pack_line = next(number for _, number, sent in club.sent if "(to the pack)" in sent.message.text)
        await club.play_until(table, lambda stage: stage.form is not Form.SECRET)
        assert await types(club, table, "and tomorrow the seer") == "team"
        assert WORDS("heard-at-daybreak") in club.said(SOLO.channel)
        await club.play_until(table, at_the_talk)
        await asyncio.sleep(11)
        assert await types(club, table, "good morning all") == "table"
        assert WORDS("heard-by-table") in club.said(SOLO.channel)
        assert await types(club, table, "they bought it", reply_to=pack_line) == "team"
        assert await types(club, table, "explode") is None
        assert not table.state.seat(table.session.seat_of(SOLO.user)).alive
        await table.until(lambda: table.session.hold)
        assert await types(club, table, "that went well") == "dead"
        await club.press(SOLO, next(m for m in club.posts(SOLO.channel)[::-1] if m.controls), "Deal again")
        await table.until(lambda: not table.session.open)
        await asyncio.sleep(1)
        assert club.handler.table(SOLO).session.status is Status.LIVE

    run(scene)


def test_nobody_hears_a_seer_at_night_and_each_stage_is_one_message():
    async def scene(club):
        table = await dealt(club, "seer")
        sent = len(club.sent)
        assert await types(club, table, "I am the seer, what now") is None
        assert club.posts(SOLO.channel)[-1].text == WORDS("refusal-nobody-hears")
        seat = table.session.seat_of(SOLO.user)
        await types(club, table, str(seat % 12 + 1))
        assert table.state.stage.answers[seat] == f"check:{seat % 12 + 1}"
        await club.play_until(table, lambda stage: stage.form is Form.BALLOT)
        await types(club, table, f"vote {table.state.stage.info['candidates'][0]}")
        assert seat in table.state.stage.answers
        assert {delivery.kind for _, _, delivery in club.sent[sent:]} == {DeliveryKind.POST}
        steps = [(d.game, d.step) for _, _, d in club.sent if d.step is not None]
        assert len(steps) == len(set(steps))

    run(scene)


def test_a_clue_is_typed_and_each_bad_one_is_answered():
    async def scene(club):
        table = await club.handler.start(SOLO, "undercover", players=4)
        seat = table.session.seat_of(SOLO.user)
        await club.play_until(table, lambda stage: seat in stage.prompts)
        word = next(event.data["word"] for event in table.read().view(seat).events if event.kind == "dealt")
        for text in (word, f"it is {word}", "rather pleasant"):
            await types(club, table, text)
        assert club.said(SOLO.channel).count(WORDS("refusal-clue-holds-word")) == 2
        assert [event.text for event in table.log if event.kind == "clue"].count("rather pleasant") == 1

    run(scene)


def test_a_player_who_has_gone_is_sent_only_the_result_and_one_who_is_back_plays_on():
    async def scene(club):
        table = await dealt(club, "werewolf")
        table.session.chairs = [replace(chair, missed=1) for chair in table.session.chairs]
        await table.until(lambda: table.session.hold)
        await club.settle()
        await club.press(SOLO, club.posts(SOLO.channel)[-1], "Take my seat back")
        assert table.session.humans() and table.running

        await table.until(lambda: table.session.hold)
        await club.settle()
        before = len(club.sent)
        await table.until(lambda: not table.session.open)
        await club.settle()
        assert all(not sent.message.speaker for _, _, sent in club.sent[before:])
        posts = [sent for _, _, sent in club.sent[before:] if sent.kind is DeliveryKind.POST]
        assert posts[-1].message.replay and len(posts) <= 2

    run(scene)


def test_with_a_seat_on_a_server_too_its_whispers_are_marked_and_a_reply_reaches_it():
    async def scene(club):
        own = await club.handler.start(SOLO, "undercover", players=4)
        while True:
            shared = await club.game([ANN, BEN], players=6)
            if club.holding(shared, [ANN], "werewolf"):
                break
            await club.handler.stop(ANN)
        await asyncio.sleep(10)
        assert all(message.text.startswith(WORDS("from-server-game")) for message in club.whispers(ANN))
        assert WORDS("from-server-game") not in club.told(BEN)
        line = next(n for n, origin in shared.session.origins.items() if not origin.refs)
        await types(club, own, "agreed, partner", reply_to=line)
        assert "agreed, partner" in [event.text for event in shared.log]
        assert "agreed, partner" not in [event.text for event in own.log]

    run(scene)


def test_limits_and_what_is_only_for_servers():
    async def scene(club):
        table = await club.handler.start(SOLO, "undercover", players=4)
        refused = {
            "channel-busy": lambda: club.handler.start(SOLO, "werewolf"),
            "dms-busy": lambda: club.handler.start(alone(BEN), "werewolf"),
            "servers-only": lambda: admin.change_settings(club.services, SOLO, "werewolf", enforce=True),
        }
        for code, request in refused.items():
            with pytest.raises(Refusal, match=code):
                await request()
        await club.lobby([BEN])
        club.trouble = lambda delivery: Trouble.BLOCKED if delivery.channel == SOLO.channel else None
        await table.until(lambda: not table.session.open)
        assert table.session.status is Status.STOPPED

    run(scene, most_solo_games=1)


@pytest.mark.parametrize(
    ("settings", "brain"),
    [
        ({}, "rules"),
        ({"llm_servers": str(ANN.user)}, "rules"),
        ({"llm_dm_users": str(BEN.user)}, "rules"),
        ({"llm_dm_users": f"5, {ANN.user}"}, "hybrid"),
        ({"llm_dm_users": "All"}, "hybrid"),
    ],
)
def test_only_the_operator_opens_the_model_to_a_dm_and_the_player_is_told(settings, brain):
    async def scene(club):
        await admin.change_settings(club.services, SOLO, "werewolf", brain="hybrid")
        table = await club.handler.start(SOLO, "werewolf", players=6)
        await club.settle()
        assert {chair.brain for chair in table.session.chairs} == {None, brain}
        assert ("use a model" in club.said(SOLO.channel)) == (brain != "rules")

    run(scene, models=unreached(**settings))


def test_all_dms_share_one_servers_budget_which_forgetting_does_not_refill():
    @holding_the_clock
    async def scene(club):
        async with Llm() as llm:
            settings = llm.settings("deepseek").model_copy(update={"llm_dm_users": "all"})
            models = open_models(settings, UsageLedger(club.services.database))

            async def ask(caller):
                model = models.for_game(f"game{caller.user}", server_of(caller.user))
                return await model.text(Request("rules", "Draft: hello"), str, 10)

            assert await ask(ANN)
            await models.close()
            [(spent,)] = await club.services.database.read("SELECT sum(tokens) FROM usage")
            await archive.forget(club.services.database, ANN.user)
            settings = settings.model_copy(update={"llm_server_budget": spent})
            models = open_models(settings, UsageLedger(club.services.database))
            assert not await ask(BEN)
            await models.close()
            assert await club.services.database.read("SELECT sum(tokens) FROM usage") == [(spent,)]

    run(scene)


@pytest.mark.parametrize("way", ["forget-me", "a year"])
def test_all_of_a_dm_is_erased(way):
    async def scene(club):
        nothing = await everything(club)
        await admin.change_settings(club.services, SOLO, "undercover", notebook=False)
        table = await club.handler.start(SOLO, "undercover", players=4)
        await club.play_out(table)
        await settle(club.services.database, None)
        if way == "forget-me":
            await archive.forget(club.services.database, SOLO.user)
        else:
            for days in (0, 364):
                await start_again(club, days, lambda server: False)
            assert (await everything(club))["ratings"]
            await start_again(club, 2, lambda server: False)
            await start_again(club, 30, lambda server: False)
        assert await everything(club) == nothing

    run(scene)
