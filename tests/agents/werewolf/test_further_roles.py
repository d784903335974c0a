"""How `rules` plays and bluffs the roles that only some boards have."""

import pytest

from nightcaller.agents.brain import Plan
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.model.briefing import briefed
from nightcaller.agents.werewolf.model.sayable import Sayable
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.grounds import with_grounds
from nightcaller.engine import PASS, UsePower, target_of, view_of
from nightcaller.games.werewolf import abilities
from nightcaller.games.werewolf.role import all_roles
from nightcaller.llm import Request
from nightcaller_data import read_yaml
from tests.agents.werewolf.seats import Seats, call, claim, seer


def table(*roles, **options):
    """Two wolves and the seer in seats 1 to 3, then these roles, then villagers."""
    deal = ["werewolf", "werewolf", "seer", *roles]
    return Seats(" ".join(deal + ["villager"] * (10 - len(deal))), victory="parity", **options)


def second_night(role, **options):
    """A lone seer has found seat 1, the table has backed him, and nobody has been exiled."""
    game = table(role, **options)
    game.night(victim=10, check=1)
    game.say(3, *seer((1, "werewolf")))
    for seat in (5, 6, 7, 8, 9):
        game.say(seat, Statement("back", 3))
    game.until("dusk" if role == "magician" else "night")
    return game


@pytest.mark.parametrize(
    ("role", "choice"),
    [
        ("doctor", "treat:3"),
        ("bodyguard", "shield:3"),
        ("dreamweaver", "dream:3"),
        ("magician", "swap:3"),
        ("vigilante", "fire:1"),
        ("demon_hunter", "hunt:1"),
        ("crow", "mark:1"),
        ("silencer", "silence:1"),
    ],
)
def test_a_power_covers_the_seer_or_goes_for_the_wolf_that_he_found(role, choice):
    assert second_night(role).choice(4) == choice


@pytest.mark.parametrize("role", ["vigilante", "crow", "silencer"])
def test_nobody_is_harmed_blind(role):
    game = table(role)
    game.until("night")
    assert game.choice(4) == PASS


@pytest.mark.parametrize(("sleeper", "is_killed"), [(1, True), (3, False)])
def test_only_a_likely_wolf_is_dreamt_of_twice(sleeper, is_killed):
    game = table("dreamweaver")
    game.until("night")
    game.answer(4, f"dream:{sleeper}")
    game.night(victim=10, check=1)
    game.say(3, *seer((1, "werewolf")))
    game.until("night")
    assert (game.choice(4) == f"dream:{sleeper}") is is_killed


def in_love(first, second, **options):
    game = table("cupid", **options)
    game.until("dusk")
    game.answer(4, f"link:{first}")
    game.answer(4, f"link:{second}")
    return game


def test_a_seer_covers_for_the_wolf_that_he_loves_and_neither_he_nor_cupid_votes_for_it():
    game = in_love(1, 3)
    game.night(victim=10, check=1)
    assert Statement("check", 1, "good") in game.speak(3)
    for seat in (5, 6, 7, 8):
        game.say(seat, call(1))
    game.until("exile")
    assert "vote:1" not in (game.choice(3), game.choice(4))


def test_a_wolf_does_not_follow_its_partner_to_its_lover_s_door():
    game = in_love(1, 5)
    game.until("night")
    game.answer(2, "attack:5")
    assert game.choice(1) not in ("attack:5", PASS)


def test_a_mason_keeps_quiet_until_a_fellow_is_in_trouble():
    game = table("mason", "mason", "mason")
    game.night(victim=10)
    assert not [said for said in game.speak(4) if said.kind in ("claim", "mason")]
    game.say(7, call(5))
    game.say(8, call(5))
    assert game.speak(4)[:2] == (claim("mason"), Statement("mason", 5))


def test_a_psychic_names_the_card_and_so_does_a_false_one():
    game = Seats("werewolf werewolf psychic witch villager villager villager villager")
    game.until("night")
    game.answer(3, "inspect:4")
    game.night(victim=8)
    assert {Statement("check", 4, "good"), Statement("inspect", 4, "witch")} <= set(game.speak(3))
    bluff = [said for seat in (1, 2) for said in game.speak(seat) if said.kind in ("check", "inspect")]
    assert [said.kind for said in bluff] == ["check", "inspect"]
    assert all_roles()[bluff[1].value].is_wolf == (bluff[0].value == "werewolf")


def test_a_gravekeeper_comes_out_when_the_table_has_exiled_a_wolf_without_knowing():
    game = table("gravekeeper")
    game.night(victim=10)
    game.vote({5: 1})
    game.night(victim=9)
    assert game.speak(4)[:2] == (claim("gravekeeper"), Statement("grave", 1, "werewolf"))


def test_the_bear_is_claimed_by_its_holder_and_by_one_wolf():
    game = Seats("werewolf werewolf villager bear villager villager villager villager")
    game.night(victim=8)
    claimants = [seat for seat in range(1, 8) if claim("bear") in game.speak(seat)]
    assert claimants in ([1, 4], [2, 4])


def test_a_mayor_reveals_when_the_vote_turns_on_him():
    game = table("mayor")
    game.night(victim=10)
    assert game.power(4) is None
    game.say(7, call(4))
    game.say(8, call(4))
    assert game.power(4) == "reveal"


