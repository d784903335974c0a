"""Games with a side of one seat, or a change of side, in the arena, the reports and the replay."""

from functools import cache

from nightcaller.engine import all_of
from nightcaller.engine.facts import SideChanged
from nightcaller.engine.rules import possible_winners
from nightcaller.kits import kit_for
from nightcaller.reports.arena import Standings
from nightcaller.reports.facts import facts_of
from nightcaller.reports.folder import as_finished
from nightcaller.reports.metrics import game_report, overall_report
from nightcaller.reports.overview import overview_page
from nightcaller.reports.replay import replay_page
from nightcaller.reports.simulation import Match, settle, sides_of, simulate
from tests.reports.games import written

KIT = kit_for("werewolf")
MATCH = Match("2 wolves, seer, jester, wild child, 3 villagers", brain="random")


@cache
def games():
    return list(simulate(KIT, MATCH, 30))


def test_a_side_of_its_own_is_counted_and_announced():
    standings = Standings(sides_of(KIT, settle(KIT, MATCH)))
    for game in games():
        standings.add(game)
    wins = standings.to_data()["wins"]
    assert list(wins) == ["village", "wolves", "jester", "draw"]
    assert sum(wins.values()) == 30
    overall = overall_report(map(as_finished, games()))
    assert overall["wins"] == wins
    assert "Jester" in overview_page(overall)
    won = next(game for game in games() if game.first("ended")["winner"] == "jester")
    assert "The Jester wins!" in replay_page(as_finished(won))


def test_a_board_without_such_a_side_does_not_list_it():
    assert sides_of(KIT, settle(KIT, Match("standard-9"))) == ("village", "wolves")


def test_a_seat_that_turned_is_reported_with_its_dealt_role_and_its_last_side():
    game = next(game for game in games() if all_of(game.log, SideChanged))
    [change] = all_of(game.log, SideChanged)
    report = game_report(as_finished(game))
    seat = report["seats"][change.seat - 1]
    assert (seat["role"], seat["side"], seat["won"]) == ("wild_child", "wolves", report["winner"] == "wolves")
    assert "Wild Child → Werewolf" in replay_page(as_finished(game))


def test_lovers_are_counted_as_a_side_that_can_win():
    match = Match("wolf, cupid, seer, villager", brain="random")
    played = list(simulate(KIT, match, 30))
    standings = Standings(possible_winners(KIT.rules, settle(KIT, match).roles))
    for game in played:
        standings.add(game)
    wins = standings.to_data()["wins"]
    assert list(wins) == ["village", "wolves", "lovers", "draw"]
    assert wins["lovers"] > 0
    assert sum(wins.values()) == 30
    overall = overall_report(map(as_finished, played))
    assert overall["wins"] == wins
    assert "Lovers" in overview_page(overall)


def test_the_minion_wins_with_the_wolves_but_is_not_one_that_the_village_hunts():
    facts = facts_of(written("wolves", roles=("werewolf", "minion", "seer", "villager")))
    assert (facts.winners, facts.hidden) == ({1, 2}, {1})


def test_a_silenced_seat_says_nothing_in_a_simulated_day():
    silenced = spoke = 0
    for game in simulate(
        KIT, Match("2 wolves, 3 silencers, 2 villagers", side_brains={"village": "random"}), 3
    ):
        muted = set()
        for event in game.log:
            if event.kind == "silenced":
                muted.add((event.round, event.data["seat"]))
                silenced += 1
            elif event.kind == "exiled":
                muted.discard((event.round, event.data["seat"]))  # Last words are kept.
            elif event.kind == "said" and event.data["room"] == "table":
                assert (event.round, event.data["seat"]) not in muted
                spoke += 1
    assert silenced
    assert spoke
