"""Beliefs with third sides, disguises, blocks and changes of side, on roles made for the purpose."""

import random
from collections import Counter

import pytest

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs import Beliefs
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import Answer, Close, View, apply, start
from nightcaller.games.werewolf import WEREWOLF, boards
from nightcaller.games.werewolf.abilities import Attack, Block, ChooseModel, Swap
from nightcaller.games.werewolf.role import SEEN_AS_GOOD, WOLVES, Role, all_roles
from nightcaller.games.werewolf.sides import Goal
from tests.agents.werewolf.scenes import STANDARD, Scene, check, claim, first_day


class Martyr(Role):
    name = side = "martyr"
    goal = Goal.BE_EXILED


class Mole(Role):
    name = "mole"
    side = WOLVES
    in_pack = False
    seen_as = SEEN_AS_GOOD
    knows_wolves = True
    abilities = (Attack(),)


class Jailer(Role):
    name = "jailer"
    side = WOLVES
    meets_pack_late = True
    abilities = (Block(), Attack())


class Cub(Role):
    name = "cub"
    special = False
    abilities = (ChooseModel(becomes="werewolf"),)


class Juggler(Role):
    name = "juggler"
    abilities = (Swap(),)


@pytest.fixture(autouse=True, scope="module")
def trial_roles():
    with pytest.MonkeyPatch.context() as patch:
        for role in (Martyr(), Mole(), Jailer(), Cub(), Juggler()):
            patch.setitem(all_roles(), role.name, role)
            patch.setitem(WEREWOLF.role_sides, role.name, role.side)
        yield


MARTYR = "werewolf werewolf werewolf seer witch hunter martyr villager villager"
MOLE = "werewolf werewolf mole seer witch hunter villager villager villager"
CUB = "werewolf werewolf cub seer witch hunter villager villager villager"


@pytest.mark.parametrize("holders", [1, 2, 3])
def test_before_anything_happens_a_hidden_role_is_as_likely_anywhere(holders):
    beliefs = first_day("werewolf mole seer witch cub villager " + "martyr " * holders, "all").beliefs()
    size = 6 + holders
    for role, count in beliefs.notebook.roles.items():
        assert beliefs.role_probability(5, role) == pytest.approx(count / size, abs=0.02)
    assert list(beliefs.wolf_probability().values()) == pytest.approx([2 / size] * size)


def test_a_slip_may_be_a_bid_for_exile():
    plain, with_martyr = first_day(), first_day(MARTYR)
    for scene in (plain, with_martyr):
        scene.say(7, claim("werewolf"))
    assert with_martyr.beliefs(9).role_probability(7, "martyr") > 0.4
    assert with_martyr.odds(9)[7] < plain.odds(9)[7] - 0.2


def test_a_false_seer_who_is_no_wolf_is_the_one_who_wants_exile():
    scene = first_day(MARTYR)
    scene.tell(4, "checked", target=7, result="good")
    scene.say(7, claim("seer"), check(8, "werewolf"))
    assert scene.beliefs(4).role_probability(7, "martyr") > 0.75
    assert scene.beliefs(7).role_probability(7, "martyr") == pytest.approx(1)


def test_an_exile_that_does_not_end_the_game_was_not_sought():
    scene = first_day(MARTYR)
    scene.remove(8)
    assert scene.beliefs(9).role_probability(8, "martyr") < 1e-6


def test_a_good_check_leaves_room_for_a_disguise():
    scene = first_day(MOLE)
    scene.tell(4, "checked", target=3, result="good")
    beliefs = scene.beliefs(4)
    # Of the eight other seats, five are good and one more looks it.
    assert beliefs.wolf_probability()[3] == pytest.approx(1 / 6, abs=0.01)
    assert beliefs.role_probability(3, "mole") == pytest.approx(beliefs.wolf_probability()[3])
    assert 3 not in beliefs.notebook.known_sides()


def test_a_seer_who_cleared_a_wolf_may_have_met_a_disguise():
    plain, with_mole = first_day(), first_day(MOLE)
    for scene in (plain, with_mole):
        scene.say(4, claim("seer"), check(3, "good"))
        scene.emit("exposed", seat=3, side="wolves", role=None)
    assert plain.beliefs(9).role_probability(4, "seer") == 0
    assert with_mole.beliefs(9).role_probability(4, "seer") > 0.4


def test_the_pack_has_to_guess_the_wolf_who_knows_it():
    scene = first_day(MOLE)
    assert list(scene.odds(1).values()) == pytest.approx([1, 1] + [1 / 7] * 7)
    assert list(scene.odds(3).values()) == [1, 1, 1, 0, 0, 0, 0, 0, 0]


def test_a_cancelled_attack_tells_the_blocker_that_it_found_a_wolf():
    scene = Scene(MOLE.replace("werewolf", "jailer", 1))
    scene.tell(1, "pack_met", seats=[1, 2])
    scene.tell(1, "blocking", target=3)
    scene.tell(1, "attack_cancelled")
    assert scene.odds(1)[3] == 1


