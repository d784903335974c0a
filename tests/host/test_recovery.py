"""Crashes, a failing database and bugs: nothing is lost, and time is given back exactly once."""

import asyncio
import logging
from dataclasses import replace

import pytest

from nightcaller.cli.logs import Discreet
from nightcaller.engine import DONE, PASS, Answer, Refusal, aim
from nightcaller.host.delivery.outbox import Trouble
from nightcaller.host.host import HEARTBEAT_SECONDS, OFFLINE, Host
from nightcaller.host.messages import DeliveryKind
from nightcaller.host.requests.buttons import press
from nightcaller.host.screens import ballot
from nightcaller.host.session import deadlines
from nightcaller.host.session.record import Status
from nightcaller.host.updates import moves, votes
from nightcaller.store.database import StoreError
from tests.host.harness import ANN, BEN, CAT, CHANNEL, people, run
from tests.host.mishaps import THREE, at_stage, crash, passing, read_only, time_left, village

DAY = 24 * 3600 // 4
ELSEWHERE = [replace(caller, user=caller.user + 100, channel=CHANNEL + 1) for caller in THREE]


def about(seconds):
    return pytest.approx(seconds, abs=HEARTBEAT_SECONDS)


@pytest.mark.parametrize("crashes", [1, 3])
def test_being_down_past_a_deadline_gives_the_time_back_and_counts_nobody_idle(crashes):
    async def scene(club):
        table = await at_stage(club, "exile")
        step = table.state.stage.id
        await asyncio.sleep(15)
        for _ in range(crashes - 1):
            await crash(club, 1000, catch_up=False)
            await asyncio.sleep(30)
        [table] = await crash(club, 1000)
        assert (table.state.stage.id, time_left(club, table)) == (step, about(30))
        assert not any(chair.missed for chair in table.session.chairs)
        assert "time back" in club.posts()[-1].text
        assert club.posts()[-1].deadline == about(club.now() + 30)

    run(scene)


def test_a_clean_stop_gives_back_the_exact_time_and_a_pause_stays_a_pause():
    async def scene(club):
        table = await at_stage(club, "exile")
        await asyncio.sleep(11)
        await club.restart(DAY)
        table = club.host.table_in(CHANNEL)
        assert time_left(club, table) == 34
        await table.submit(moves.pause)
        [table] = await crash(club, DAY)
        await asyncio.sleep(60)
        assert table.session.hold
        await table.submit(moves.resume)
        assert time_left(club, table) == 34

    run(scene)


def test_a_restart_before_any_message_arrived_delivers_all_and_starts_a_whole_night():
    async def scene(club):
        table = await club.lobby(THREE, board="classic-6")
        club.host.outbox.online.clear()
        await press(club.handler, ANN, f"{table.session.id}:fill")
        [table] = await crash(club, DAY, catch_up=False)
        await asyncio.sleep(5)
        await table.thaw(OFFLINE)
        assert all(club.told(caller).count("Your role") == 1 for caller in THREE)
        assert time_left(club, table) == 60

    run(scene)


def test_a_game_dealt_before_the_bot_has_caught_up_is_not_given_the_downtime():
    async def scene(club):
        await club.lobby(THREE, board="classic-6")
        [table] = await crash(club, DAY, catch_up=False)
        await press(club.handler, ANN, f"{table.session.id}:fill")
        await club.settle()
        await table.thaw(OFFLINE)
        assert time_left(club, table) == 60

    run(scene)


def test_each_table_gets_its_own_time_back_when_only_one_was_frozen():
    async def scene(club):
        frozen, ticking = await village(club), await village(club, ELSEWHERE)
        frozen.freeze(OFFLINE)
        await asyncio.sleep(40)
        await crash(club, 500)
        left = [time_left(club, club.host.tables[table.session.id]) for table in (frozen, ticking)]
        assert left == [about(60), about(20)]

    run(scene)


def test_a_process_that_ends_before_loading_its_games_takes_no_time_from_them():
    async def scene(club):
        await village(club)
        await club.host.close()
        await asyncio.sleep(500)
        await Host(club.services, club).close()
        [table] = await crash(club)
        assert time_left(club, table) == 60

    run(scene)


def test_crashes_all_through_a_game_lose_no_message_and_repeat_none():
    async def scene(club):
        table = await club.game([ANN, BEN], board="classic-6", pace="fast")
        while table.session.open:
            await asyncio.sleep(9.7)
            table = next(iter(await crash(club, 3)), table) if table.session.open else table
            if not club.host.tables:
                break
        await club.settle()
        for lane in {delivery.lane for _, _, delivery in club.sent}:
            numbers = [int(x.nonce.split(".")[1]) for _, _, x in club.sent if x.lane == lane]
            assert numbers == sorted(set(numbers))
        assert "-# Game" in club.posts()[-1].text
        assert await club.services.database.read("SELECT * FROM outbox") == []

    run(scene)


