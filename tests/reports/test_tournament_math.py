from collections import Counter
from math import log10

import numpy as np
import pytest

from nightcaller.agents.records import table_talk
from nightcaller.agents.statements import Statement
from nightcaller.engine import AFTER_GAME, EVERYONE, Event
from nightcaller.engine.facts import Deal, Out, Tally
from nightcaller.reports.tournament.lies import verdicts_on_lies
from nightcaller.reports.tournament.schedule import fixture, games_in_a_deal
from nightcaller.reports.tournament.statistics import Share, Win, rate
from nightcaller.store.archive import FinishedGame


@pytest.mark.parametrize("entrants", [2, 3, 4, 7])
@pytest.mark.parametrize("sides", [2, 3, 5])
def test_in_a_deal_everyone_plays_every_side_and_meets_everyone_both_ways(entrants, sides):
    size = games_in_a_deal(entrants)
    for deal in (1, 2, 3):
        games = [fixture(number, entrants, sides) for number in range(size * (deal - 1) + 1, size * deal + 1)]
        assert {game.deal for game in games} == {deal}
        assert len({game.entrants[:2] for game in games}) == size
        assert all(len(set(game.entrants)) == min(entrants, sides) for game in games)
        played = Counter((side, one) for game in games for side, one in enumerate(game.entrants))
        assert list(played.values()) == [entrants - 1] * (entrants * sides)


def deals(first_sweeps, second_sweeps, split=0):
    """Of two entrants. In a split deal, the first side wins both games."""
    wins = []
    for deal, winners in enumerate([(0, 0)] * first_sweeps + [(1, 1)] * second_sweeps + [(0, 1)] * split):
        wins.append(Win(deal, winners[0], winners[0], 1 - winners[0], 1 - winners[0]))
        wins.append(Win(deal, winners[1], 1 - winners[1], 1 - winners[1], winners[1]))
    return wins


def test_four_hundred_points_are_ten_to_one():
    first, second = rate(deals(300, 100), 2, 2)
    assert first.rating - second.rating == pytest.approx(400 * log10(3), abs=2)
    assert first.rating + second.rating == 2000


def test_a_strong_side_flatters_nobody():
    wins = [Win(deal, 0, 0, 1, 1) for deal in range(90)] + [Win(deal, 1, 1, 0, 0) for deal in range(90, 100)]
    wins += [Win(deal, 1, 0, 0, 1) for deal in range(18)] + [Win(deal, 0, 1, 1, 0) for deal in (20, 21)]
    assert [one.rating for one in rate(wins, 2, 2)] == pytest.approx([1000, 1000], abs=10)


def test_games_that_repeat_a_deal_do_not_narrow_the_interval():
    def width(wins):
        first = rate(wins, 2, 2)[0]
        return first.high - first.low

    once = deals(30, 20)
    assert width(once * 9) == pytest.approx(width(once), rel=0.1)
    assert width(deals(270, 180)) == pytest.approx(width(once) / 3, rel=0.15)


@pytest.mark.parametrize(("sweeps", "are_apart"), [(0, False), (1, False), (3, False), (20, True)])
def test_a_perfect_score_proves_something_only_after_some_deals(sweeps, are_apart):
    first, second = rate(deals(sweeps, 0), 2, 2)
    assert (first.low > second.high) == are_apart
    assert first.low <= first.rating <= first.high


def test_intervals_hold_the_truth():
    dice = np.random.default_rng(7)
    held = 0
    for _ in range(30):
        first = rate(deals(*dice.multinomial(30, [0.2, 0.2, 0.6])), 2, 2)[0]
        held += first.low <= 1000 <= first.high
    assert held >= 27


def test_a_share_counts_deals():
    independent, alike = Share(), Share()
    for vote in range(400):
        independent.add(vote, vote % 2)
        alike.add(vote // 20, vote // 20 % 2)
    assert independent.to_data()["interval"] == pytest.approx([0.451, 0.549], abs=0.002)
    assert alike.to_data()["interval"] == pytest.approx([0.299, 0.701], abs=0.002)
    assert Share().to_data() == {"games": 0, "wins": 0, "rate": None, "interval": None}


def test_only_a_hidden_seats_false_claim_is_a_lie_and_only_the_majority_judges_it():
    roles = ["werewolf", "werewolf", "werewolf", "seer", "villager", "villager"]
    log = [Event.of(Deal(roles, ["wolves"] * 3 + ["village"] * 3), AFTER_GAME, 0)]
    for seat, role in {1: "seer", 2: "werewolf", 3: "witch", 5: "seer"}.items():
        log += table_talk(seat, 1, seat, "...", [Statement("claim", value=role)], "plan")
    tally = Event.of(Tally("exile", False, [[1, 4], [2, 1], [4, 1], [5, 4], [6, None]], []), EVERYONE, 1)
    log += [Event.of(Out(3), EVERYONE, 1), tally, tally]
    log += [*table_talk(9, 2, 1, "...", [Statement("check", 5, "good")], "plan"), tally]
    assert list(verdicts_on_lies(FinishedGame("1", "werewolf", "en", [], log))) == [(1, 2, 1), (1, 2, 1)]
