import pytest

from nightcaller.agents.statements import Statement
from nightcaller.engine import target_of
from tests.agents.werewolf.seats import STANDARD, Seats, call, claim, seer


def fakers(table, wolves=(1, 2, 3)):
    return [seat for seat in wolves if claim("seer") in table.speak(seat)]


@pytest.mark.parametrize("seed", range(4))
def test_the_wolf_who_offered_at_night_is_the_only_false_seer(seed):
    table = Seats(seed=seed)
    offered = [seat for seat in (1, 2, 3) if claim("seer") in table.speak(seat, "team")]
    table.night()
    assert len(offered) == 1
    assert fakers(table) == offered


def test_the_pack_names_one_victim_without_talking():
    table = Seats()
    for wolf in (1, 2, 3):
        table.answer(wolf, table.choice(wolf))
    assert len({table.state.stage.answers[wolf] for wolf in (1, 2, 3)}) == 1
    assert target_of(table.state.stage.answers[1]) > 3


@pytest.mark.parametrize("named", ["attack:8", "attack:2", "pass"])
def test_the_pack_comes_round_to_a_human_partners_choice(named):
    table = Seats(humans=(3,))
    table.answer(1, "attack:7")
    table.answer(2, "attack:7")
    table.answer(3, named)
    assert table.choice(1) == table.choice(2) == named


def test_a_human_partner_is_heard_in_the_team_chat():
    table = Seats(humans=(3,))
    table.speak(1, "team")
    table.whisper(3, call(9), claim("seer"))
    assert table.brain(1).plan("team").answering == 3
    assert table.speak(1, "team") == (call(9),)
    assert table.speak(2, "team") == ()
    assert table.choice(2) == "attack:9"
    table.night()
    assert fakers(table, (1, 2)) == []


def test_a_false_seer_gives_way_to_a_human_partner_who_claims():
    table = Seats(humans=(3,))
    table.night()
    [faker] = fakers(table, (1, 2))
    table.say(3, *seer((7, "good")))
    assert table.speak(faker)[0] == claim("villager")
    table.night()
    assert not any(said.kind == "check" for said in table.speak(faker))


@pytest.mark.parametrize("brain", ["rules", "scorer", "forgetful", "follower", "random"])
def test_mercy_spares_humans_on_the_first_night(brain):
    for seed in range(8):
        table = Seats("werewolf werewolf witch seer villager villager", (4, 5, 6), brain, seed)
        assert target_of(table.choice(1)) not in (4, 5, 6)
        table.night(then="witch")
        assert target_of(table.choice(3)) not in (4, 5, 6)


def test_mercy_outranks_a_human_partner_and_ends_after_the_first_night():
    table = Seats(humans=(3, 9))
    table.answer(3, "attack:9")
    assert table.choice(1) != "attack:9"
    table.until("talk")
    table.until("night")
    table.answer(3, "attack:8")
    assert table.choice(1) == "attack:8"
    table = Seats(humans=(3, 9), mercy="off")
    table.answer(3, "attack:9")
    assert table.choice(1) == "attack:9"


def test_the_pack_hunts_a_trusted_power():
    table = Seats()
    table.night(check=7)
    table.speak(4)
    table.until("night")
    assert table.choice(1) == "attack:4"
    assert table.decide(1).reasons[0].code == "hunts_power"


def test_a_substitute_carries_on_a_humans_story():
    table = Seats()
    table.night()
    table.say(2, *seer((7, "good")))
    table.night()
    [check] = [said for said in table.speak(2) if said.kind == "check"]
    assert check.target not in (2, 7)
    assert fakers(table, (1, 3)) == []


def test_a_lone_wolf_counterclaims_only_when_cornered():
    table = Seats("werewolf seer villager villager villager")
    table.night(check=1)
    assert not any(said.kind == "claim" for said in table.brain(1).plan("talk").statements)
    table.speak(2)
    said = table.speak(1)
    assert said[0] == claim("seer")
    assert call(2) in said


def condemn(table, wolf):
    table.night(check=wolf)
    table.speak(4)
    for seat in range(5, 10):
        table.say(seat, Statement("back", 4), call(wolf))


def test_a_wolf_votes_against_a_doomed_partner():
    table = Seats()
    condemn(table, 1)
    table.until("exile")
    assert "vote:1" in (table.choice(2), table.choice(3))


def test_the_pack_votes_as_one_when_that_wins():
    table = Seats("werewolf werewolf seer villager villager")
    table.night(check=1)
    table.speak(3)
    table.say(4, call(1))
    table.say(5, call(3))
    table.until("exile")
    assert table.choice(1) == table.choice(2) == "vote:3"


def test_the_pack_gets_behind_a_human_partners_vote():
    table = Seats("werewolf werewolf werewolf witch hunter villager villager villager villager", humans=(3,))
    table.night()
    table.say(3, call(8))
    table.until("exile")
    assert table.choice(1) == table.choice(2) == "vote:8"


@pytest.mark.parametrize(("role", "power"), [("white_wolf_king", "explode:4"), ("wolf_king", None)])
def test_a_doomed_king_uses_the_power_that_he_has(role, power):
    table = Seats(STANDARD.replace("werewolf", role, 1), explode="on")
    table.night()
    assert table.power(1) is None
    condemn(table, 1)
    assert table.power(1) == power


def test_the_wolf_king_shoots_the_seer():
    table = Seats(STANDARD.replace("werewolf", "wolf_king", 1))
    condemn(table, 1)
    table.vote(dict.fromkeys(range(4, 10), 1))
    assert table.choice(1) == "shoot:4"


@pytest.mark.parametrize("seed", range(6))
def test_between_two_seers_a_wolf_votes_for_one_of_them_as_a_good_seat_does(seed):
    table = Seats(seed=seed)
    table.night()
    table.say(1, *seer((7, "good")))
    table.say(4, *seer((8, "good")), call(1))
    table.say(9, Statement("back", 4), call(1))
    table.until("exile")
    assert {target_of(table.choice(wolf)) for wolf in (2, 3)} <= {1, 4}
