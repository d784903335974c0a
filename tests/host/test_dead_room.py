"""The dead keep a dead human company, and tell nothing that the table does not know."""

import asyncio
from collections import Counter
from dataclasses import replace

import pytest

from nightcaller.agents.brain import Seating
from nightcaller.agents.records import DEAD
from nightcaller.agents.talk.answers.dead import REMARK, REMARKS_A_DAY
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller.engine import EVERYONE, WRITE, first_of, target_of, view_of
from nightcaller.engine.events import all_of
from nightcaller.engine.facts import Out
from nightcaller.games.undercover.facts import WordDealt
from nightcaller.host.updates.chat import company_of
from tests.agents.talk.asking import finished
from tests.host.harness import ANN, BEN, run

QUESTIONS = (
    *("ask_role", "ask_wolf", "ask_report", "ask_clue", "ask_suspects", "ask_trusted", "ask_vote"),
    *("ask_read", "why", "why_vote", "why_night", "accuse", "ask_seer", "greet", "ask_attack"),
)


def room(table):
    return Conversation(view_of(table.log, table.session.seat_of(ANN.user))).in_room(DEAD)


def true_clue(table, seat):
    """Of the seat's own word, and not yet given."""
    known, given = vocabulary(table.session.language), {event.text for event in table.log}
    entry = known.entries[known.number(first_of(view_of(table.log, seat).events, WordDealt).word)]
    wordings = [wording for number in entry.properties for wording in known.properties[number].says]
    return next((wording for wording in wordings if wording not in given), None)


def among_the_dead(scene, game, language, *, if_exiled=False):
    """Plays `scene(club, table)` once Ann is out of a game that goes on, with an AI seat for company."""

    async def if_out(club):
        table = await club.game([ANN, BEN], game, players=9, language=language)
        me = table.session.seat_of(ANN.user)

        def has_company():
            gone = [seat.number for seat in table.state.seats if seat.departed]
            return me in gone and len(gone) > 1

        def choose(prompt):
            """Once somebody else is out, Ben is against her. With him in, the game goes on."""
            is_anyone_out = any(seat.departed for seat in table.state.seats)
            against = [choice for choice in prompt.choices if is_anyone_out and target_of(choice) == me]
            return next(iter(against), WRITE if WRITE in prompt.choices else prompt.default)

        club.clue_of = lambda table, seat: true_clue(table, seat) if game == "undercover" else None
        playing = asyncio.create_task(club.play_out(table, choose, think=15))
        await table.until(lambda: has_company() or not table.session.open)
        is_exiled = any((out.seat, out.cause) == (me, "exile") for out in all_of(table.log, Out))
        is_ben_out = table.state.seat(table.session.seat_of(BEN.user)).departed
        if not table.session.open or is_ben_out or (if_exiled and not is_exiled):
            playing.cancel()
            return False
        await asyncio.sleep(6)
        await scene(club, table)
        playing.cancel()
        return True

    assert any(run(if_out, seed=seed) for seed in range(40))


def assert_answers_ignore_secrets(club, table):
    me, ai = table.session.seat_of(ANN.user), club.services.kits[table.session.game].ai
    welcome = room(table)[0]
    seat = welcome.seat

    def answers(secrets_of):
        """Its answers, had it been told all that another seat was."""
        log = []
        for event in table.log:
            if event.audience == EVERYONE:
                log.append(event)
            elif event in view_of([event], secrets_of).events and event.kind not in (
                "said",
                "understood",
            ):
                log.append(replace(event, audience=(seat,)))
        persona = table.session.chair(seat).persona
        player = ai.player(
            "rules", Seating(seat, view_of(log, seat), company_of(table.session), persona, 1), None
        )
        readings = [Reading(acts=(Act(kind, about),)) for kind in QUESTIONS for about in ((), (me,))]
        lines = [replace(welcome, seat=me, text="?", reading=reading) for reading in readings]
        return tuple(finished(player.answer(line, 0)).text for line in lines)

    assert len({answers(other.number) for other in table.state.seats}) == 1


@pytest.mark.parametrize(("game", "language"), [("werewolf", "en"), ("undercover", "zh")])
def test_a_newcomer_is_welcomed_and_answered_by_dead_who_say_little_and_no_secret(game, language):
    async def scene(club, table):
        welcome = room(table)[0]
        assert welcome.reading.acts[0].topic in ("welcome", "arrival")
        assert welcome.text in club.told(ANN).replace("\\", "")
        await club.handler.relay(table, ANN.user, "what was your role?" if language == "en" else "你是卧底吗")
        await asyncio.sleep(10)
        assert any(line.is_answer for line in room(table))
        assert_answers_ignore_secrets(club, table)
        await table.until(lambda: not table.session.open)
        acts = [(line.day, act) for line in room(table) for act in line.reading.acts]
        unasked = Counter(day for day, act in acts if act.kind == REMARK and act.topic != "welcome")
        assert all(lines <= REMARKS_A_DAY for lines in unasked.values())

    among_the_dead(scene, game, language)


@pytest.mark.parametrize(("language", "question"), [("en", "who voted me out?"), ("zh", "为什么投我")])
def test_the_dead_tell_an_exile_where_the_votes_came_from(language, question):
    async def scene(club, table):
        await club.handler.relay(table, ANN.user, question)
        await asyncio.sleep(10)
        [answer] = [line for line in room(table) if line.is_answer]
        ben = table.session.seat_of(BEN.user)
        assert ("Ben" if language == "en" else f"{ben}号") in answer.text

    among_the_dead(scene, "werewolf", language, if_exiled=True)
