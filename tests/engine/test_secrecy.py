"""A seat's view, prompts and powers do not change when secrets that it cannot know are reshuffled."""

import copy
from dataclasses import replace

import pytest

from nightcaller.engine import EVERYONE
from tests.engine.playouts import GAMES, setups
from tests.engine.twins import Leak, Twins

pytestmark = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)


def test_reshuffled_secrets_change_nothing_that_a_seat_can_see(rules):
    compared = [Twins(rules, setup, seed).play() for seed, setup in enumerate(setups(rules, 30))]
    assert sum(compared) > 20 * len(compared)


def _tell_the_table(game, roles):
    game.emit("whisper", EVERYONE, roles=roles)


def _tell_one_seat(game, roles):
    game.emit("whisper", (1,), roles=roles)


def _put_in_the_prompts(game, roles):
    if stage := game.state.stage:
        stage.prompts = {
            seat: replace(prompt, info={"roles": roles}) for seat, prompt in stage.prompts.items()
        }


def _time_by_a_role(game, roles):
    if game.state.stage:
        game.state.stage.timer = roles[0]


def _caught(rules):
    with pytest.raises(Leak):
        for seed, setup in enumerate(setups(rules, 0)):
            Twins(rules, setup, seed).play()


@pytest.mark.parametrize("leak", [_tell_the_table, _tell_one_seat, _put_in_the_prompts, _time_by_a_role])
def test_the_check_catches_a_deliberate_leak_in_a_later_round(rules, leak):
    def leaking(handler):
        def begin(game, step):
            handler.start(game, step)
            if game.state.round > 1:
                leak(game, [seat.role for seat in game.state.seats])

        return replace(handler, start=begin)

    leaky = copy.copy(rules)
    leaky.handlers = {kind: leaking(handler) for kind, handler in rules.handlers.items()}
    _caught(leaky)


def test_the_check_catches_a_power_that_depends_on_another_seats_role(rules):
    leaky = copy.copy(rules)
    leaky.powers = lambda game, seat: (game.state.seats[0].role,)
    leaky.use_power = lambda game, seat, choice: None
    _caught(leaky)