def test_reactions_changed_during_downtime_are_counted_but_a_later_choice_by_menu_stands():
    async def scene(club):
        table = await at_stage(club, "exile", mercy="on")
        message, (first, second) = table.session.pin.message, table.state.living()[:2]
        one, two = ballot.SEAT_EMOJI[first - 1], ballot.SEAT_EMOJI[second - 1]
        await club.handler.react(table, message, ANN.user, one, added=True)
        [table] = await crash(club, 100, catch_up=False)
        await club.answer(table, CAT, aim("vote", first))
        there = {two: {BEN.user, CAT.user}}
        await table.submit(lambda draft: votes.recount(draft, message, there, table.state_when_frozen))
        standing = [table.state.stage.answers.get(table.session.seat_of(caller.user)) for caller in THREE]
        assert standing == [None, aim("vote", second), aim("vote", first)]

    run(scene)


def test_reactions_are_counted_on_a_ballot_that_opened_as_the_connection_was_lost():
    async def scene(club):
        table = await at_stage(club, "talk")
        for caller in THREE:
            await club.answer(table, caller, DONE)
        talking = table.state
        await club.play_until(table, lambda stage: stage.kind == "exile", passing)
        there = {ballot.ABSTAIN: {ANN.user}}
        await table.submit(lambda draft: votes.recount(draft, table.session.pin.message, there, talking))
        assert table.state.stage.answers[table.session.seat_of(ANN.user)] == PASS

    run(scene)


def test_a_line_that_waited_for_the_database_goes_before_the_stage_closes():
    async def scene(club):
        table = await at_stage(club, "turn", discussion="turns")
        await club.play_until(table, lambda stage: table.state.floor in table.session.humans())
        seat, step = table.state.floor, table.state.stage.id
        await table.submit(lambda draft: draft.act(Answer(step, seat, DONE)) or table.freeze(OFFLINE))
        await asyncio.gather(table.thaw(OFFLINE), table._tick())
        assert table.state.stage.id == step
        await asyncio.sleep(1)
        assert table.state.stage.id > step

    run(scene)


@pytest.mark.parametrize("offset", [-1e-4, 0, 1e-4])
def test_the_deciding_vote_and_the_deadline_arrive_together_and_make_one_tally(offset):
    async def scene(club):
        table = await at_stage(club, "exile")
        step, target = table.state.stage.id, table.state.living()[0]
        for caller in (ANN, BEN):
            await club.answer(table, caller, PASS)
        await asyncio.sleep(table.deadline_of(step) - club.now() + offset)
        try:
            await press(club.handler, CAT, f"{table.session.id}:answer:{step}", aim("vote", target))
            confirmed = True
        except Refusal:
            confirmed = False
        await asyncio.sleep(1)
        stored = await club.services.database.read("SELECT action FROM actions ORDER BY seq")
        actions = [
            action for (action,) in stored if f'"step": {step},' in action + "," or f": {step}}}" in action
        ]
        assert ["Close" in action for action in actions] == [False] * (len(actions) - 1) + [True]
        assert sum(f'"seat": {table.session.seat_of(CAT.user)},' in a for a in actions) == confirmed

    run(scene)


def test_a_secret_ballot_gives_a_late_voter_nothing_to_watch():
    async def scene(club):
        table = await at_stage(club, "exile", ballot="secret")
        screens = set()
        for target in table.state.living()[:3]:
            await club.answer(table, ANN, aim("vote", target))
            await club.settle()
            screens.add((club.pinned().text, club.handler.status(BEN).text, club.handler.role(BEN).text))
        assert len(screens) == 1
        assert not any(delivery.kind is DeliveryKind.REACT for _, _, delivery in club.sent)

    run(scene)


def test_a_failing_database_refuses_a_press_stops_the_clock_and_loses_nothing(tmp_path, caplog):
    async def scene(club):
        table = await at_stage(club, "exile")
        step = table.state.stage.id
        await asyncio.sleep(10)
        async with read_only(club):
            with pytest.raises(StoreError, match=r"game\.db is read-only"):
                await club.answer(table, ANN, PASS)
            await asyncio.sleep(600)
            assert club.services.database.failure
        await asyncio.sleep(4)
        assert (table.state.stage.id, time_left(club, table)) == (step, pytest.approx(33, abs=3))
        assert table.session.seat_of(ANN.user) not in table.state.stage.answers
        assert caplog.text.count(f"game {table.session.id} waits") == 1
        await club.play_out(table)
        assert table.session.status is Status.FINISHED

    run(scene, tmp_path / "game.db")
    assert "Traceback" not in caplog.text