def test_a_half_blood_votes_with_the_wolves_once_its_model_is_found_to_be_one():
    game = table("half_blood")
    game.until("dusk")
    game.answer(4, "follow:1")
    game.night(victim=10, check=1)
    game.say(3, *seer((1, "werewolf")), call(1))
    game.until("exile")
    assert game.choice(5) == "vote:1"
    assert target_of(game.choice(4)) not in (1, None)


def test_a_killer_leaves_the_suspect_to_the_vote():
    assert target_of(second_night("serial_killer").choice(4)) not in (1, None)


def test_a_piper_wastes_no_tune_on_the_seer_or_on_the_wolf_that_he_found():
    assert target_of(second_night("piper").choice(4)) not in (1, 3, None)


def test_the_enchanted_tell_the_table_once():
    game = table("piper")
    game.until("night")
    game.answer(4, "enchant:5")
    game.answer(4, "enchant:6")
    game.night(victim=10)
    told = [said.target for seat in (5, 6) for said in game.speak(seat) if said.kind == "enchanted"]
    assert told == [5, 6]


def test_a_false_seer_invents_no_check_for_a_night_on_which_all_were_blocked():
    game = Seats("werewolf blood_moon seer werewolf villager villager villager villager villager villager")
    game.night(victim=10)
    game.say(1, *seer((5, "good")))
    game.act(UsePower(1, 2, "explode"))
    game.night(victim=9)
    assert not [said for said in game.speak(1) if said.kind == "check"]


def test_a_model_is_told_its_lover_and_the_growl_and_no_other_seat_s_secret():
    game = table("cupid", "bear")
    game.until("dusk")
    game.answer(4, "link:1")
    game.answer(4, "link:6")
    game.night(victim=10)
    question = Request("rules", "task", 30)
    told = {
        seat: briefed(question, Notebook(view_of(game.log, seat)), game.company, {}).task for seat in (6, 7)
    }
    assert "Your lover is 1" in told[6]
    assert "Your lover" not in told[7]
    assert "no growl" in told[7]
    assert "The bear is told" in told[7]


def test_a_model_is_asked_every_choice_that_a_role_makes_at_night():
    questions = read_yaml("prompts/werewolf-deciding.yaml")["questions"]
    verbs = {
        verb for role in all_roles().values() for one in role.abilities if one.phase for verb in one.verbs
    }
    assert verbs - set(abilities.Potions.verbs) <= set(questions)


def test_a_model_that_keeps_to_the_claim_passes_on_its_reports():
    game = table("gravekeeper")
    game.night(victim=10)
    sayable = Sayable(Notebook(view_of(game.log, 4)), "talk")
    own = (claim("gravekeeper"), Statement("grave", 1, "werewolf"))
    assert sayable.carried_over(own, own[:1]) == own[1:]
    assert sayable.carried_over(own, (call(2),)) == ()


def test_the_only_wolf_among_three_disputes_a_seer_who_has_not_named_it():
    game = Seats("werewolf seer villager villager")
    game.night(victim=4, check=4)
    game.say(2, *seer((4, "good")))
    assert claim("seer") in game.speak(1)


def test_the_only_wolf_among_three_accuses_first_unless_the_seer_is_dead():
    for victim in (4, 2):
        game = Seats("werewolf seer villager villager")
        game.night(victim=victim, check=3)
        if victim == 2:
            game.say(2, *seer((3, "good")))
        results = [said.value for said in game.speak(1) if said.kind == "check"]
        assert results == (["werewolf"] if victim == 4 else [])


@pytest.mark.parametrize(("checked", "comes_out"), [(5, True), (2, False)])
def test_a_magician_comes_out_when_his_swap_has_moved_an_accusation(checked, comes_out):
    game = table("magician")
    game.until("dusk")
    game.answer(4, "swap:5")
    game.answer(4, "swap:1")
    game.night(victim=10, check=checked)
    game.say(3, *seer((checked, "werewolf")))
    assert ({claim("magician"), Statement("swap", 5)} <= set(game.speak(4))) is comes_out


def test_a_cornered_wolf_claims_no_card_that_it_could_be_asked_to_show():
    game = table("mayor")
    game.night(victim=10)
    game.say(7, call(2))
    game.say(8, call(2))
    claims = [said for said in game.speak(2) if said.kind == "claim"]
    assert claims
    assert claim("mayor") not in claims


@pytest.mark.parametrize(("role", "is_given"), [("jester", True), ("hunter", False)])
def test_a_vote_beside_two_seers_is_put_down_to_the_jester(role, is_given):
    game = table(role)
    game.night(victim=10)
    game.say(3, *seer((5, "good")))
    game.say(1, *seer((5, "good")))
    plan = with_grounds(Plan("runoff", (call(7),)), 6, view_of(game.log, None))
    assert ("seers_too_risky" in [reason.code for reason in plan.reasons]) is is_given


def test_a_false_seer_does_not_clear_the_last_seat_that_could_be_a_wolf():
    game = Seats("werewolf seer" + " villager" * 6, playing={"later_story": "clears"}, victory="parity")
    for night, (victim, exiled) in enumerate([(2, 8), (7, 6)]):
        game.night(victim=victim)
        game.say(1, *seer((3 + night, "good")))
        game.vote({1: exiled})
    game.night(victim=3)
    assert Statement("check", 5, "werewolf") in game.speak(1)
