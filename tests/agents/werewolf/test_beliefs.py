import json
from math import comb

import numpy as np
import pytest

from nightcaller.agents import records
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs import Beliefs, Weights, using_weights
from nightcaller.agents.werewolf.beliefs.facts import Standpoint, possible_teams
from nightcaller.agents.werewolf.beliefs.inference import gather
from nightcaller.agents.werewolf.beliefs.weights import FILE
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import View, view_of
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate
from nightcaller_data import read_text
from tests.agents.werewolf.scenes import STANDARD, Scene, call, check, claim, first_day

SPEECH = "a long and careful speech " * 20


def table_of(size):
    """Seat 1 is a wolf, seat 2 the seer, and the last a villager."""
    wolves = max(1, size // 3)
    return "werewolf seer " + "werewolf " * (wolves - 1) + "villager " * (size - wolves - 1)


def debate(text=None):
    scene = Scene()
    scene.dawn(8)
    scene.say(4, claim("seer"), check(1, "werewolf"), call(1), text=text)
    scene.say(1, claim("seer"), check(2, "good"), call(4), text=text)
    scene.say(2, Statement("back", 1), Statement("suspect", 5), call(4), text=text)
    scene.say(5, claim("witch"), Statement("back", 4), call(1), text=text)
    return scene


@pytest.mark.parametrize(("seats", "wolves"), [(4, 1), (9, 3), (18, 8)])
def test_before_anything_happens_every_team_is_as_likely(seats, wolves):
    beliefs = first_day("werewolf " * wolves + "villager " * (seats - wolves), "parity").beliefs()
    assert beliefs.teams.shape == (comb(seats, wolves), seats)
    assert list(beliefs.wolf_probability().values()) == pytest.approx([wolves / seats] * seats)


def test_what_a_seat_knows_is_certain_whatever_is_said():
    scene = debate()
    scene.tell(4, "checked", target=2, result="werewolf")
    scene.emit("exposed", seat=6, side="village", role=None)
    assert [scene.odds(4)[seat] for seat in (2, 4, 6)] == [1, 0, 0]
    assert list(scene.odds(3).values()) == [1, 1, 1, 0, 0, 0, 0, 0, 0]


def test_a_shot_clears_the_shooter_unless_a_wolf_could_have_fired_it():
    plain, with_king = first_day(), first_day(STANDARD.replace("werewolf", "wolf_king", 1))
    for scene in (plain, with_king):
        scene.remove(6)
        scene.emit("shot", seat=6, target=7)
    assert (plain.odds()[6], plain.beliefs().role_probability(6, "hunter")) == (0, 1)
    assert 0 < with_king.odds()[6] < 1


def test_a_game_that_goes_on_has_not_been_won():
    scene = first_day("werewolf werewolf seer witch villager villager", "parity")
    scene.remove(1)
    scene.night()
    scene.dawn(5)
    assert set(scene.beliefs().living_wolves()) == {1}


def test_under_parity_a_pending_shot_proves_nothing():
    scene = first_day("werewolf werewolf hunter villager villager", "parity")
    scene.remove(3)
    scene.emit("stage", name="shot")
    assert 2 in scene.beliefs().living_wolves()


@pytest.mark.parametrize("size", [4, 6, 9, 12, 18])
def test_a_lone_seer_is_believed_and_more_so_once_the_table_lets_it_stand(size):
    scene = first_day(table_of(size), "parity")
    scene.say(2, claim("seer"), check(1, "werewolf"))
    at_once = scene.odds(size)[1]
    for seat in (1, *range(3, size)):
        scene.say(seat)
    assert 0.6 < at_once < scene.odds(size)[1]
    assert scene.beliefs(size).role_probability(2, "seer") > 0.75


def test_a_check_counts_as_much_as_its_source_is_credible():
    scene = first_day()
    scene.say(1, claim("seer"), check(7, "werewolf"))
    alone = scene.odds(9)[7]
    scene.say(4, claim("seer"), check(8, "good"))
    contested = scene.odds(9)[7]
    assert scene.odds(9)[1] + scene.odds(9)[4] > 0.9
    scene.emit("exposed", seat=1, side="wolves", role=None)
    assert alone > contested > scene.odds(9)[7]


def test_a_seat_sees_through_lies_about_itself_and_its_role():
    scene = first_day()
    scene.say(1, claim("seer"), check(7, "werewolf"))
    scene.say(2, claim("witch"))
    assert scene.odds(7)[1] > 0.85
    assert scene.odds(5)[2] > 0.7
    assert scene.beliefs(7).role_probability(1, "seer") == scene.beliefs(5).role_probability(2, "witch") == 0


def test_two_witches_are_no_rivals_where_the_board_has_two():
    one, two = first_day(), first_day(STANDARD.replace("hunter", "witch"))
    for scene in (one, two):
        scene.say(5, claim("witch"))
        scene.say(6, claim("witch"))
    assert two.odds(9)[6] < 0.25 < 0.4 < one.odds(9)[6]


def test_a_check_incriminates_only_its_speaker_on_a_board_without_a_seer():
    scene = first_day(STANDARD.replace("seer", "villager"))
    scene.say(1, claim("seer"), check(7, "werewolf"))
    assert scene.odds(9)[1] > scene.odds(9)[8] >= scene.odds(9)[7]


def test_a_dead_seers_badge_tells_his_last_check():
    def after_passing_to(heir):
        scene = first_day()
        scene.say(4, claim("seer"), check(7, "good"), Statement("badge", 8))
        scene.night()
        scene.dawn(4)
        scene.emit("badge_passed", seat=4, target=heir)
        return scene.odds(9)[8]

    assert after_passing_to(8) < 0.15
    assert after_passing_to(7) > 0.7


def test_the_witch_trusts_whom_she_saved_and_learns_nothing_from_her_poison():
    scene = Scene()
    scene.tell(5, "victim_shown", target=7)
    scene.dawn()
    scene.night()
    scene.tell(5, "poisoned", target=1)
    scene.dawn(1, 8)
    odds = scene.odds(5)
    assert max(odds[7], odds[8]) < 0.2 < 0.35 < odds[1]


def test_a_first_nights_victim_looks_good():
    scene = Scene()
    scene.dawn(8)
    odds = scene.odds(9)
    assert odds[8] < 0.7 * odds[7]


def test_the_length_of_the_lines_is_no_evidence():
    assert debate(SPEECH).odds(9) == debate().odds(9)


def test_the_order_of_two_claims_is_no_evidence():
    scene = first_day()
    scene.say(1, claim("seer"), check(7, "good"))
    scene.say(4, claim("seer"), check(8, "good"))
    assert scene.odds(9)[1] == pytest.approx(scene.odds(9)[4])


def test_a_fight_that_a_check_forces_buys_the_claimant_no_trust():
    def after(*answer):
        scene = first_day()
        scene.say(1, claim("seer"), check(2, "werewolf"))
        scene.say(4, claim("seer"), check(8, "good"))
        scene.say(2, *answer)
        return scene.odds(9)

    assert after(Statement("suspect", 1), call(1)) == pytest.approx(after())


def test_saying_it_again_adds_nothing():
    once, often = debate(), debate()
    once.say(2)
    for _ in range(20):
        often.say(2, Statement("back", 1), Statement("suspect", 5), call(4))
    assert often.odds(9) == pytest.approx(once.odds(9))


def test_a_struck_claim_is_no_evidence():
    struck, unheard = debate(), debate()
    struck.log.append(records.struck(struck.say(7, claim("seer")), 1, 7, claim("seer")))
    unheard.say(7)
    assert struck.odds(9) == pytest.approx(unheard.odds(9))


@pytest.mark.parametrize("text", [None, SPEECH])
def test_own_words_and_ballots_count_only_in_the_villages_eye(text):
    quiet, loud = debate(text), debate(text)
    loud.say(9, claim("seer"), check(3, "werewolf"), Statement("suspect", 7), call(3))
    quiet.vote({1: 4, 2: 4, 4: 1, 5: 1})
    loud.vote({1: 4, 2: 4, 4: 1, 5: 1, 9: 4})
    assert loud.odds(9) == pytest.approx(quiet.odds(9))
    assert loud.beliefs(9).village_eye.wolf_probability() == loud.odds() != quiet.odds()


def test_other_weights_can_be_tried():
    with using_weights(Weights({})):
        blind = debate().beliefs()
    assert blind.weights == pytest.approx(1 / len(blind.weights))
    assert debate().beliefs().weights.std() > 0


def test_the_fit_sees_the_same_scores_as_play():
    scene = debate(SPEECH)
    scene.vote({1: 4, 2: 4, 4: 1, 5: 1})
    standpoint = Standpoint.of(scene.notebook(9), public=False)
    evidence, _ = gather(standpoint, possible_teams(standpoint))
    named = json.loads(read_text(FILE))
    summed = sum(named.get(name, 0) * column for name, column in evidence.columns().items())
    assert np.ptp(evidence.scores(Weights(named)) - summed) < 1e-9


@pytest.mark.parametrize(
    "match",
    [
        Match("classic-6", brain="random"),
        Match("guard-9", options={"victory": "all", "reveal": "on"}),
        Match("standard-12", brain="random"),
        Match("wolf-king-12", brain="random", options={"victory": "parity"}),
        Match("2 wolves, wolf king, 2 hunters, 2 witches, 2 seers", brain="random"),
    ],
    ids=lambda match: match.board,
)
def test_the_truth_is_never_ruled_out_and_a_restart_changes_nothing(match):
    for number, game in enumerate(simulate(kit_for("werewolf"), match, 8, seed=1), 1):
        seat, deal = number % len(game.names) or None, game.first("deal")
        truth = [side == "wolves" for side in deal["sides"]]
        view = View(seat)
        beliefs = Beliefs(Notebook(view))
        for event in game.log:
            view.extend([event])
            if event.kind in ("stage", "ended"):
                assert beliefs.weights[(beliefs.teams == truth).all(axis=1)].sum() > 0
        assert all(0 < beliefs.role_probability(n, role) <= 1 for n, role in enumerate(deal["roles"], 1))
        assert beliefs.wolf_probability() == Beliefs(Notebook(view_of(game.log, seat))).wolf_probability()
