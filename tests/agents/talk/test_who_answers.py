"""Who is to answer a line follows from the line, the talk before it and who is in the room."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nightcaller.agents import records
from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.agents.talk.who_answers import MOST_WAITING, Listeners, who_answers
from nightcaller.engine import EVERYONE, Event, view_of
from nightcaller.engine.facts import Out, Started

ME, OTHER_HUMAN, DEAD_AI = 1, 2, 9
AI = (3, 4, 5, 6, 7, 8)


class Talk:
    def __init__(self):
        started = Started("werewolf", "standard-9", ["villager"] * 9, {})
        self.log = [Event.of(started, EVERYONE, 1), Event.of(Out(DEAD_AI), EVERYONE, 1)]
        self.lines = 0

    def said(self, seat, *statements, reading=None, answerers=()):
        self.lines += 1
        events = records.table_talk(self.lines, 1, seat, "words", statements, "plan")
        self.log += [*events, records.understood(events[0], reading or Reading(), answerers)]

    def answerers(self, *acts, text="words", room=TABLE, ai=AI, humans=(ME, OTHER_HUMAN), seed=0, **reading):
        line = Utterance(self.lines + 1, ME, 1, room, text, 0, [], Reading(acts=acts, **reading))
        return who_answers(line, Conversation(view_of(self.log, None)), Listeners(ai, humans), seed)


def test_every_ai_seat_that_is_spoken_to_answers_whatever_was_said():
    assert Talk().answerers(Act("chatter"), to=(5, OTHER_HUMAN, 3)) == [5, 3]


def test_nobody_answers_chatter_or_a_line_to_another_person():
    assert Talk().answerers(Act("chatter")) == []
    assert Talk().answerers(Act("ask_suspects"), to=(OTHER_HUMAN,)) == []


@pytest.mark.parametrize(
    ("act", "reading", "count"),
    [
        (Act("ask_rule", topic="tie"), {}, 1),
        (Act("greet"), {}, 1),
        (Act("ask_suspects"), {}, 3),
        (Act("argue"), {}, 1),
        (Act("why"), {"to": (DEAD_AI,)}, 1),
        (Act("ask_report", topic="save"), {"to_role": "witch"}, 1),
        (Act("chatter"), {"text": "wat？"}, 1),
    ],
)
def test_how_many_answer_a_line_that_names_none_of_them(act, reading, count):
    assert len(Talk().answerers(act, **reading)) == count


def test_a_why_goes_to_those_who_hold_that_stance():
    talk = Talk()
    talk.said(4, Statement("vote", ME), Statement("trust", 7))
    talk.said(6, Statement("vote", 7))
    talk.said(8, Statement("check", ME, "good"))
    assert talk.answerers(Act("why_vote", (ME,))) == [4]
    assert talk.answerers(Act("why_suspect", (7,))) == [6]
    assert talk.answerers(Act("why_trust", (7,))) == [4]
    assert talk.answerers(Act("defend_self", (ME,))) == [4]


def test_the_accused_answers_and_a_ground_is_weighed_by_one_more():
    assert Talk().answerers(Act("accuse", (5,))) == [5]
    first, second = Talk().answerers(Act("accuse", (5,)), grounds=(Ground("quiet", 5),))
    assert first == 5 != second


def test_a_claim_is_answered_by_the_rival():
    talk = Talk()
    talk.said(7, Statement("claim", value="seer"))
    assert talk.answerers(Act("claim", role="seer")) == [7]


def test_answers_are_spread_around_the_table():
    talk, heard_from = Talk(), []
    for _ in AI:
        [seat] = talk.answerers(Act("greet"))
        talk.said(seat, reading=Reading(to=(ME,)))
        heard_from.append(seat)
    assert sorted(heard_from) == list(AI)


def test_a_flood_is_not_answered_beyond_a_few_lines():
    talk = Talk()
    for _ in range(MOST_WAITING):
        assert talk.answerers(Act("why"), to=(3,)) == [3]
        talk.said(ME, reading=Reading(to=(3,), acts=(Act("why"),)), answerers=[3])
    assert talk.answerers(Act("why"), to=(3,)) == []


def test_in_a_room_one_partner_answers_unless_it_is_chatter_between_people():
    assert Talk().answerers(Act("chatter"), room=TEAM, ai=(3,), humans=(ME,)) == [3]
    assert Talk().answerers(Act("chatter"), room=TEAM, ai=(3,)) == []
    assert len(Talk().answerers(Act("ask_attack"), room=TEAM, ai=(3, 4))) == 1


SEATS = st.lists(st.integers(1, 9), max_size=3, unique=True).map(tuple)
KINDS = st.sampled_from(["why", "ask_read", "ask_suspects", "accuse", "vouch", "claim", "deal", "greet"])


@given(st.lists(st.builds(Act, KINDS, SEATS), min_size=1, max_size=3), SEATS, st.integers())
def test_only_ai_seats_that_can_answer_are_picked_and_each_once(acts, to, seed):
    picked = Talk().answerers(*acts, to=to, seed=seed)
    assert set(to) & set(AI) <= set(picked) <= set(AI)
    assert len(picked) == len(set(picked)) <= 3
    assert picked or OTHER_HUMAN in to