def test_a_missing_shot_says_less_where_the_shooter_may_have_been_blocked():
    plain, with_jailer = first_day(), first_day(STANDARD.replace("werewolf", "jailer", 1))
    for scene in (plain, with_jailer):
        scene.say(6, claim("hunter"))
        scene.night()
        scene.dawn(6)
    assert with_jailer.odds(9)[6] < plain.odds(9)[6]


def test_a_check_is_only_a_hint_where_it_may_have_been_swapped():
    scene = first_day(STANDARD.replace("hunter", "juggler"))
    scene.tell(4, "checked", target=1, result="werewolf")
    assert 0.6 < scene.odds(4)[1] < 0.9


def test_a_cleared_seat_may_turn_after_a_death():
    scene = first_day(CUB)
    scene.tell(4, "checked", target=3, result="good")
    assert scene.odds(4)[3] < 1e-6
    scene.remove(8)
    assert 0.005 < scene.odds(4)[3] < 0.1


def test_a_game_that_outlives_the_dealt_wolves_has_a_turned_seat():
    scene = first_day(CUB)
    for wolf in (1, 2):
        scene.remove(wolf)
        scene.emit("exposed", seat=wolf, side="wolves", role="werewolf")
    scene.night()
    assert sum(scene.odds(9)[seat] for seat in range(3, 9)) == pytest.approx(1, abs=0.01)


def test_a_seat_that_turns_knows_its_new_pack():
    scene = first_day(CUB)
    scene.tell(3, "model_chosen", target=8)
    scene.remove(8)
    scene.tell(3, "side_changed", role="werewolf", side="wolves")
    for wolf in (1, 2, 3):
        scene.tell(wolf, "pack_met", seats=[1, 2, 3])
    own = scene.notebook(3).own
    assert (own.role, own.side, own.partners, own.model) == ("werewolf", "wolves", (1, 2), 8)
    for wolf in (1, 3):
        assert list(scene.odds(wolf).values()) == [1, 1, 1, 0, 0, 0, 0, 0, 0]


def test_facts_that_cannot_all_be_true_leave_beliefs_that_add_up():
    scene = first_day()
    for seat in range(1, 6):
        scene.emit("exposed", seat=seat, side="wolves", role=None)
    assert scene.beliefs(9).weights.sum() == pytest.approx(1)


def random_game(dice, size):
    """Yield the state and the new events after each move of a game on a random board."""
    rest = ["werewolf", "mole", "jailer", "martyr", "martyr", "cub", "cub", "juggler", "seer", "hunter"]
    names = [dice.choice(["werewolf", "mole"]), "witch", "villager", *dice.choices(rest, k=size - 3)]
    options = {"victory": "all", "reveal": dice.choice(["on", "off"]), "sheriff": "off"}
    outcome = start(
        WEREWOLF, boards.set_up(boards.custom(Counter(names)), options, 0), dice.getrandbits(32), ()
    )
    yield outcome
    while stage := outcome.state.stage:
        prompts = [prompt for seat, prompt in stage.prompts.items() if seat not in stage.answers]
        move = Close(stage.id)
        if prompts:
            move = Answer(stage.id, prompts[0].seat, dice.choice(prompts[0].choices))
        outcome = apply(WEREWOLF, outcome.state, move)
        yield outcome


@pytest.mark.parametrize("seed", range(25))
def test_on_any_board_the_truth_is_never_ruled_out(seed):
    dice = random.Random(seed)
    size = dice.randint(5, 10)
    views = [View(seat) for seat in dice.sample(range(1, size + 1), 3)]
    minds = [Beliefs(Notebook(view)) for view in views]
    for outcome in random_game(dice, size):
        for view, beliefs in zip(views, minds, strict=True):
            view.extend(outcome.events)
            if not any(event.kind == "stage" for event in outcome.events):
                continue
            wolves = beliefs.wolf_probability()
            for seat in outcome.state.seats:
                assert beliefs.role_probability(seat.number, seat.role) > 1e-5
                assert 1e-5 < (wolves[seat.number] if seat.side == WOLVES else 1 - wolves[seat.number]) <= 1


def test_the_largest_table_with_several_of_each_hidden_role_has_beliefs():
    scene = first_day("werewolf " * 3 + "mole " * 3 + "martyr cub " * 3 + "seer witch " + "villager " * 4)
    scene.say(13, claim("seer"), check(1, "werewolf"), Statement("suspect", 7))
    scene.remove(18)
    beliefs = scene.beliefs(17)
    assert beliefs.wolf_probability()[1] > 0.5
    assert sum(beliefs.role_probability(seat, "martyr") for seat in range(1, 19)) == pytest.approx(3, abs=0.1)
