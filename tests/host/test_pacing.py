"""Wait times do not reveal roles, and no wait is longer than it has to be."""

import asyncio

import pytest

from nightcaller.engine import DONE, PASS, Refusal
from nightcaller.host.durations import read_pace
from nightcaller.host.updates import moves
from tests.host.harness import ANN, BEN, people, run

SIX = people(6)


def passing(prompt):
    return prompt.default


async def length_of_stage(club, table, choose=passing):
    began, stage = club.now(), table.state.stage
    await club.play_until(table, lambda now: now.id != stage.id, choose)
    return round(club.now() - began)


def test_every_human_has_a_night_prompt_and_the_night_has_a_minimum():
    async def scene(club):
        table = await club.game(SIX, board="classic-6")
        assert all(club.whispers(caller)[-1].controls for caller in SIX)
        assert await length_of_stage(club, table) == 8

    run(scene)


def test_the_night_waits_for_a_villager_as_for_anyone():
    async def scene(club):
        table = await club.game(SIX, board="classic-6")
        silent = table.session.seat_of(club.holding(table, SIX, "villager")[0].user)
        assert await length_of_stage(club, table, lambda p: None if p.seat == silent else PASS) == 60

    run(scene)


def test_the_witchs_stage_is_as_long_whether_she_answers_or_is_dead():
    async def scene(club):
        table = await club.game(people(9), board="standard-9", options={"self_save": "never"})
        witch = table.session.seat_of(club.holding(table, people(9), "witch")[0].user)

        def kill_her(prompt):
            return f"attack:{witch}" if f"attack:{witch}" in prompt.choices else prompt.default

        lengths = []
        for _ in range(2):
            await club.play_until(table, lambda stage: stage.kind == "witch", kill_her)
            lengths.append((table.state.seat(witch).alive, await length_of_stage(club, table)))
        assert lengths == [(True, 25), (False, 25)]

    run(scene)


def test_a_lone_human_does_not_sit_through_the_witchs_stage():
    async def scene(club):
        table = await club.game([ANN], board="classic-6")
        await club.play_until(table, lambda stage: stage.kind == "witch", passing)
        assert await length_of_stage(club, table) == 3

    run(scene)


@pytest.mark.parametrize("role", ["hunter", "villager"])
def test_every_humans_death_has_the_same_pause(role):
    async def scene(club):
        table = await club.game(people(9), board="standard-9")
        attack = f"attack:{table.session.seat_of(club.holding(table, people(9), role)[0].user)}"
        await club.play_until(
            table, lambda s: s.kind == "shot", lambda p: attack if attack in p.choices else p.default
        )
        assert await length_of_stage(club, table) == 15

    run(scene)


def test_discussion_ends_when_most_living_humans_are_ready():
    async def scene(club):
        table = await club.game(SIX, board="classic-6")
        await club.play_until(table, lambda stage: stage.kind == "talk", passing)
        for caller in SIX[:3]:
            await club.answer(table, caller, DONE)
        await asyncio.sleep(30)
        assert table.state.stage.kind == "talk"
        await club.answer(table, SIX[3], DONE)
        await club.settle()
        assert table.state.stage.kind == "exile"

    run(scene)


def test_a_ballot_closes_five_seconds_after_the_last_vote():
    async def scene(club):
        table = await club.game(SIX, board="classic-6")
        await club.play_until(table, lambda stage: stage.kind == "exile", passing)
        await asyncio.sleep(10)
        assert await length_of_stage(club, table) == 5

    run(scene)


def test_every_wait_shows_its_deadline_and_only_those_called_are_pinged():
    async def scene(club):
        table = await club.game([ANN, BEN], board="classic-6", pace="fast", options={"discussion": "turns"})
        sent, _, night = next(entry for entry in reversed(club.sent) if entry[2].step and not entry[2].user)
        assert night.message.deadline == pytest.approx(sent + 30)
        assert night.message.ping == ()
        await club.play_until(
            table, lambda s: s.kind == "turn" and s.actors[0] in table.session.humans(), passing
        )
        assert club.posts()[-1].ping == (table.session.humans()[table.state.floor],)
        assert not any(message.ping for message in club.posts() if message.speaker)

    run(scene)


@pytest.mark.parametrize(
    ("text", "night", "vote"),
    [
        ("normal", 60, 45),
        ("FAST", 30, 22.5),
        ("slow, vote=30", 120, 30),
        ("night: 90s", 90, 45),
        ("慢 投票＝２０秒", 120, 20),
    ],
)
def test_a_pace_is_read(text, night, vote):
    assert (read_pace(text)["night"], read_pace(text)["vote"]) == (night, vote)


@pytest.mark.parametrize("text", ["brisk", "vote", "vote=0", "vote=99999", "fast=3", "vote=-5", "30"])
def test_a_pace_that_cannot_be_read_is_refused(text):
    with pytest.raises(Refusal, match="bad-pace"):
        read_pace(text)


def test_stepping_out_does_not_show_whether_the_other_human_is_the_witch():
    async def scene(club):
        table = await club.game([ANN, BEN], board="classic-6")
        await club.play_until(table, lambda stage: stage.kind == "witch", passing)
        await club.handler.leave(BEN)
        assert await length_of_stage(club, table) == 25

    run(scene)


def test_only_a_question_that_everyone_gets_may_show_who_has_left():
    async def scene(club):
        table = await club.game(SIX, board="classic-6")
        for wolf in club.holding(table, SIX, "werewolf"):
            await club.answer(table, wolf, f"attack:{table.session.seat_of(wolf.user)}")
        await club.settle()
        prompts = [delivery for _, _, delivery in club.sent if delivery.user and delivery.message.controls]
        assert [delivery.roll_call for delivery in prompts] == [True] * 6 + [False] * 2
        await club.play_until(table, lambda stage: stage.kind == "witch", lambda prompt: None)
        assert "Time ran out, so your last pick stands" in club.told(wolf)
        assert "so you passed" in club.told(club.holding(table, SIX, "seer")[0])

    run(scene)


def test_a_model_alert_at_night_waits_for_an_ai_seats_public_line():
    async def scene(club):
        table = await club.game([ANN, BEN], board="1 wolf, 7 villagers")
        await table.submit(lambda draft: setattr(draft.session, "sponsor", ANN.user))
        club.services.alert(ANN.server, table.session.id, "key")
        await club.play_until(table, lambda stage: stage.kind == "exile", passing)
        sent = [delivery for _, _, delivery in club.sent]
        [alert] = [n for n, delivery in enumerate(sent) if "refuses the bot's key" in delivery.message.text]
        assert any(delivery.message.speaker for delivery in sent[:alert])

    run(scene)


def test_a_vote_during_a_pause_does_not_make_the_ballot_longer():
    async def scene(club):
        table = await club.game([ANN], board="1 wolf, 7 villagers")
        await club.play_until(table, lambda stage: stage.kind == "exile", passing)
        await table.submit(moves.pause)
        await asyncio.sleep(600)
        await club.answer(table, ANN, PASS)
        await table.submit(moves.resume)
        assert await length_of_stage(club, table) == 5

    run(scene)
