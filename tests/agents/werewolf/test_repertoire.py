from collections import Counter

import pytest

from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.levels import EXPERT, GENTLE, REGULAR
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.mix import (
    FittedBoard,
    Mix,
    choices,
    current_mix,
    declared_shares,
    plain_options,
    using_mix,
)
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import target_of, view_of
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from tests.agents.werewolf.seats import Seats, claim, seer

WOLVES = (1, 2, 3)


def claiming(table, role, seats=WOLVES):
    return [seat for seat in seats if claim(role) in table.speak(seat)]


def options(table, seat, game, trait=0.5, level=EXPERT):
    names = {other: f"{name}-{game}" for other, name in table.company.names.items()}
    persona = Persona("P", boldness=trait, loyalty=trait, chattiness=trait)
    seating = Seating(seat, view_of(table.log, seat), Company("en", names), persona, game, level)
    repertoire = Situation(seating, lambda role: 1).repertoire
    return {name: repertoire.option(name) for name in choices()}


def test_each_lower_level_plays_as_a_beginner_more_often_but_not_always():
    table = Seats()
    gentle, regular, expert = (
        sum(options(table, 1, game, level=level)["stance"] == "charges" for game in range(40))
        for level in (GENTLE, REGULAR, EXPERT)
    )
    assert 40 > gentle > regular > expert


def test_a_pack_agrees_without_a_word_and_whatever_its_personas():
    table, openings = Seats(), Counter()
    for game in range(30):
        drawn = [options(table, wolf, game, trait) for wolf, trait in zip(WOLVES, (0, 0.5, 1), strict=True)]
        for name, choice in choices().items():
            if choice.get("by") == "pack":
                assert len({own[name] for own in drawn}) == 1
        openings[drawn[0]["opening"]] += 1
    assert len(openings) > 2


def test_no_persona_tilts_what_only_wolves_do():
    assert not [name for name, choice in choices().items() if "by" in choice and "tilt" in choice]


def test_a_board_plays_the_mix_of_the_fitted_board_most_like_it():
    small = FittedBoard({"werewolf": 2, "villager": 4}, False, {"bait": {"none": 1}})
    large = FittedBoard({"werewolf": 4, "villager": 8}, True, {"bait": {"seer": 1}})
    shares = Mix([small, large]).shares({"werewolf": 4, "villager": 7, "guard": 1}, True)
    assert shares == {**declared_shares(), "bait": {"seer": 1}}


def test_the_fitted_mix_has_the_declared_options():
    for board in current_mix().boards:
        for name, shares in board.shares.items():
            assert shares.keys() == declared_shares()[name].keys()


@pytest.mark.parametrize(("opening", "count"), [("no_seer", 0), ("late_seer", 0), ("two_seers", 2)])
def test_the_opening_says_how_many_wolves_claim_at_once(opening, count):
    table = Seats(playing={"opening": opening})
    table.night()
    assert len(claiming(table, "seer")) == count


@pytest.mark.parametrize("found", WOLVES)
def test_a_late_seer_is_the_wolf_who_was_found(found):
    table = Seats(playing={"opening": "late_seer"})
    table.night(check=found)
    table.speak(4)
    assert claiming(table, "seer") == [found]


@pytest.mark.parametrize(("option", "role"), [("potions", "witch"), ("other", "hunter")])
def test_one_wolf_claims_a_false_power_when_a_true_one_would(option, role):
    table = Seats(playing={"opening": "no_seer", "false_power": option, "power_claim": "open"})
    table.night()
    assert not claiming(table, role, (*WOLVES, 5, 6))
    table.say(4, *seer((7, "good")))
    assert len(claiming(table, role)) == len(claiming(table, role, (5, 6))) == 1


def test_a_false_seer_may_sell_a_partner():
    table = Seats(playing={"first_story": "sells"})
    table.night()
    checks = [said for wolf in WOLVES for said in table.speak(wolf) if said.kind == "check"]
    assert [(check.target in WOLVES, check.value) for check in checks] == [(True, "werewolf")]


def test_a_pack_attacks_one_of_its_own_on_the_first_night_only():
    table = Seats(playing={"first_attack": "own"})
    [victim] = {target_of(table.choice(wolf)) for wolf in WOLVES}
    assert victim in WOLVES
    table.night()
    table.until("night")
    assert target_of(table.choice(1)) not in WOLVES


def test_a_pack_with_a_person_leaves_every_ruse_to_that_person():
    ruses = {"first_attack": "own", "opening": "two_seers", "first_story": "sells", "bait": "seer"}
    table = Seats(humans=(3,), playing=ruses)
    assert target_of(table.choice(1)) not in WOLVES
    table.night()
    said = [*table.speak(1), *table.speak(2)]
    assert said.count(claim("seer")) == 1
    assert not [check for check in said if check.value == "werewolf" and check.target in WOLVES]


@pytest.mark.parametrize(
    ("checked", "rival", "claims"), [(7, False, False), (7, True, True), (1, False, True)]
)
def test_a_seer_waits_for_the_next_day_only_with_nothing_urgent(checked, rival, claims):
    table = Seats(playing={"seer_with_good": "next_day"})
    table.night(check=checked)
    if rival:
        table.say(2, *seer((8, "good")))
    assert (claim("seer") in table.speak(4)) == claims
    table.night(check=9)
    table.speak(4)
    assert Statement("check", 9, "good") in [
        said.statement for said in Notebook(view_of(table.log, 7)).said()
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_bait_is_taken_back_before_the_vote(language):
    late = {"opening": "late_seer", "seer_with_wolf": "after_others", "seer_with_good": "after_others"}
    with using_mix(Mix(fixed=plain_options() | late | {"bait": "seer"})):
        [game] = simulate(kit_for("werewolf"), Match("standard-9", language=language), 1)
    book = Notebook(view_of(game.log, None))
    [taken] = book.retractions
    assert (taken.role, taken.day) == ("seer", 1)
    assert taken.ref < book.ballots[0].lines_before
    assert taken.seat not in book.claimants("seer")
