"""Who is offered the floor in an open discussion."""

from hypothesis import given
from hypothesis import strategies as st

from nightcaller.agents import records
from nightcaller.agents.discussion import LINES_EACH, floor_order
from nightcaller.engine import start
from nightcaller.kits import kit_for

RULES = kit_for("werewolf").rules
DEALT = start(RULES, RULES.plan("classic-6", 6, {}, 0), 1, ())
SEATS = range(1, 7)


def lines_by(*speakers):
    return [
        records.table_talk(number, 1, seat, "Hm.", (), "plan")[0] for number, seat in enumerate(speakers, 1)
    ]


def order(bids, said=(), state=DEALT.state, seed=0, hurry=False):
    return floor_order(state, [*DEALT.events, *said], bids, bids.get, seed, hurry=hurry)


def test_the_highest_bid_goes_first_and_no_bid_is_no_turn():
    assert order({1: 0.2, 2: 0.9, 3: 0, 4: 0.5}) == [2, 4, 1]


def test_a_third_line_takes_an_urgent_bid_and_in_a_hurry_so_does_a_second():
    said = lines_by(1, 2, 3, 1, 2, 6)
    assert order({1: 0.6, 2: 0.7, 3: 0.5, 4: 0.1}, said) == [2, 3, 4]
    assert order({1: 0.6, 2: 0.7, 3: 0.5, 4: 0.1}, said, hurry=True) == [2, 4]


def test_private_lines_and_those_of_earlier_stages_do_not_count():
    aside = records.private_talk(1, 2, "Psst.", records.TEAM, (2, 3), ())
    assert order({1: 0.5, 2: 0.4}, [*lines_by(1, 1, 1), *DEALT.events, aside]) == [1, 2]


def test_a_seat_that_has_died_in_the_discussion_is_passed_over():
    state = DEALT.state.copy()
    state.seat(2).alive = False
    assert order({1: 0.5, 2: 1}, state=state) == [1]


def test_equal_bids_favour_no_seat():
    assert {order(dict.fromkeys(SEATS, 0.5), seed=seed)[0] for seed in range(60)} == set(SEATS)


@given(st.dictionaries(st.sampled_from(SEATS), st.floats(0, 1)), st.integers())
def test_a_discussion_ends_and_nobody_speaks_twice_running(bids, seed):
    speakers = []
    while offered := order(bids, lines_by(*speakers), seed=seed):
        assert offered[0] not in speakers[-1:]
        speakers.append(offered[0])
        assert speakers.count(offered[0]) <= LINES_EACH
    assert set(speakers) == {seat for seat, bid in bids.items() if bid > 0}
