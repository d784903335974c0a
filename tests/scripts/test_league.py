import random

import pytest

from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import view_of
from nightcaller.reports.simulation import Match
from scripts.fit_league import Division, best_script, fitted_shares
from scripts.league.edges import Result, village_edges
from scripts.league.games import Fixture, play
from scripts.league.scripted import Script, any_script, found_scripts, is_kept_out, styles

MATCH = Match("standard-9")


def moves(game):
    return [event.data for event in game.log if event.kind in ("heard", "tally", "out", "ended")]


def test_a_game_is_the_same_without_its_words():
    assert moves(play(Fixture(MATCH, 1))) == moves(play(Fixture(MATCH, 1, worded=True)))


def test_a_scripted_wolf_claims_first_and_gives_up_a_partner():
    game = play(Fixture(MATCH, 1, styles("league")["seer who sells"]))
    book, roles = Notebook(view_of(game.log, None)), game.first("deal")["roles"]
    check = book.said("check")[0]
    assert roles[check.seat - 1] == roles[check.target - 1] == check.value == "werewolf"


@pytest.mark.parametrize("seed", range(6))
def test_any_script_plays_by_the_rules(seed):
    script = any_script(("wolves", "village")[seed % 2], random.Random(seed))
    assert not play(Fixture(Match("classic-6", options={"sheriff": "on"}), seed, script)).refused


def test_the_fit_meets_no_trick_that_is_kept_out():
    dice = random.Random(0)
    searched = [any_script(side, dice) for side in ("wolves", "village") * 100]
    found = [script for best in found_scripts().values() for script in best.values()]
    assert not any(map(is_kept_out, [*styles("league").values(), *found, *searched]))
    assert is_kept_out(Script("wolves", claim="potions", talk="loud"))


def test_each_side_moves_towards_what_wins_and_keeps_every_option():
    dice, results = random.Random(0), []
    for _ in range(600):
        opening, poison = dice.choice(["one_seer", "two_seers"]), dice.choice(["patient", "eager"])
        chance = 0.5 - 0.3 * (opening == "two_seers") + 0.3 * (poison == "eager")
        features = {("option", "opening", opening), ("option", "poison", poison)}
        results.append(Result(features, dice.random() < chance))
    before, after = fitted_shares({}), fitted_shares(village_edges(results))
    assert after["opening"]["two_seers"] > before["opening"]["two_seers"]
    assert after["poison"]["eager"] > before["poison"]["eager"]
    assert min(share for shares in after.values() for share in shares.values()) > 0


def test_the_search_finds_the_habit_that_wins():
    edges = {("habit", "wolves", "vote", "grudge"): -0.2}
    assert best_script("wolves", edges, random.Random(0)).vote == "grudge"


def test_a_round_can_be_played_on_any_board():
    division = Division("2 wolves, seer, jester, 3 villagers", seed=0)
    division.play_round(3, None, jobs=1)
    division.answer_round()
    assert division.fitted.roles["jester"] == 1
    assert set(division.best) == {"wolves", "village"}
