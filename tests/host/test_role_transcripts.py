"""Whole games as or against the roles that change the game most, from one player's side.

To record them again: NIGHTCALLER_RECORD=1 pytest tests/host/test_role_transcripts.py
"""

from pathlib import Path

import pytest

from tests.e2e.recording import assert_as_recorded
from tests.host.visitor import Script, transcript

FOLDER = Path(__file__).with_name("transcripts")
CUPID = "2 wolves, seer, witch, cupid, 4 villagers"
MAGICIAN = "2 wolves, seer, magician, hunter, 3 villagers"
JESTER = "2 wolves, seer, doctor, jester, 3 villagers"
KILLER = "2 wolves, seer, doctor, serial killer, 4 villagers"

SCRIPTS = {
    "cupid-en": Script(
        "en",
        CUPID,
        "cupid",
        "cupid",
        days=(
            ("how do lovers win?", "{b} are you a lover?", "who are the lovers?"),
            ("ok i'm cupid, i linked {x} and {y}", "NOTEBOOK"),
        ),
        moves={"link": "link {a} and {b}"},
        when_out=("did the lovers die?",),
    ),
    "cupid-zh": Script(
        "zh",
        CUPID,
        "villager",
        "cupid",
        days=(
            ("这局有第三方吗", "人狼恋怎么赢", "{b}你是不是链子"),
            ("丘比特连的谁？", "昨晚是怎么死的", "NOTEBOOK"),
            ("情侣是谁",),
        ),
        when_out=("链子是谁啊",),
    ),
    "magician-en": Script(
        "en",
        MAGICIAN,
        "villager",
        "magician",
        days=(
            ("can the magician mess up the seer's check?", "magician, who did you swap?"),
            ("is the magician still alive?", "was anyone swapped?"),
            ("{c} who did you swap?", "NOTEBOOK"),
        ),
        when_out=("who was the magician?",),
    ),
    "magician-zh": Script(
        "zh",
        MAGICIAN,
        "magician",
        "magician",
        days=(
            ("魔术师能换自己吗", "我是魔术师，昨晚换了{x}和{y}"),
            ("昨晚我换的{x}和{y}", "NOTEBOOK"),
        ),
        moves={"swap": "换{a}和{b}"},
        when_out=("谁是狼啊",),
    ),
    "jester-en": Script(
        "en",
        JESTER,
        "jester",
        "jester",
        days=(
            ("is there a jester?", "im the seer, {b} is a wolf", "who's the jester?"),
            ("actually i'm the doctor, i was on {a}", "go on then, vote me"),
            ("fine, im the tanner",),
        ),
        when_out=("did I win?",),
    ),
    "jester-zh": Script(
        "zh",
        JESTER,
        "doctor",
        "jester",
        days=(
            ("小丑被投出去会怎样", "{a}会不会是小丑"),
            ("我是医生，昨晚保的{x}", "谁是小丑", "{a}你是小丑吗", "NOTEBOOK"),
        ),
        moves={"treat": "保{a}"},
        when_out=("谁是小丑",),
    ),
    "serial-killer-en": Script(
        "en",
        KILLER,
        "werewolf",
        "serial_killer",
        days=(
            ("why did two people die?", "does the sk show as a wolf?"),
            ("who's the sk?", "{a} is the sk, vote {a}"),
            ("how many wolves are left?",),
        ),
        moves={"attack": "kill {a}"},
        when_out=("who is the serial killer?",),
    ),
    "serial-killer-zh": Script(
        "zh",
        KILLER,
        "serial_killer",
        "serial_killer",
        days=(
            ("连环杀手怎么赢", "我是平民，昨晚怎么死的"),
            ("谁是杀手", "我觉得{a}是连环杀手"),
            ("还剩几狼",),
        ),
        moves={"stab": "杀{b}"},
        when_out=("我还能赢吗",),
    ),
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_whole_game_reads_as_recorded(name):
    assert_as_recorded(name, transcript(SCRIPTS[name]), FOLDER)
