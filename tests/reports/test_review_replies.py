"""`nightcaller review --replies`: what the table would answer to a record's last speech."""

import json

import pytest

from nightcaller.cli.review import review
from tests.reports.test_review import game, night, speech, vote

NAMES = dict(enumerate(["Mara", "Ivo", "Noor", "Kenji", "Priya", "Otis", "Lena", "Tomas", "Sam"], 1))
DAY = [
    night(kill=7, check=1),
    speech(3, "I'm the seer, I checked Mara and she is a wolf. Vote Mara."),
    # No `rules` seat would turn on its partner and a villager like this.
    speech(2, "I'm the hunter. Vote Tomas."),
]


@pytest.fixture
def replies(tmp_path, capsys):
    def reviewed(*events, **more):
        file = tmp_path / "games.jsonl"
        file.write_text(json.dumps(game(*events, **{"language": "en", "names": NAMES, **more})))
        review(file, json=True, replies=True)
        return {reply["seat"]: reply["text"] for reply in json.loads(capsys.readouterr().out)["replies"]}

    return reviewed


def test_a_seat_answers_for_what_the_record_says_that_it_said_and_did(replies):
    assert "Tomas" in replies(*DAY, speech(9, "Ivo, who are you voting for?"))[2]
    assert "hunter" in replies(*DAY, speech(9, "what's your role?") | {"to": 2})[2].lower()
    next_day = [*DAY, vote({3: 1, 4: 1, 5: 3}), night(kill=8)]
    assert "Noor" in replies(*next_day, speech(9, "Priya, who did you vote for yesterday?"))[5]


def test_the_table_answers_as_on_discord(replies):
    assert len(replies(*DAY, speech(9, "who do you all suspect?"))) == 3
    assert replies(*DAY, speech(9, "lol")) == {}
    [word] = replies(*DAY, speech(9, "Lena, who do you suspect?")).values()
    assert "Lena" in word


def test_seats_without_names_answer_in_chinese(replies):
    day = [night(kill=7), speech(2, "今天投8号"), speech(9, "2号你今天投谁？")]
    assert "8号" in replies(*day, language="zh", names={})[2]


def test_what_comes_after_the_last_speech_has_not_happened(replies):
    question = speech(9, "Mara, are you a wolf?")
    assert replies(*DAY, question, vote({3: 1})) == replies(*DAY, question) != {}
    assert replies(night(kill=7)) == {}
