"""The reference rulings for the further roles, as `review` answers them."""

import json
import os
from pathlib import Path

import pytest

from nightcaller.reports.review import read_lines
from nightcaller.reports.review.findings import review_line

RULINGS = Path(os.environ.get("NIGHTCALLER_REFERENCE_DATA", "missing")) / "roles" / "rulings.jsonl"


def answers_in(case):
    nights = [event for event in case["events"] if event["type"] == "night"]
    answers = {key: case[key] for key in ("alive", "winner", "winners")}
    answers["night_deaths"] = [night["announced_dead"] for night in nights]
    answers["told"] = [night["told"] for night in nights]
    answers["growls"] = [night.get("growl", False) for night in nights]
    return answers


@pytest.mark.skipif(not RULINGS.exists(), reason="needs the reference data")
def test_every_ruling_is_reproduced():
    cases = [json.loads(line) for line in RULINGS.read_text(encoding="utf-8").splitlines()]
    found = [review_line(line).to_json() for line in read_lines(RULINGS)]
    assert cases
    for case, result in zip(cases, found, strict=True):
        if "illegal" in case:
            assert f"event {case['illegal']} " in result.get("error", ""), case["note"]
        else:
            answers = answers_in(case)
            assert {key: result.get(key) for key in answers} == answers, (case["note"], result.get("error"))
