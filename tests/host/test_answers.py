"""An answer that is owed is given once and soon, in every stage and room."""

import asyncio
from itertools import pairwise

import pytest

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.player import AiPlayer
from nightcaller.agents.records import DEAD, TABLE, TEAM
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.who_answers import MOST_WAITING
from nightcaller.engine import DONE, Form, view_of
from nightcaller.host.messages import DeliveryKind
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from tests.host.harness import ANN, BEN, run

SOON = 6


def passing(prompt):
    return prompt.default


def seat_of(table, caller=ANN):
    return table.session.seat_of(caller.user)


def living_ai(table):
    return [seat for seat in table.state.living() if seat not in table.session.humans()]


def talk(table):
    return Conversation(view_of(table.log, seat_of(table)))


def answers(table, room=TABLE):
    """The seats that have answered Ann, in order."""
    lines = talk(table).in_room(room)
    return [line.seat for line in lines if line.is_answer and seat_of(table) in line.reading.to]


def question(table, seat):
    return f"{table.session.chair(seat).name}, who do you suspect?"


async def say(club, table, text, reply_to=None):
    message = club.message_id()
    await club.handler.overhear(table, ANN.user, text, message, reply_to)
    return message


async def edit(club, table, message, text):
    await club.handler.edit(table, ANN.user, text, message)
    await asyncio.sleep(SOON)


async def reach(club, kind, game="werewolf", options=None, **start):
    table = await club.game([ANN], game, options, **(start or {"board": "standard-9"}))
    await club.play_until(table, lambda stage: stage.kind == kind, passing)
    assert table.state.stage.kind == kind
    return table


@pytest.mark.parametrize(
    ("kind", "game", "options", "start"),
    [
        ("talk", "werewolf", {}, {}),
        ("exile", "werewolf", {}, {}),
        ("turn", "werewolf", {"discussion": "turns"}, {}),
        ("candidacy", "werewolf", {"sheriff": "on"}, {}),
        ("clue", "undercover", {}, {"players": 6}),
    ],
)
def test_a_seat_that_is_spoken_to_answers_once_and_soon(kind, game, options, start):
    async def scene(club):
        table = await reach(club, kind, game, options, **start)
        asked = living_ai(table)[-1]
        await say(club, table, question(table, asked))
        await asyncio.sleep(SOON)
        assert answers(table) == [asked]
        await asyncio.sleep(60)
        assert answers(table) == [asked]

    run(scene)


def test_where_order_is_kept_a_seat_answers_at_its_turn():
    async def scene(club):
        table = await club.game([ANN], options={"discussion": "turns"}, board="standard-9")
        await table.submit(lambda draft: setattr(draft.session, "enforce", True))
        await club.play_until(table, lambda stage: table.state.floor == seat_of(table), passing)
        asked = next(step.args["seat"] for step in table.state.agenda if step.kind == "turn")
        await say(club, table, question(table, asked))
        await asyncio.sleep(SOON)
        assert answers(table) == []
        await club.answer(table, ANN, DONE)
        await asyncio.sleep(SOON)
        assert answers(table) == [asked]

    run(scene)


def test_at_night_a_rule_is_answered_and_a_read_waits_for_the_dawn():
    async def scene(club):
        table = await reach(club, "night", board="classic-6")
        await say(club, table, "what happens if the vote is a tie?")
        await asyncio.sleep(SOON)
        assert len(answers(table)) == 1
        asked = living_ai(table)[0]
        await say(club, table, question(table, asked))
        await asyncio.sleep(20)
        assert len(answers(table)) == 1
        [excuse] = [
            line for line in talk(table).in_room() if line.seat != seat_of(table) and not line.is_answer
        ]
        assert excuse.seat == asked
        assert "morning" in excuse.text or "dawn" in excuse.text or "wake" in excuse.text
        await club.play_until(table, lambda stage: stage.form is Form.TALK, passing)
        await asyncio.sleep(SOON)
        assert answers(table)[1:] == [asked]

    run(scene)


