import math

import pytest

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs.explain import Ground, explain, stressing
from tests.agents.werewolf.scenes import Scene, check, claim, first_day


def log_odds(chance):
    return math.log(chance / (1 - chance))


def test_a_believed_check_is_the_first_reason_and_names_its_line():
    scene = first_day()
    scene.say(8, Statement("suspect", 1))
    line = scene.say(4, claim("seer"), check(1, "werewolf"))
    first = explain(scene.beliefs(9), 1)[0]
    assert first.ground == Ground("check", 4, 1, "werewolf", day=1, line=line)
    assert first.log_odds > 1


@pytest.mark.parametrize("statement", [Statement("suspect", 2), Statement("trust", 2), check(2, "good")])
def test_a_ground_weighs_what_the_belief_would_lose_without_it(statement):
    said, unsaid = first_day(), first_day()
    said.say(4, claim("seer"), statement)
    unsaid.say(4, claim("seer"))
    [weight] = [one.log_odds for one in explain(said.beliefs(9), 2, 9) if one.ground.kind == statement.kind]
    assert weight == pytest.approx(log_odds(said.odds(9)[2]) - log_odds(unsaid.odds(9)[2]))


def test_a_vote_names_its_ballot_and_a_seats_own_vote_is_no_reason():
    scene = first_day()
    scene.vote({1: 4, 5: 1, 9: 1})
    scene.emit("exposed", seat=4, side="village", role=None)
    reasons = explain(scene.beliefs(9), 1, 9)
    assert Ground("exile_vote", 1, 4, day=1, ballot=0) in [one.ground for one in reasons if one.log_odds > 0]
    assert all(one.ground.seat != 9 for one in reasons)


def test_secret_grounds_are_marked_and_the_village_has_none():
    scene = Scene()
    scene.tell(4, "checked", target=1, result="werewolf")
    scene.tell(5, "victim_shown", target=7)
    scene.dawn()
    [checked], [attacked] = explain(scene.beliefs(4), 1), explain(scene.beliefs(5), 7)
    assert (checked.ground.kind, checked.ground.secret, checked.log_odds) == ("own_check", True, math.inf)
    assert (attacked.ground.kind, attacked.ground.secret) == ("attacked", True)
    assert explain(scene.beliefs(4).village_eye, 1) == explain(scene.beliefs(5).village_eye, 7) == []


def test_a_listener_is_moved_by_a_cited_ground_only_if_it_is_on_record():
    scene = first_day()
    scene.say(7, claim("seer"), check(2, "werewolf"))
    cited, listener = explain(scene.beliefs(8), 2)[0].ground, scene.beliefs(9)
    assert stressing(listener, {cited: 2})[2] > listener.wolf_probability()[2]
    assert stressing(listener, {cited._replace(seat=6): 2}) == listener.wolf_probability()
