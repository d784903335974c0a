"""Records with the further roles: what `review` answers, and how it names a choice that breaks a rule."""

import json

import pytest

from nightcaller.reports.review import read_lines
from nightcaller.reports.review.findings import review_line

NO_VOTE = {"type": "vote", "ballots": {}}


def night(*actions, **keyed):
    listed = [{"seat": seat, "power": power, "targets": targets} for seat, power, *targets in actions]
    return {"type": "night", "actions": listed, **keyed}


@pytest.fixture
def review(tmp_path):
    def run(roles, *events):
        deal = [*roles.split(), *["villager"] * 4]
        record = {"roles": dict(enumerate(deal, 1)), "rules": {"victory": "all"}, "events": events}
        (tmp_path / "game.jsonl").write_text(json.dumps(record), encoding="utf-8")
        [line] = read_lines(tmp_path / "game.jsonl")
        return review_line(line).to_json()

    return run


def test_a_key_of_the_night_is_the_real_seers_and_a_copy_acts_through_actions(review):
    found = review(
        "mech_wolf werewolf seer bear",
        night((1, "learn", 3)),
        NO_VOTE,
        night((1, "check", 4), check=2, kill=3),
    )
    assert found["told"] == [{"1": {"learn": "seer"}}, {"1": {"check": "good"}, "3": {"check": "werewolf"}}]
    assert found["growls"] == [False, True]


def test_a_cancelled_attack_and_its_antidote_are_void(review):
    found = review(
        "nightmare werewolf witch",
        night((1, "block", 2), kill=4, heal=4),
        NO_VOTE,
        night(kill=5, heal=5),
    )
    assert found["night_deaths"] == [[], []]


def test_the_second_attack_may_come_without_a_first(review):
    exile = {"type": "vote", "ballots": {"3": 1}}
    assert review("wolf_cub werewolf seer", night(), exile, night((2, "kill", 3)))["night_deaths"] == [
        [],
        [3],
    ]


def test_shots_may_be_listed_in_any_order(review):
    shots = [{"type": "shot", "seat": 3, "target": 5}, {"type": "shot", "seat": 1, "target": 6}]
    found = review("wolf_king werewolf hunter vigilante", night((4, "fire", 1), kill=3), *shots)
    assert found["alive"] == [2, 4, 7, 8]


@pytest.mark.parametrize(
    ("roles", "events", "error"),
    [
        ("werewolf cupid", [night()], "event 1 (night): seat 2 must use its power `link`"),
        ("werewolf magician", [night((2, "swap", 3))], "that takes two seats"),
        (
            "werewolf wolf_cub",
            [night((1, "kill", 4), kill=3)],
            "only for the night after the wolf cub's death",
        ),
        ("werewolf wolf_beauty", [night(kill=2)], "the wolves may not attack seat 2, the wolf_beauty"),
        ("werewolf demon_hunter", [night((2, "hunt", 1))], "only from night 2"),
        ("werewolf crow", [night((2, "mark", 3)), NO_VOTE, night((2, "mark", 3))], "two nights running"),
        ("werewolf doctor", [night((2, "guard", 3))], "seat 2 may not guard seat 3: it has no such power"),
        ("werewolf serial_killer", [night((2, "stab", 1)), NO_VOTE, night(kill=3)], "no living wolf"),
        ("werewolf mayor", [night(), *[{"type": "reveal", "seat": 2}] * 2], "event 3 (reveal)"),
        ("werewolf cupid cupid", [], "at most one cupid"),
    ],
)
def test_a_choice_that_breaks_a_rule_is_named(review, roles, events, error):
    assert error in review(roles, *events)["error"]