def test_a_stage_waits_for_an_answer_whether_it_ends_early_or_on_time():
    async def scene(club):
        table = await reach(club, "talk")
        await asyncio.sleep(100)
        asked = living_ai(table)[0]
        await say(club, table, question(table, asked))
        await club.answer(table, ANN, DONE)
        await table.until(lambda: table.state.stage.form is Form.BALLOT and table.running)
        assert answers(table) == [asked]
        await asyncio.sleep(44.5)
        await say(club, table, question(table, asked))
        await table.until(lambda: table.state.stage.form is not Form.BALLOT)
        assert answers(table) == [asked, asked]

    run(scene)


def test_a_restart_loses_no_question():
    async def scene(club):
        table = await reach(club, "talk")
        asked = living_ai(table)[0]
        await say(club, table, question(table, asked))
        await club.restart(downtime=30)
        await asyncio.sleep(SOON)
        assert answers(club.handler.table(ANN)) == [asked]

    run(scene)


def test_a_flood_gets_few_answers():
    async def scene(club):
        table = await reach(club, "talk")
        for _ in range(25):
            await say(club, table, "who do you all suspect?")
        await asyncio.sleep(60)
        assert MOST_WAITING <= len(answers(table)) <= MOST_WAITING + 2

    run(scene)


def test_a_typed_move_gets_no_answer():
    async def scene(club):
        table = await reach(club, "exile")
        await say(club, table, f"vote {living_ai(table)[0]}")
        await asyncio.sleep(SOON)
        assert answers(table) == []

    run(scene)


def test_somebody_says_that_a_dead_seat_cannot_answer():
    async def scene(club):
        table = await reach(club, "talk", board="2 wolves, seer, 6 villagers")
        [dead] = [seat.number for seat in table.state.seats if not seat.alive]
        await say(club, table, question(table, dead))
        await asyncio.sleep(SOON)
        [word] = [line for line in talk(table).in_room() if line.is_answer]
        assert table.session.chair(dead).name in word.text

    run(scene)


def test_a_partner_answers_by_night_and_by_day_and_the_dead_keep_company():
    async def scene(club):
        table = await club.game([ANN], board="standard-9")
        if not club.holding(table, [ANN], "werewolf"):
            return False
        for count in (1, 2):
            await club.handler.relay(table, ANN.user, "who should we kill, and why?")
            await asyncio.sleep(SOON)
            assert len(answers(table, TEAM)) == count
            await club.play_until(table, lambda stage: stage.form is Form.TALK, passing)
        # A wolf that confesses is soon out.
        await say(club, table, "I am a werewolf")
        me = table.state.seat(seat_of(table))
        while table.session.open and not table.state.seat(me.number).departed:
            await asyncio.sleep(1)
        assert table.session.hold.asking
        await club.handler.relay(table, ANN.user, "who do you think will win?")
        await asyncio.sleep(SOON)
        has_company = sum(seat.departed for seat in table.state.seats) > 1
        assert bool(answers(table, DEAD)) == has_company
        return has_company

    assert any(run(scene, seed=seed) for seed in range(1, 30))


def test_a_reply_is_to_that_seat_and_line_also_after_a_restart():
    async def scene(club):
        table = await reach(club, "talk")
        await asyncio.sleep(60)
        message, delivery = [(id, sent) for _, id, sent in club.sent if sent.message.speaker][-3]
        await club.restart()
        table = club.handler.table(ANN)
        await say(club, table, "why?", message)
        await asyncio.sleep(SOON)
        [asked] = [line for line in talk(table).in_room() if line.seat == seat_of(table)]
        source = talk(table).lines[asked.reading.follows]
        assert source.text in delivery.message.text.replace("\\", "")
        assert answers(table) == [source.seat]

    run(scene)


