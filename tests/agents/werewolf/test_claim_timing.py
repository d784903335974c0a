"""How AI seats tell two seers apart by when they claimed, and by what the nights did to them."""

import pytest

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs import using_weights
from nightcaller.agents.werewolf.beliefs.weights import current_weights
from nightcaller.agents.werewolf.strategy.hearsay import discounted
from tests.agents.werewolf.scenes import STANDARD, check, claim, first_day


def among_ai(scene):
    with using_weights(discounted(current_weights(), 0.0)):
        return scene.odds()


def test_a_seer_who_claims_only_once_he_is_accused_is_the_likelier_wolf():
    found, first = first_day(), first_day()
    found.say(1, claim("seer"), check(2, "werewolf"))
    found.say(2, claim("seer"), check(3, "good"))
    first.say(2, claim("seer"), check(3, "good"))
    first.say(1, claim("seer"), check(2, "werewolf"))
    assert among_ai(found)[2] > among_ai(first)[2] + 0.05


def test_a_seer_who_did_not_stand_for_sheriff_is_the_likelier_wolf():
    scene = first_day()
    scene.emit("candidates", seats=[1, 5])
    scene.say(1, claim("seer"), check(3, "good"))
    scene.say(2, claim("seer"), check(4, "good"))
    assert among_ai(scene)[2] > 0.7 > 0.3 > among_ai(scene)[1]


@pytest.mark.parametrize(("deal", "counts"), [(STANDARD, True), (STANDARD.replace("hunter", "guard"), False)])
def test_a_seer_whom_the_wolves_leave_alive_is_doubted_unless_they_had_a_guard_to_fear(deal, counts):
    spared, late = first_day(deal), first_day(deal)
    spared.say(1, claim("seer"))
    for scene in (spared, late):
        scene.night()
        scene.dawn(9)
    late.say(1, claim("seer"))
    assert (among_ai(spared)[1] > among_ai(late)[1] + 0.01) == counts


def test_a_seer_loses_little_by_reporting_his_checks():
    scene = first_day()
    scene.say(1, claim("seer"), check(3, "good"))
    scene.say(2, claim("seer"))
    assert among_ai(scene)[1] < 0.6


def test_a_hunted_wolf_who_died_alone_does_not_discredit_its_hunter():
    scene = first_day(STANDARD.replace("hunter", "demon_hunter"))
    scene.night()
    scene.dawn(9)
    before = among_ai(scene)[1]
    scene.say(1, claim("demon_hunter"), Statement("hunt", 9))
    for seat in range(2, 9):
        scene.say(seat)
    assert among_ai(scene)[1] < before