def test_ai_seats_go_on_talking_after_the_database_failed_under_them(caplog):
    async def scene(club):
        table = await at_stage(club, "talk")
        async with read_only(club):
            await asyncio.sleep(600)
        assert not any(message.speaker for message in club.posts())
        await asyncio.sleep(60)
        assert table.state.stage.kind == "talk"
        assert any(message.speaker for message in club.posts())

    run(scene)
    assert "Traceback" not in caplog.text


def test_a_lobby_that_arrives_while_the_database_fails_is_sent_once_and_kept_up_to_date():
    async def scene(club):
        club.host.outbox.online.clear()
        table = await club.lobby([ANN])
        async with read_only(club):
            club.host.outbox.online.set()
            await asyncio.sleep(100)
        await asyncio.sleep(5)
        await press(club.handler, BEN, f"{table.session.id}:join")
        await club.edits_arrive()
        assert len(club.posts()) == 1
        assert "Ben" in club.pinned().text

    run(scene)


def test_a_lobby_that_could_not_be_stored_does_not_appear_later():
    async def scene(club):
        async with read_only(club):
            with pytest.raises(StoreError):
                await club.lobby([ANN])
        await asyncio.sleep(60)
        assert await club.services.database.read("SELECT * FROM games") == club.sent == []
        await club.lobby([ANN])

    run(scene)


@pytest.mark.parametrize(("module", "name"), [(moves, "_close_stage"), (deadlines, "_is_fixed")])
def test_a_bug_ends_its_own_game_with_a_reason_and_no_other(monkeypatch, caplog, module, name):
    async def scene(club):
        broken, sound = await village(club), await village(club, ELSEWHERE)
        real = getattr(module, name)

        def buggy(first, *others):
            if getattr(first, "sitting", first).id == broken.session.id:
                raise KeyError("seat 3 is the " + "seer"[::-1])
            return real(first, *others)

        monkeypatch.setattr(module, name, buggy)
        await club.play_out(sound)
        await asyncio.sleep(100)
        assert (broken.session.status, sound.session.status) == (Status.STOPPED, Status.FINISHED)
        assert "hit a fault" in club.posts()[-1].text
        logged = "\n".join(
            map(
                Discreet().format,
                (logging.makeLogRecord(r.__dict__ | {"exc_text": None}) for r in caplog.records),
            )
        )
        assert f"game {broken.session.id} hit a fault" in logged
        assert "KeyError" in logged
        assert "rees" not in logged

    run(scene)


def test_a_brain_that_always_raises_costs_only_its_own_cleverness():
    async def scene(club):
        table = await club.game([ANN], board="classic-6")
        await club.play_until(table, lambda stage: stage.kind == "talk", passing)
        for seat in set(table.state.living()) - set(table.session.humans()):
            player = table.ai_seats.player(seat)
            player.decide = player.bid = player.speak = None
        await club.play_out(table)
        assert table.session.status is Status.FINISHED

    run(scene)


def test_a_game_that_cannot_be_loaded_is_kept_and_set_aside_and_its_table_is_told(caplog):
    async def scene(club):
        broken, sound = await village(club), await village(club, ELSEWHERE)
        database = club.services.database
        await database.write(("UPDATE games SET state = '[\"seer\"]' WHERE id = ?", [(broken.session.id,)]))
        assert [table.session.id for table in await crash(club)] == [sound.session.id]
        assert "hit a fault" in club.posts()[-1].text
        assert await database.read("SELECT state FROM games WHERE status = 'damaged'") == [('["seer"]',)]
        await club.lobby([ANN])

    run(scene)
    assert "seer" not in caplog.text


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
def test_stopping_works_in_every_stage_and_the_closing_message_is_the_last(game):
    def shown(sent):
        """A status message that has moved down may still be deleted from its old place."""
        return [delivery.message.text for _, _, delivery in sent if delivery.kind is not DeliveryKind.DELETE]

    async def scene(club):
        start = {"board": "standard-9", "options": {"sheriff": "on"}} if game == "werewolf" else {}
        for stages in range(1, 10):
            table, steps = await club.game(people(4), game, **start), set()
            await club.play_until(table, lambda stage: steps.add(stage.id) or len(steps) == stages)  # noqa: B023
            if not table.session.open:
                continue
            club.trouble = lambda delivery: Trouble.PASSING
            await asyncio.sleep(stages)
            club.trouble = lambda delivery: None
            await club.handler.as_host(ANN, lambda draft: moves.stop(draft, "host"))
            before = len(club.sent)
            await asyncio.sleep(600)
            assert ["🛑" in text for text in shown(club.sent[before:])] in ([True], [])
            assert "🛑" in shown(club.sent)[-1]

    run(scene)
