"""AI seats as company at a table with humans."""

import asyncio
from itertools import pairwise

import pytest

from nightcaller.engine import Form
from tests.host.harness import ANN, run


def passing(prompt):
    return prompt.default


def ai_lines(club):
    return [(time, delivery.message) for time, _, delivery in club.sent if delivery.message.speaker]


@pytest.mark.parametrize("seed", range(3))
def test_ai_seats_leave_the_start_to_the_humans_and_do_not_flood(seed):
    async def scene(club):
        table = await club.game([ANN], board="standard-9")
        await club.play_until(table, lambda stage: stage.form is Form.TALK, passing)
        began, before = club.now(), len(ai_lines(club))
        await asyncio.sleep(175)
        lines = ai_lines(club)[before:]
        others = len(table.state.living()) - 1
        assert others <= len(lines) <= 3 * others
        assert lines[0][0] - began >= 5
        for (earlier, one), (later, other) in pairwise(lines):
            assert later - earlier >= 2
            assert one.speaker != other.speaker

    run(scene, seed=seed)


def test_a_seat_that_is_asked_answers():
    async def scene(club):
        table = await club.game([ANN], board="standard-9")
        await club.play_until(table, lambda stage: stage.form is Form.TALK, passing)
        await asyncio.sleep(120)
        # Whoever spoke last may be asked too.
        asked = ai_lines(club)[-1][1].speaker
        before = len(ai_lines(club))
        await club.handler.overhear(table, ANN.user, f"{asked}, who do you suspect?")
        await asyncio.sleep(15)
        assert ai_lines(club)[before][1].speaker == asked

    run(scene)


def test_an_ai_wolf_goes_along_with_its_human_partner_who_is_asked_only_once():
    async def scene(club):
        table = await club.game([ANN], board="classic-6")
        if not club.holding(table, [ANN], "werewolf"):
            return None
        [suggested] = [event.data["target"] for event in table.log if event.kind == "named"]
        prey = next(s.number for s in table.state.seats if s.side != "wolves" and s.number != suggested)
        await club.answer(table, ANN, f"attack:{prey}")
        await club.play_until(table, lambda stage: stage.kind != "night", lambda prompt: None)
        assert sum(bool(message.controls) for message in club.whispers(ANN)) == 1
        return [event.data["target"] for event in table.log if event.kind == "attacked"] == [prey]

    outcomes = [outcome for seed in range(8) if (outcome := run(scene, seed=seed)) is not None]
    assert outcomes
    assert all(outcomes)


def test_ai_seats_spare_a_lone_human_on_the_first_night():
    async def scene(club):
        table = await club.game([ANN], board="starter-4")
        await club.play_until(table, lambda stage: stage.kind != "night", passing)
        return table.state.seat(table.session.seat_of(ANN.user)).alive

    assert all(run(scene, seed=seed) for seed in range(12))