def test_a_reply_to_another_person_is_left_to_them():
    async def scene(club):
        table = await club.game([ANN, BEN], board="standard-9")
        await club.handler.overhear(table, BEN.user, "hm", bens := club.message_id())
        await say(club, table, "how many wolves are there?", bens)
        await asyncio.sleep(SOON)
        assert talk(table).in_room()[1].reading.to == (seat_of(table, BEN),)
        assert answers(table) == []

    run(scene)


def checks_by_ann(table):
    lines = [line for line in talk(table).in_room() if line.seat == seat_of(table)]
    return [said.target for line in lines for said in line.statements if said.kind == "check"]


def test_an_edit_withdraws_in_the_open_and_cannot_rewrite_an_earlier_day():
    async def scene(club):
        """Returns whether Ann lived long enough to try both."""
        table = await reach(club, "talk")
        if not table.state.seat(seat_of(table)).alive:
            return False
        one, other, third = living_ai(table)[:3]
        message = await say(club, table, f"I'm the seer, I checked seat {one} and he is good")
        await edit(club, table, message, f"I'm the seer, I checked seat {other} and he is good")
        assert checks_by_ann(table) == [other]
        [notice] = [post.text for post in club.posts() if "withdraws" in post.text]
        assert table.session.chair(one).name in notice
        await club.play_until(table, lambda stage: table.state.round == 2, passing)
        if not table.session.open or not table.state.seat(seat_of(table)).alive:
            return False
        await edit(club, table, message, f"I'm the seer, I checked seat {third} and he is good")
        assert checks_by_ann(table) == [other]
        return True

    assert any(run(scene, seed=seed) for seed in range(1, 30))


def test_an_edited_question_is_not_answered_twice():
    async def scene(club):
        table = await reach(club, "talk")
        one, other, third = living_ai(table)[:3]
        message = await say(club, table, question(table, one))
        await edit(club, table, message, question(table, other))
        assert answers(table) == [other]
        await edit(club, table, message, question(table, other) + "??")
        await edit(club, table, message, question(table, third))
        await edit(club, table, message, question(table, other))
        assert answers(table) == [other, third]

    run(scene)


def ai_line_times(club):
    return [time for time, _, sent in club.sent if sent.kind is DeliveryKind.POST and sent.message.speaker]


def test_own_lines_leave_room_while_a_person_talks_but_are_not_starved():
    async def scene(club):
        table = await reach(club, "talk")
        before = len(ai_line_times(club))
        for _ in range(8):
            await say(club, table, "lol")
            await asyncio.sleep(4)
        assert 1 <= len(ai_line_times(club)) - before <= 2

    run(scene)


def test_a_silence_is_broken():
    async def scene(club):
        table = await reach(club, "talk")
        began = club.now()
        await table.until(lambda: table.state.stage.form is not Form.TALK)
        times = [began, *(time for time in ai_line_times(club) if time > began), club.now()]
        assert max(later - earlier for earlier, later in pairwise(times)) < 70

    run(scene)


def test_an_ai_seats_question_to_another_is_answered_and_there_it_ends(monkeypatch):
    async def always_asking(player, occasion, seconds):
        return Speech("Well?", reading=Reading(to=(1, 2), acts=(Act("ask_suspects"),)))

    async def asking_back(player, line, seconds):
        return Speech("And you?", reading=Reading(to=(line.seat,), acts=(Act("ask_suspects"),)))

    async def scene(club):
        table = await reach(club, "exile")
        assert {1, 2} <= set(living_ai(table))
        return table.log

    monkeypatch.setattr(AiPlayer, "speak", always_asking)
    monkeypatch.setattr(AiPlayer, "answer", asking_back)
    [simulated] = simulate(kit_for("undercover"), Match(players=6), 1)
    for log in (run(scene), simulated.log):
        lines = Conversation(view_of(log, None)).lines
        first = lines[1]
        answered_by = [line.seat for line in lines.values() if line.reading.follows == first.ref]
        assert answered_by == [seat for seat in (1, 2) if seat != first.seat]
        assert not any(lines[line.reading.follows].is_answer for line in lines.values() if line.is_answer)
