import pytest

from nightcaller.agents.statements import Statement
from nightcaller.engine import target_of
from tests.agents.werewolf.seats import STANDARD, Seats, call, claim, seer

GUARDED = STANDARD.replace("hunter", "guard")


def everyone_speaks(table):
    for seat in table.state.living():
        if seat not in table.company.humans:
            table.speak(seat)


def test_the_village_exiles_whom_an_unopposed_seer_has_caught():
    table = Seats()
    table.night(check=1)
    assert table.speak(4) == (*seer((1, "werewolf")), call(1))
    for seat in (1, 2, 3, 5, 6, 7, 8, 9):
        table.say(seat)
    table.until("exile")
    assert {table.choice(seat) for seat in range(4, 10)} == {"vote:1"}
    assert table.decide(7).reasons[0].code == "most_suspect"
    assert table.decide(7).beliefs[1] > 0.7


def test_among_equal_suspects_a_seat_joins_the_vote_that_can_carry():
    table = Seats()
    table.night()
    for seat in (5, 6, 8):
        table.say(seat, call(2))
    table.until("exile")
    assert table.choice(7) == "vote:2"


def test_the_seer_checks_neither_a_rival_nor_a_seat_twice():
    for seed in range(5):
        table = Seats(seed=seed)
        table.night(check=7)
        table.say(1, *seer((8, "good")))
        table.until("night")
        assert target_of(table.choice(4)) not in (None, 1, 7)


@pytest.mark.parametrize(("deal_seed", "checked_is_wolf"), [(0, True), (1, False)])
def test_a_sheriff_seer_keeps_his_plan_and_tells_the_result_by_the_badge(deal_seed, checked_is_wolf):
    planned = 2 if checked_is_wolf else 8
    table = Seats(seed=deal_seed, sheriff="on")
    table.night(check=7, then="candidacy")
    assert table.choice(4) == "stand"
    table.answer(4, "stand")
    table.until("talk")
    assert any(said.kind == "badge" for said in table.speak(4))
    table.say(4, Statement("badge", planned))
    table.until("night")
    assert table.choice(4) == f"check:{planned}"
    table.night(victim=4, check=planned, then="badge")
    assert table.choice(4) == ("badge:7" if checked_is_wolf else "badge:8")


def test_a_plain_candidate_makes_way_for_a_seer_whom_the_village_then_elects():
    table = Seats(sheriff="on")
    table.night(check=7, then="candidacy")
    for seat in (4, 8, 9):
        table.answer(seat, "stand")
    table.until("turn")
    assert table.power(8) is None
    table.speak(4, "campaign")
    assert (table.power(4), table.power(8)) == (None, "withdraw")
    table.until("sheriff")
    assert table.choice(7) == "vote:4"


def test_the_witch_heals_on_the_first_night_and_never_poisons_blind():
    table = Seats()
    table.night(victim=7, then="witch")
    assert table.choice(5) == "heal:7"
    table = Seats()
    table.night(then="witch")
    assert table.choice(5) == "pass"


def test_the_witch_denounces_and_poisons_her_impostor():
    table = Seats()
    table.night(victim=7, then="witch")
    table.answer(5, "heal:7")
    table.until("talk")
    table.say(2, claim("witch"))
    assert {claim("witch"), Statement("save", 7), call(2)} <= set(table.speak(5))
    table.night(victim=8, then="witch")
    assert table.choice(5) == "poison:2"


def test_the_guard_leaves_the_first_night_to_the_witch_and_then_covers_the_seer():
    table = Seats(GUARDED)
    assert table.choice(6) == "pass"
    table.night(check=7)
    table.speak(4)
    for seat in (1, 2, 3, 5, 7, 8, 9):
        table.say(seat, Statement("back", 4))
    table.until("night")
    assert table.choice(6) == "protect:4"


def test_the_hunter_claims_when_accused_and_shoots_the_liar():
    table = Seats()
    table.night()
    table.say(1, *seer((6, "werewolf")))
    assert claim("hunter") in table.speak(6)
    table.vote({1: 6, 2: 6})
    assert table.choice(6) == "shoot:1"


def test_a_substitute_takes_back_a_good_seats_bluff():
    table = Seats()
    table.night()
    table.say(7, *seer((1, "werewolf")))
    assert table.speak(7)[0] == claim("villager")


def test_a_seat_falls_silent_rather_than_repeat_itself():
    table = Seats()
    table.night(check=1)
    for _ in range(3):
        everyone_speaks(table)
    assert [(table.brain(seat).bid(), table.brain(seat).plan("talk")) for seat in range(1, 10)] == [
        (0, None)
    ] * 9
