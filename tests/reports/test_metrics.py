import json

import pytest

from nightcaller.engine import EVERYONE, Event
from nightcaller.reports.metrics import game_report, overall_report, speech_diversity
from tests.reports.games import believed, played, said, tally, written

FOUR = {"roles": ("undercover", "civilian", "civilian", "civilian"), "game": "undercover"}


@pytest.mark.parametrize(
    ("speeches", "within", "across"),
    [
        (["red green blue", "one two"], 1, 1),
        (["Vote, VOTE, ｖｏｔｅ Tom!"], 2 / 4, 3 / 4),
        (["I don't know", "i don't know."], 1, 1 / 2),
        (["我是好人", "我是好人"], 1, 1 / 2),
        (["好人好人"], 1 / 2, 3 / 4),
        (["投3号Tom，投3号"], 4 / 7, 5 / 7),
        (["🙂", " "], None, None),
    ],
)
def test_speech_diversity(speeches, within, across):
    assert speech_diversity(speeches) == pytest.approx((within, across))


def test_only_public_talk_that_is_still_there_counts():
    talk = [said(1, 1, "a a"), said(1, 2, None), said(1, 1, "x y z", "team"), said(1, 3, "q r", "dead")]
    speech = game_report(written("village", events=talk))["speech"]
    assert speech == {"speeches": 1, "within_speech": 0.5, "across_game": 1}


def test_identification_by_round_with_its_trend():
    events = [
        believed(1, 2, {1: 1, 2: 0, 3: 0, 4: 0}, prompt="clue"),
        believed(1, 1, {1: 0.2, 2: 0.9, 3: 0.9, 4: 0.9}),
        believed(1, 2, {1: 0.3, 2: 0.2, 3: 0.3, 4: 0.6}),
        believed(1, 2, {1: 1, 2: 0, 3: 0, 4: 0}),
        tally(1, {1: 4, 2: 4, 3: 1, 4: None}),
        Event("out", EVERYONE, 1, {"seat": 4}),
        believed(2, 1, {1: 0.8}),
        believed(2, 2, {1: 0.7, 2: 0, 3: 0.1, 4: 0.9}),
    ]
    report = game_report(written("civilians", events=events, **FOUR))
    own, others = report["identification"]["self"], report["identification"]["others"]
    assert [(r["round"], r["score"], r["seats"]) for r in own["rounds"]] == [(1, 0.5, 2), (2, 0.9, 2)]
    assert [(r["round"], r["score"], r["seats"]) for r in others["rounds"]] == [(1, 0.25, 1), (2, 1, 1)]
    assert (own["trend"], others["trend"], report["vote_accuracy"]) == (0.4, 0.75, 0.5)
    assert report["quality"] == round(100 * (3 * 0.625 + 0.7) / 4, 1)


def test_balance_is_one_minus_the_gap_between_the_sides_that_played():
    games = [written(side) for side in ("village",) * 6 + ("wolves",) * 3 + ("draw",)]
    games += [written(side, **FOUR) for side in ("civilians", "undercover") * 5]
    overall = overall_report(games)
    assert [one["balance"] for one in overall["by_game"].values()] == [0.7, 1]
    assert (overall["games"], overall["balance"], overall["quality"]) == (20, 0.85, 85)
    assert overall["wins"] == {
        "village": 6,
        "wolves": 3,
        "draw": 1,
        "civilians": 5,
        "undercover": 5,
        "blank": 0,
    }


def test_what_cannot_be_measured_is_null():
    report = game_report(written("village"))
    assert report["quality"] is report["vote_accuracy"] is report["identification"]["self"]["trend"] is None
    assert overall_report([]) == {"games": 0, "wins": {}, "balance": None, "quality": None, "by_game": {}}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["werewolf", "undercover"])
def test_a_played_game_is_measured_and_its_report_names_nobody(name, language):
    game = played(name, language)
    report = game_report(game)
    assert all(scores["rounds"] for scores in report["identification"].values())
    assert 0 < report["speech"]["across_game"] <= 1 and 0 < report["quality"] < 100
    assert not any(person.name in json.dumps(report, ensure_ascii=False) for person in game.people)
