import json

import numpy as np
import pytest

from nightcaller.kits import kit_for
from nightcaller.reports.review import Line, parse_record
from nightcaller.reports.simulation import Match, simulate
from scripts.fit_beliefs import PRIORS, Example, examples_of, examples_of_played, fit, split


def test_the_fit_finds_the_odds_that_made_the_examples():
    right = Example([1, 2], 2, {"tell": np.array([0.0, -1.0])})
    wrong = Example([1, 2], 2, {"tell": np.array([1.0, 0.0])})
    weights = fit([right] * 12000 + [wrong] * 4000)
    assert weights.pop("tell") == pytest.approx(np.log(3), abs=0.02)
    assert weights == {**PRIORS["start"], **PRIORS["held"]}


def test_a_held_weight_stays_whatever_the_examples_say():
    weights = fit([Example([1, 2], 2, {"abstains": np.array([0.0, -1.0]), "other": np.zeros(2)})] * 500)
    assert weights["abstains"] == PRIORS["held"]["abstains"]


def test_each_living_good_seat_is_an_example_heard_from_the_text():
    events = [
        {"type": "night", "kill": 5},
        {"type": "speech", "seat": 2, "text": "im the seer, 1 is a wolf"},
        {"type": "vote", "ballots": {"2": 1}},
    ]
    roles = {"1": "werewolf", "2": "seer", "3": "villager", "4": "villager", "5": "villager"}
    seer, *villagers = examples_of(parse_record({"roles": roles, "language": "en", "events": events}))
    assert "claims:seer" not in seer.columns
    assert [("claims:seer" in example.columns) for example in villagers] == [True, True]


def test_an_example_counts_by_its_worth():
    right = Example([1, 2], 2, {"tell": np.array([0.0, -1.0])}, worth=12000)
    wrong = Example([1, 2], 2, {"tell": np.array([1.0, 0.0])}, worth=4000)
    assert fit([right, wrong])["tell"] == pytest.approx(np.log(3), abs=0.02)


def test_a_simulated_game_gives_examples_from_before_each_vote():
    [played] = simulate(kit_for("werewolf"), Match("standard-9"), games=1, seed=1)
    examples = examples_of_played(played, worth=0.5)
    assert {example.worth for example in examples} == {0.5}
    assert "ai:exile_vote/wolf" not in examples[0].columns
    assert "ai:exile_vote/wolf" in examples[-1].columns


def test_the_latest_quarter_of_each_board_is_untouched():
    ids = [f"{board}/game_{number}" for board in "ab" for number in (10, 7, 8, 9)]
    working, untouched = split([Line(1, json.dumps({"id": name})) for name in ids])
    assert [line.data()["id"] for line in untouched] == ["a/game_10", "b/game_10"]
    assert len(working) == 6
