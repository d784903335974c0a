from scripts.fit_balance import Result, fit, play_one, taken_by

PLAIN = ["werewolf", "werewolf", "seer", *["villager"] * 4]


def test_a_role_gains_weight_by_the_games_that_its_boards_win():
    won, lost = Result([*PLAIN, "crow"], "parity", "village"), Result([*PLAIN, "mayor"], "parity", "wolves")
    weights, guessed = fit([won, lost] * 200), fit([won, won._replace(winner="wolves")])
    assert weights["crow"] > guessed["crow"] + 1
    assert weights["mayor"] < guessed["mayor"] - 1


def test_a_third_side_is_charged_to_the_role_that_brings_it():
    shares = taken_by([Result([*PLAIN, "cupid"], "parity", "lovers")] * 90)
    assert (shares["cupid"], shares["jester"]) == (0.91, 0.1)


def test_a_game_follows_from_its_number():
    assert play_one(1) == play_one(1)
