import pytest

from nightcaller.agents.brain import Persona
from nightcaller.errors import UserError
from nightcaller.kits import GAMES, kit_for
from nightcaller.reports.arena import Rate, Standings
from nightcaller.reports.simulation import Match, simulate

WEREWOLF = kit_for("werewolf")


def test_the_seed_alone_decides_the_games():
    match = Match("starter-4")
    alone = list(simulate(WEREWOLF, match, 12, seed=3))
    assert alone == list(simulate(WEREWOLF, match, 12, seed=3, jobs=2))
    assert len({game.id for game in alone}) == 12
    assert [game.log for game in alone] != [game.log for game in simulate(WEREWOLF, match, 12, seed=4)]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", GAMES)
def test_any_game_is_played_to_its_end_with_talk_and_reasons(name, language):
    [game] = simulate(kit_for(name), Match(language=language), 1)
    assert game.log[-1].kind == "ended"
    assert {"reasoned", "tally"} <= {event.kind for event in game.log}
    assert any(event.text for event in game.log)
    assert not game.refused


def test_the_wolves_talk_reaches_only_the_wolves():
    [game] = simulate(WEREWOLF, Match("standard-9"), 1)
    wolves = {seat for seat, side in enumerate(game.first("deal")["sides"], 1) if side == "wolves"}
    whispers = [event for event in game.log if event.kind == "said" and event.data["room"] == "team"]
    assert whispers
    assert all(set(event.audience) <= wolves for event in whispers)


def test_a_given_deck_is_dealt_from():
    [game] = simulate(kit_for("undercover"), Match(deck=[("teapot", "kettle")]), 1)
    assert "teapot" in repr([event for event in game.log if event.kind == "dealt"])


def test_a_seat_outranks_a_persona_and_a_persona_a_side():
    match = Match(
        "classic-6",
        brain="follower",
        side_brains={"wolves": "scorer"},
        seat_brains={2: "random"},
        personas=[Persona("Guest", brain="forgetful")],
    )
    for game in simulate(WEREWOLF, match, 5):
        assert "Guest" in game.names.values()
        for seat, side in enumerate(game.first("deal")["sides"], 1):
            by_side = "scorer" if side == "wolves" else "follower"
            own = "forgetful" if game.names[seat] == "Guest" else by_side
            assert game.brains[seat] == ("random" if seat == 2 else own)


@pytest.mark.parametrize("match", [Match(side_brains={"blank": "rules"}), Match(seat_brains={10: "rules"})])
def test_a_brain_for_nobody_is_refused(match):
    with pytest.raises(UserError):
        next(simulate(WEREWOLF, match, 1))


def test_standings_count_each_game_once_for_a_side_and_a_role():
    standings = Standings(WEREWOLF.rules.sides)
    games = list(simulate(WEREWOLF, Match("classic-6", brain="random", options={"max_rounds": "2"}), 20))
    for game in games:
        standings.add(game)
    data = standings.to_data()
    winners = [game.first("ended")["winner"] for game in games]
    assert data["wins"] == {side: winners.count(side) for side in ("village", "wolves", "draw")}
    assert data["roles"]["werewolf"] == data["sides"]["wolves"] == data["brains"]["random"]["wolves"]


def test_the_interval_is_wilsons():
    assert Rate(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Rate(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
