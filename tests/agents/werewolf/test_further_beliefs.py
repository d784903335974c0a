"""What the beliefs make of the powers and sides that only some boards have."""

import random

import pytest

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs import Beliefs
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import Answer, Close, Event, Refusal, View, apply, start
from nightcaller.games.werewolf import WEREWOLF
from nightcaller.games.werewolf.role import all_roles
from tests.agents.werewolf.scenes import Scene, check, claim, first_day

BEAR = "werewolf villager werewolf villager bear villager villager villager villager"


def test_a_growl_accuses_the_neighbours_of_a_claimant_and_a_quiet_morning_clears_them():
    odds = {}
    for growled in (True, False):
        scene = first_day(BEAR)
        scene.emit("bear_heard", growled=growled)
        scene.say(5, claim("bear"))
        odds[growled] = scene.odds(9)
    assert odds[True][4] == odds[True][6] > 1.8 * odds[True][2]
    assert odds[False][4] < odds[False][2] / 3


def test_a_growl_after_the_death_of_its_claimant_shows_that_he_lied():
    scene = first_day(BEAR)
    scene.emit("bear_heard", growled=True)
    scene.say(1, claim("bear"))
    scene.say(5, claim("bear"))
    scene.remove(1)
    scene.night()
    scene.dawn(8)
    scene.emit("bear_heard", growled=True)
    assert scene.odds(9)[1] > 0.85
    assert scene.beliefs(9).role_probability(5, "bear") > 0.85


def test_a_reported_grave_settles_which_seer_was_true():
    scene = first_day("werewolf werewolf seer gravekeeper villager villager villager villager villager")
    scene.say(1, claim("seer"), check(5, "good"))
    scene.say(3, claim("seer"), check(6, "good"))
    scene.remove(3)
    scene.night()
    scene.tell(4, "grave_read", target=3, result="good")
    scene.dawn(9)
    assert scene.odds(4)[3] == 0
    before = scene.odds(8)[1]
    scene.say(4, claim("gravekeeper"), Statement("grave", 3, "good"))
    assert scene.odds(8)[1] > before + 0.15


def test_a_seat_knows_that_whoever_misnames_its_card_is_no_psychic():
    odds = {}
    for card in ("witch", "villager"):
        scene = first_day("werewolf werewolf psychic witch villager villager villager villager")
        scene.say(1, claim("psychic"), check(4, "good"), Statement("inspect", 4, card))
        odds[card] = scene.odds(4)[1]
        assert scene.odds(5)[1] < 0.3
    assert odds["witch"] < 0.3 < 0.7 < odds["villager"]


def test_an_inspected_power_that_another_seat_claims_is_a_mimic_or_makes_that_one_a_liar():
    scene = Scene("werewolf mech_wolf psychic witch villager villager villager villager")
    scene.tell(3, "inspected", target=2, role="witch")
    scene.dawn()
    before = scene.odds(3)[2]
    scene.say(4, claim("witch"))
    odds = scene.odds(3)
    assert 0 < before < odds[2]
    assert odds[2] + odds[4] > 0.85


def test_masons_who_name_each_other_expose_one_claimant_too_many():
    scene = first_day("werewolf werewolf mason mason villager villager villager villager villager")
    scene.say(1, claim("mason"))
    scene.say(3, claim("mason"), Statement("mason", 4))
    scene.say(4, claim("mason"), Statement("mason", 3))
    odds = scene.odds(9)
    assert odds[1] > 0.8
    assert odds[3] < 0.2


def test_a_check_on_a_seat_that_had_claimed_lycan_says_little():
    odds = {}
    for role in ("lycan", "villager"):
        scene = first_day("werewolf werewolf seer lycan villager villager villager villager villager")
        scene.say(4, claim(role))
        scene.say(3, claim("seer"), check(4, "werewolf"))
        odds[role] = scene.odds(9)[4]
    assert odds["lycan"] < 0.3 < 0.6 < odds["villager"]


def test_a_peaceful_night_without_a_protector_means_that_a_seat_has_turned():
    living_wolves = {}
    for dead in ((), (9,)):
        scene = Scene("werewolf werewolf seer cursed villager villager villager villager villager", "parity")
        scene.dawn(*dead)
        living_wolves[dead] = sum(scene.odds(8).values())
    assert living_wolves[()] > 2.7
    assert living_wolves[(9,)] < 2.1


def test_the_pack_finds_the_killer_by_an_attack_that_fails():
    scene = Scene(
        "werewolf werewolf serial_killer seer villager villager villager villager villager", "parity"
    )
    scene.log.append(Event("attacked", (1, 2), 1, {"target": 3}))
    scene.dawn(9)
    beliefs = scene.beliefs(1)
    assert beliefs.role_probability(3, "serial_killer") > 3 * beliefs.role_probability(5, "serial_killer")


