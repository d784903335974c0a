"""What a lower level changes in a seat's play, and what it must leave alone."""

from dataclasses import replace

import pytest

from benchmarks import true_reasons
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.levels import EXPERT, GENTLE, LEVELS
from nightcaller.agents.records import level_of
from nightcaller.agents.werewolf.strategy.brain import RulesBrain
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import view_of
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from tests.agents.werewolf.scenes import call, check, claim, first_day
from tests.agents.werewolf.seats import Seats


def situation(scene, level, seat=9):
    company = Company("en", {number: f"P{number}" for number in range(1, 10)})
    return Situation(Seating(seat, scene.view(seat), company, Persona("P"), 0, level), lambda role: 1)


def seats_at(level, **table):
    seats = Seats(**table)
    seats.make = lambda seating: RulesBrain(replace(seating, level=level))
    return seats


def lead_of_seat_1(level, quiet_days, *said):
    """How much more suspect seat 1 is than seat 2, some days after seat 7 has spoken."""
    scene = first_day()
    scene.say(7, *said)
    for _ in range(quiet_days):
        scene.night()
        scene.dawn()
    wolfish = situation(scene, level).wolfish
    return wolfish[1] - wolfish[2]


def test_a_gentle_seat_loses_an_old_call_but_not_a_seers_report():
    assert lead_of_seat_1(EXPERT, 2, call(1)) == pytest.approx(lead_of_seat_1(EXPERT, 1, call(1)))
    assert lead_of_seat_1(GENTLE, 1, call(1)) > 2 * lead_of_seat_1(GENTLE, 2, call(1)) > 0
    report = (claim("seer"), check(1, "werewolf"))
    assert lead_of_seat_1(GENTLE, 2, *report) > 0.8 * lead_of_seat_1(GENTLE, 0, *report)


def test_a_gentle_seat_leans_on_the_last_call_and_on_the_loudest():
    scene = first_day()
    for speaker, target in [(6, 1), (6, 1), (6, 1), (7, 2), (8, 3)]:
        scene.say(speaker, call(target))
    gentle, expert = situation(scene, GENTLE).wolfish, situation(scene, EXPERT).wolfish
    for followed in (1, 3):
        assert gentle[followed] - gentle[2] > expert[followed] - expert[2] + 0.02


def test_a_gentle_seat_believes_the_same_after_a_restart():
    (game,) = simulate(kit_for("werewolf"), Match("standard-9", level="gentle"), 1, 3)
    company = Company("en", game.names)
    view = view_of(game.log[:3], 5)
    kept = Situation(Seating(5, view, company, Persona("P"), 0, GENTLE), lambda role: 1)
    for place in range(3, len(game.log) - 3, 3):
        view.extend(game.log[place : place + 3])
        kept.update()
        seating = Seating(5, view, replace(company, common={}), Persona("P"), 0, GENTLE)
        assert kept.wolfish == pytest.approx(Situation(seating, lambda role: 1).wolfish)


def test_a_gentle_pack_dares_a_false_seer_less_often_and_never_fields_two():
    def false_seers(level, seed):
        seats = seats_at(level, seed=seed)
        seats.night(victim=9, check=7)
        seats.say(4, claim("seer"), check(7, "good"))
        return sum(claim("seer") in seats.speak(wolf) for wolf in (1, 2, 3))

    gentle, expert = ([false_seers(level, seed) for seed in range(12)] for level in (GENTLE, EXPERT))
    assert max(gentle) == 1
    assert sum(gentle) < sum(expert)


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_human_partners_victim_stands_at_every_level(level):
    seats = seats_at(level, humans=[1])
    seats.until("night")
    seats.whisper(1, call(8))
    assert [seats.choice(wolf) for wolf in (2, 3)] == ["attack:8"] * 2


def test_gentle_seats_cite_true_facts_and_reasons_and_vote_as_they_said():
    findings = true_reasons.measure(2, "gentle")
    assert findings.faults == []
    assert all(findings.share(what) == 1 for what in findings.checked if what.endswith("calls kept"))


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
def test_a_seats_level_is_that_of_its_number_or_side_and_changes_the_play(game):
    kit = kit_for(game)
    hidden = kit.rules.sides[1]
    match = Match(players=6, level="gentle", side_levels={hidden: "regular"}, seat_levels={1: "expert"})
    (mixed,), (top,) = simulate(kit, match, 1), simulate(kit, Match(players=6), 1)
    for seat, side in enumerate(mixed.first("deal")["sides"], 1):
        expected = "expert" if seat == 1 else "regular" if side == hidden else "gentle"
        assert (level_of(mixed.log, seat), level_of(top.log, seat)) == (expected, "expert")
    thoughts = [[event.data for event in one.log if event.kind == "reasoned"] for one in (mixed, top)]
    assert thoughts[0] != thoughts[1]
