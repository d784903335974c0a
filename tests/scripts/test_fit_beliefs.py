import numpy as np
import pytest

from nightcaller.reports.review import parse_record
from scripts.fit_beliefs import PRIORS, Example, examples_of, fit


def test_the_fit_finds_the_odds_that_made_the_examples():
    right = Example([1, 2], 2, {"tell": np.array([0.0, -1.0])})
    wrong = Example([1, 2], 2, {"tell": np.array([1.0, 0.0])})
    weights = fit([right] * 3000 + [wrong] * 1000)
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
