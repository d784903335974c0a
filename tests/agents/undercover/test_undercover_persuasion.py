"""Seat 2 is a person. Seat 1, whose word is the civilians', hears them out."""

import pytest

from nightcaller.agents import records
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.game_ai import Line
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.undercover.game_ai import AI
from nightcaller.engine import PASS, Prompt, aimed, target_of, view_of
from tests.agents.talk.asking import finished, is_from
from tests.games.undercover.table import dealt

NAMES = dict(enumerate(["Mara", "Kenji", "Priya", "Noor", "Otis", "Lily"], 1))
WORDS = {"en": ("banana", "mango"), "zh": ("香蕉", "芒果")}


class Talk:
    def __init__(self, clues, language="en"):
        table = dealt(*WORDS[language], "cccccu")
        while table.stage.kind == "clue":
            table.write(clues[table.stage.actors[0] - 1])
        self.log, self.lines, self.language = table.log, 0, language
        self.company = Company(language, NAMES, frozenset({2}))

    def seat(self, seat=1):
        return AI.player(
            "rules", Seating(seat, view_of(self.log, seat), self.company, Persona("Mara"), 0), None
        )

    def call(self, seat, target):
        self.lines += 1
        self.log += records.table_talk(self.lines, 1, seat, "Out.", [Statement("vote", target)], "plan")

    def type(self, text):
        """Returns seat 1's answer."""
        self.lines += 1
        heard, reading = AI.understand(Line(self.lines, 2, text), view_of(self.log, None), self.company)
        said = records.table_talk(self.lines, 1, 2, text, heard, "patterns")
        self.log += [*said, records.understood(said[0], reading, [1])]
        line = Conversation(view_of(self.log, None)).in_room()[-1]
        return finished(self.seat().answer(line, 0)).text

    def vote(self):
        decision = finished(self.seat().decide(Prompt(1, 1, "exile", aimed("vote", NAMES), PASS), 0))
        return target_of(decision.choice), decision.reasons[-1].code


ENGLISH = [
    "It's a fruit",
    "Has a big stone inside",
    "Think yellow",
    "Think tropical",
    "Sweet",
    "You can eat it",
]
CHINESE = ["是水果", "里面有个大核", "黄黄的", "热带的", "甜的", "可以吃"]


@pytest.mark.parametrize(
    ("language", "clues", "plea", "slot", "is_spared"),
    [
        ("en", ENGLISH, "I meant that monkeys love it and it comes in a bunch", "plea_taken", True),
        ("en", ENGLISH, "mine is sour citrus, you squeeze it", "plea_misfit", False),
        ("en", ENGLISH, "I meant it's yellow and tropical", "plea_empty", False),
        ("zh", CHINESE, "我补充一下，猴子爱吃，弯弯的", "plea_taken", True),
        ("zh", CHINESE, "我的意思是黄黄的", "plea_empty", False),
    ],
)
def test_a_new_detail_that_fits_takes_the_vote_off_a_person(language, clues, plea, slot, is_spared):
    talk = Talk(clues, language)
    talk.call(1, 2)
    assert talk.vote()[0] == 2
    assert is_from(slot, talk.type(plea), language, "undercover")
    assert (talk.vote()[0] != 2) == is_spared


def test_a_charge_that_holds_moves_the_vote_and_the_seat_says_so():
    talk = Talk(
        ["It's a fruit", "Monkeys love it", "Think yellow", "Think tropical", "Sweet", "It's a thing"]
    )
    talk.call(3, 4)
    talk.call(5, 4)
    assert talk.vote() == (4, "vote_along")
    assert is_from("upheld_vague", talk.type("Lily is so vague, vote Lily"), "en", "undercover")
    assert talk.vote() == (6, "vote_argued")
    assert talk.seat().bid() > 0.8


@pytest.mark.parametrize(
    ("charge", "slot"),
    [
        ("Priya's clue doesn't fit, vote Priya", "rejected_misfit"),
        ("Priya copied, vote Priya", "rejected_copied"),
    ],
)
def test_a_false_charge_is_called_out_and_not_followed_however_often_it_is_made(charge, slot):
    talk = Talk(
        ["It's a fruit", "Monkeys love it", "Think yellow", "Think tropical", "Sweet", "It's a thing"]
    )
    for _ in range(3):
        assert is_from(slot, talk.type(charge), "en", "undercover")
    assert talk.vote()[0] != 3
