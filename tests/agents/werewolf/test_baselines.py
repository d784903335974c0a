import pytest

from tests.agents.werewolf.seats import Seats, call, claim, seer


def test_a_check_moves_the_score_by_its_share_and_a_contradiction_adds_to_it():
    table = Seats(brain="scorer")
    table.night()
    table.say(4, *seer((1, "werewolf")))
    table.until("exile")
    assert table.decide(7).beliefs[1] == pytest.approx(0.95)
    table.say(2, *seer((8, "good")))
    beliefs = table.decide(7).beliefs
    assert [beliefs[seat] for seat in (1, 8, 2, 4, 9, 7)] == pytest.approx([0.725, 0.275, 0.8, 0.8, 0.5, 0])
    assert table.choice(4) == "vote:2"


def test_the_scorer_witch_heals_first_and_poisons_only_above_the_threshold():
    table = Seats(brain="scorer")
    table.night(victim=7, then="witch")
    assert table.choice(5) == "heal:7"
    table.night(then="witch")
    assert table.choice(5) == "pass"
    table.until("talk")
    table.say(4, *seer((1, "werewolf")))
    table.night(then="witch")
    assert table.choice(5) == "poison:1"


def test_one_scorer_wolf_claims_and_the_pack_goes_for_the_rival():
    table = Seats(brain="scorer")
    table.night(check=7)
    assert table.speak(4)[:2] == seer((7, "good"))
    assert [claim("seer") in table.speak(wolf) for wolf in (1, 2, 3)].count(True) == 1
    table.until("exile")
    assert {table.choice(wolf) for wolf in (1, 2, 3)} == {"vote:4"}
    table.until("night")
    assert {table.choice(wolf) for wolf in (1, 2, 3)} == {"attack:4"}


@pytest.mark.parametrize(("brain", "next_day"), [("scorer", 0.95), ("forgetful", 0.5)])
def test_only_the_forgetful_loses_yesterdays_check(brain, next_day):
    table = Seats(brain=brain)
    table.night()
    table.say(4, *seer((1, "werewolf")))
    table.until("exile")
    assert table.choice(7) == "vote:1"
    table.night(then="exile")
    assert table.decide(7).beliefs[1] == pytest.approx(next_day)


def test_the_follower_takes_the_last_call():
    table = Seats(brain="follower")
    table.night()
    table.say(4, *seer((1, "werewolf")), call(1))
    table.say(2, call(8))
    table.until("exile")
    assert (table.choice(7), table.choice(8)) == ("vote:8", "vote:1")


def test_random_makes_every_choice_and_says_nothing():
    choices = set()
    for seed in range(40):
        table = Seats("werewolf seer villager villager", brain="random", seed=seed)
        choices.add(table.choice(1))
    assert choices == set(table.state.stage.prompts[1].choices)
    assert (table.brain(2).bid(), table.brain(2).plan("talk")) == (0, None)
