"""What a seat says and asks of its own accord, and how it keeps its word."""

import asyncio

from nightcaller.agents import records
from nightcaller.agents.brain import Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.werewolf.game_ai import AI
from nightcaller.engine import Event, View
from tests.agents.werewolf.tables import Table

PERSON = 9
SEER = Statement("claim", value="seer")


def morning():
    table = Table(humans=[PERSON])
    table.emit("dawn", dead=[])
    return table


def speak(table, seat, occasion, role="villager", *secrets):
    dealt = Event("dealt", (seat,), 0, {"seat": seat, "role": role, "side": "village", "partners": []})
    view = View(seat, [table.public.events[0], dealt, *secrets, *table.public.events[1:]])
    player = AI.player("rules", Seating(seat, view, table.company, table.cast[seat], 0), None)
    speech = asyncio.run(player.speak(occasion, 0))
    if speech:
        table.say(seat, *speech.statements, text=speech.text)
        note_reading(table, speech.reading or Reading())
    return speech


def note_reading(table, reading, **flags):
    line = next(event for event in reversed(table.public.events) if event.kind == "said")
    table.public.extend([records.understood(line, reading, **flags)])


def questions_to_person(speeches):
    readings = [speech.reading for speech in speeches if speech and speech.reading]
    return [reading.acts for reading in readings if reading.to == (PERSON,)]


def test_a_silent_person_is_asked_once_and_not_at_once():
    table = morning()
    speeches = [speak(table, seat, "talk") for seat in range(1, 9)]
    assert not questions_to_person(speeches[:3])
    assert questions_to_person(speeches) == [(Act("ask_suspects"),)]


def test_an_open_question_is_followed_up_once_after_a_silence():
    table = morning()
    for seat in range(1, 9):
        speak(table, seat, "talk")
    lulls = [speak(table, seat, "lull") for seat in [*range(1, 9)] * 2]
    assert len(questions_to_person(lulls)) == 1


def test_a_person_who_turns_on_a_seat_is_asked_why():
    table = morning()
    table.say(1, Statement("vote", 4))
    table.say(PERSON, Statement("trust", 5))
    table.say(PERSON, Statement("vote", 5))
    assert questions_to_person([speak(table, 1, "lull")]) == [(Act("challenge", (5,)),)]


def test_an_answer_does_not_use_up_a_seats_own_say():
    table = morning()
    table.say(2, SEER, Statement("check", 5, "werewolf"))
    table.say(1, text="Hello!")
    note_reading(table, Reading(to=(PERSON,)), answers=True)
    assert any(said.kind == "vote" for said in speak(table, 1, "talk").statements)


def test_a_dying_seer_repeats_his_checks():
    table = morning()
    check = Statement("check", 5, "good")
    table.say(1, SEER, check)
    table.remove(1, "exile")
    checked = Event("checked", (1,), 1, {"seat": 1, "target": 5, "result": "good"})
    assert check in speak(table, 1, "last_words", "seer", checked).statements


def test_a_seat_that_the_votes_have_passed_by_is_not_asked_to_defend_itself():
    table = morning()
    table.say(2, SEER, Statement("check", PERSON, "werewolf"))
    for seat in (3, 4, 5):
        table.say(seat, Statement("vote", 2))
    assert (Act("ask_defence"),) not in questions_to_person([speak(table, 1, "lull")])
