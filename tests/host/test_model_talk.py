"""Which lines get a model's call, and how long an answer waits for one."""

import asyncio
from collections import Counter

import pytest

from nightcaller.agents.game_ai import Need
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.engine import WRITE, Form, view_of
from nightcaller.host.ai.ration import Ration
from nightcaller.llm import open_models
from tests.host.harness import ANN, holding_the_clock, run
from tests.standins.llm import MARKS, Llm


def granted(ration, needs, rooms=("table",)):
    """By room and need, over six days on which the same is wanted."""
    grants = Counter()
    for day, living in enumerate((9, 8, 6, 5, 4, 3), 1):
        for need in needs:
            grants.update((room, need) for room in rooms if ration.take(room, need, day, living))
    return grants


def test_a_lively_game_keeps_to_its_calls_and_spends_them_on_people():
    grants = granted(Ration(60, 3), [*Need] * 20, ("table", "team", "dead"))
    assert 50 <= grants.total() <= 60
    assert grants["table", Need.UNDERSTANDING] > grants["table", Need.ANSWER] >= grants["table", Need.SPEECH]


def test_a_quiet_table_has_its_speeches_worded():
    assert granted(Ration(60, 1), [Need.SPEECH] * 8)["table", Need.SPEECH] >= 30


def test_the_tables_calls_do_not_depend_on_the_rooms():
    alone = granted(Ration(60, 3), [*Need] * 5)
    with_rooms = granted(Ration(60, 3), [*Need] * 5, ("team", "table", "dead"))
    assert alone == {key: count for key, count in with_rooms.items() if key[0] == "table"}


def answers_to_three_greetings(game, complete, **settings):
    """The answers, and how long the last took."""

    async def scene(club):
        async with Llm() as llm:
            models = club.services.models = open_models(llm.settings(**settings))
            real = models.complete = holding_the_clock(models.complete)
            table = await club.game([ANN], game, players=6, language="en")

            def choose(prompt):
                return WRITE if WRITE in prompt.choices else prompt.default

            await club.play_until(table, lambda stage: stage.form is Form.TALK, choose)
            models.complete = complete or real
            began, me = club.now(), table.session.seat_of(ANN.user)
            here = [s.number for s in table.state.seats if not s.departed and s.number != me]
            for seat in here[:3]:
                await club.handler.overhear(table, ANN.user, f"hello {table.session.names()[seat]}")
            await table.until(lambda: not table.session.answer_due)
            lines = Conversation(view_of(table.log, None)).in_room()
            answers = [line.text for line in lines if line.is_answer and me in line.reading.to]
            took = club.now() - began
            models.complete = never
            await holding_the_clock(models.close)()
            return answers, took

    return run(scene)


async def never(request, bill, until):
    async with asyncio.timeout_at(until):
        await asyncio.Event().wait()


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
@pytest.mark.parametrize(("calls", "is_worded"), [(60, True), (0, False)])
def test_people_are_answered_in_the_models_words_while_there_are_calls(game, calls, is_worded):
    answers, _ = answers_to_three_greetings(game, None, llm_game_calls=calls)
    assert [answer.startswith(MARKS["en"]) for answer in answers] == [is_worded] * 3


def test_a_stalled_model_costs_waiting_lines_one_deadline_in_all():
    answers, took = answers_to_three_greetings("werewolf", never, llm_deadline=12)
    assert len(answers) == 3 and 12 <= took < 24
