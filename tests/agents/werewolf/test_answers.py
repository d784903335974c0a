"""A seat is given a past by hand, and then asked about it."""

import asyncio
import re

import pytest

from nightcaller.agents import records
from nightcaller.agents.brain import Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.agents.werewolf.answers import AT_THE_TABLE
from nightcaller.agents.werewolf.game_ai import AI
from nightcaller.engine import Event, View
from tests.agents.werewolf.tables import Table

NAMES = ["Mara", "Tom", "Ada", "Priya", "Sven", "Joan", "Hugo", "Noor", "Kenji"]
SEER = Statement("claim", value="seer")
ASKER = 9


def ask(table, kind, *about, topic=None, text="?", role="villager", brain="rules"):
    """Seat 1's answer to seat 9. Both lines go on the record."""
    table.say(ASKER, text=text)
    reading = Reading(to=(1,), acts=(Act(kind, about, topic),))
    table.public.extend([records.understood(table.public.events[-1], reading, [1])])
    side, partners = ("wolves", [7, 8]) if role == "werewolf" else ("village", [])
    dealt = Event("dealt", (1,), 0, {"seat": 1, "role": role, "side": side, "partners": partners})
    view = View(1, [table.public.events[0], dealt, *table.public.events[1:]])
    player = AI.player(brain, Seating(1, view, table.company, table.cast[1], 0), None)
    speech = asyncio.run(player.answer(Conversation(table.public).lines[table.lines], 0))
    table.say(1, *speech.statements, text=speech.text)
    line = next(event for event in reversed(table.public.events) if event.kind == "said")
    table.public.extend([records.understood(line, speech.reading, answers=True)])
    return speech


def codes(speech):
    return [reason.code for reason in speech.reasons]


@pytest.fixture
def table():
    table = Table(names=NAMES, humans=[ASKER])
    table.emit("dawn", dead=[])
    return table


@pytest.mark.parametrize("brain", ["rules", "random"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_question_is_answered_whatever_the_seat_has_said(language, brain, caplog):
    table = Table(language, seed=3, humans=[ASKER])
    topics = ["check", "save", "poison", "guard", "shoot", None]
    for number, _ in enumerate(table.play_at_random(days=2, lines_a_day=9)):
        for place, kind in enumerate(AT_THE_TABLE):
            if 1 in table.living and (number + place) % 6 == 0:
                about = [2 + number % 8][: number % 3]
                speech = ask(table, kind, *about, topic=topics[number // 2 % 6], brain=brain)
                assert speech.text and not re.search(r"[{}\[\]|]", speech.text)
    assert not caplog.records


def test_a_false_premise_is_corrected(table):
    table.ballot({1: 5})
    table.night()
    assert re.match(
        r"I (didn't vote|never voted) Joan\. I voted Sven yesterday", ask(table, "why_vote", 6).text
    )


def test_a_past_vote_is_explained_by_what_was_known_then(table):
    table.ballot({1: 5, 2: 5})
    table.night()
    table.say(3, SEER, Statement("check", 5, "werewolf"))
    assert codes(ask(table, "why_vote", 5)) == ["hunch"]
    now = ask(table, "ask_read", 5)
    assert now.reading.grounds == (Ground("found_by", 5, 3),)


def test_trust_and_suspicion_of_one_seat_get_different_answers(table):
    table.say(3, SEER, Statement("check", 5, "good"))
    table.say(1, Statement("trust", 5))
    assert codes(ask(table, "why_trust", 5))[0] == "checked_good"
    assert re.match(r"I (haven't accused|never said I suspect) Sven", ask(table, "why_suspect", 5).text)


@pytest.mark.parametrize(("text", "count"), [("who?", 1), ("your top 2", 2), ("name three wolves", 3)])
def test_as_many_suspects_are_named_as_were_asked_for(table, text, count):
    assert len(ask(table, "ask_suspects", text=text).statements) == count


def test_the_second_suspect_is_not_the_first(table):
    table.say(1, Statement("vote", 4))
    (second,) = ask(table, "ask_suspects", text="who else?").statements
    assert second.target != 4


def test_a_change_of_mind_is_owned_with_what_changed_it(table):
    table.say(1, Statement("trust", 5))
    table.say(3, SEER, Statement("check", 5, "werewolf"))
    table.say(1, Statement("vote", 5))
    assert codes(ask(table, "challenge", 5)) == ["checked_wolf"]


def test_a_seat_stands_by_words_that_it_did_not_choose(table):
    table.say(3, SEER, Statement("check", 5, "werewolf"))
    table.say(1, Statement("vote", 4))
    assert ask(table, "ask_vote").statements == (Statement("vote", 4),)


def test_asked_twice_it_says_so(table):
    first, second = ask(table, "ask_vote"), ask(table, "ask_vote")
    assert second.statements == first.statements
    assert re.match(r"Same answer|Like I said|Asked and|Sorry, it's", second.text)


def test_a_wolf_explains_a_stance_as_a_villager_would():
    answers = set()
    for role in ("villager", "werewolf", "witch"):
        table = Table(names=NAMES, humans=[ASKER])
        table.emit("dawn", dead=[])
        table.say(3, SEER, Statement("check", 7, "werewolf"))
        table.say(1, Statement("suspect", 7))
        answers.add(ask(table, "why_suspect", 7, role=role).text)
    assert len(answers) == 1
