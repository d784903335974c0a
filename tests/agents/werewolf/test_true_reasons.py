"""benchmarks/true_reasons.py, on a few games."""

import pytest

from benchmarks.true_reasons import measure
from nightcaller.agents.werewolf.speech.reasons import Reasoner, ground


@pytest.fixture(scope="module")
def findings():
    return measure(4)


def test_all_that_is_cited_is_true_of_the_log(findings):
    for what in ("facts", "grounds", "recalled", "reports"):
        assert findings.checked[what] and not findings.failed[what], findings.faults


def test_good_seats_vote_as_they_said(findings):
    assert findings.share("standard-12 calls kept") >= 0.98
    assert findings.share("standard-9 calls kept") >= 0.98


def test_a_reason_that_is_made_up_is_caught(monkeypatch):
    def made_up(self, target, kind):
        return [ground("checked_wolf", target, target % 9 + 1)]

    monkeypatch.setattr(Reasoner, "reasons", made_up)
    assert measure(1).share("facts") < 0.5