def test_the_enchanted_are_not_the_piper():
    scene = first_day("werewolf werewolf piper seer villager villager villager villager villager")
    scene.say(5, Statement("enchanted", 5), Statement("enchanted", 6))
    beliefs = scene.beliefs(9)
    assert beliefs.role_probability(6, "piper") < beliefs.role_probability(7, "piper") / 5


def test_one_wrong_check_costs_a_seer_less_where_it_may_have_been_swapped():
    odds = {}
    for role in ("magician", "hunter"):
        scene = first_day(f"werewolf werewolf seer {role} villager villager villager villager villager")
        scene.say(3, claim("seer"), check(9, "werewolf"))
        odds[role] = scene.odds(9)[3]
    assert odds["magician"] < odds["hunter"] - 0.2


def swapped_check(*swappers):
    """The seer has found seat 5 a wolf, and these seats say that they swapped it with seat 1."""
    scene = first_day("werewolf werewolf seer magician villager villager villager villager villager")
    scene.tell(3, "checked", target=5, result="werewolf")
    scene.say(3, claim("seer"), check(5, "werewolf"))
    for seat in swappers:
        scene.say(seat, claim("magician"), Statement("swap", 5), Statement("swap", 1))
    return scene


@pytest.mark.parametrize("listener", [3, 8])
def test_a_reported_swap_moves_a_check_for_the_table_and_for_the_seer(listener):
    before, after = swapped_check().odds(listener), swapped_check(4).odds(listener)
    assert before[5] > before[1] + 0.2
    assert after[1] > after[5] + 0.15


def test_a_disputed_swap_moves_nothing():
    odds = swapped_check(4, 2).odds(8)
    assert odds[5] > odds[1]


@pytest.mark.parametrize(
    ("role", "dead", "reports"),
    [
        ("magician", [9], [Statement("swap", 5), Statement("swap", 9)]),
        ("dreamweaver", [], [Statement("dream", 5)]),
    ],
)
def test_a_reported_power_speaks_for_the_seat_that_it_kept_from_the_attack(role, dead, reports):
    scene = first_day(f"werewolf werewolf seer {role} villager villager villager villager villager")
    scene.night()
    scene.dawn(*dead)
    scene.say(4, claim(role), *reports)
    odds = scene.odds(7)
    assert odds[5] < 0.8 * odds[6]


def test_a_sleeper_who_died_is_not_cleared_by_it():
    odds = {}
    for sleeper in (5, 9):
        scene = first_day("werewolf werewolf seer dreamweaver villager villager villager villager villager")
        scene.night()
        scene.dawn(9)
        scene.say(4, claim("dreamweaver"), Statement("dream", sleeper))
        odds[sleeper] = scene.odds(7)[9]
    assert odds[9] > 2 * odds[5]


def test_a_third_seer_is_taken_for_the_jester():
    scene = first_day("werewolf werewolf seer jester villager villager villager villager villager")
    shares = []
    for seat in (1, 3, 4):
        scene.say(seat, claim("seer"), check(5, "good"))
        shares.append(sum(scene.beliefs(8).role_probability(one, "jester") for one in (1, 3, 4)))
    assert shares[1] < 0.5 < 0.8 < shares[2]


def random_setup(dice):
    while True:
        names = ["werewolf", "villager", *dice.sample(sorted(all_roles()), dice.randint(5, 8))]
        options = {"victory": dice.choice(["all", "parity"]), "reveal": dice.choice(["on", "off"])}
        try:
            return WEREWOLF.plan(", ".join(name.replace("_", " ") for name in names), len(names), options, 0)
        except Refusal:
            continue


@pytest.mark.parametrize("seed", range(25))
def test_with_any_roles_no_seat_is_sure_of_what_is_false(seed):
    dice = random.Random(seed)
    outcome = start(WEREWOLF, random_setup(dice), seed, ())
    views = [View(seat) for seat in dice.sample(range(1, len(outcome.state.seats) + 1), 3)]
    minds = [Beliefs(Notebook(view)) for view in views]
    while stage := outcome.state.stage:
        for view, beliefs in zip(views, minds, strict=True):
            view.extend(outcome.events)
            if any(event.kind == "stage" for event in outcome.events):
                wolves = beliefs.wolf_probability()
                for seat in outcome.state.seats:
                    chance = wolves[seat.number]
                    assert 1e-6 < (chance if all_roles()[seat.role].is_wolf else 1 - chance) <= 1 + 1e-9
        prompts = [prompt for seat, prompt in stage.prompts.items() if seat not in stage.answers]
        move = (
            Answer(stage.id, prompts[0].seat, dice.choice(prompts[0].choices)) if prompts else Close(stage.id)
        )
        outcome = apply(WEREWOLF, outcome.state, move)
