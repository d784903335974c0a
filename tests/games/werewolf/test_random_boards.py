"""A share of benchmarks/random_boards.py, and the length of the named boards' nights."""

from collections import Counter

import pytest

from benchmarks.random_boards import play
from nightcaller.engine import Close, Form, apply, start
from nightcaller.games.werewolf import WEREWOLF


def test_random_boards_end_survive_saving_and_keep_their_secrets():
    counted = sum(map(play, range(30)), Counter())
    assert counted["stages watched for secrets"] > counted["stages"] / 2


@pytest.mark.parametrize(
    ("board", "first", "second"),
    [
        ("salem-15", ["night"], ["night"]),
        ("party-13", ["night"], ["night"]),
        ("gargoyle-12", ["night", "witch"], ["night", "witch"]),
        ("blood-moon-12", ["night", "witch"], ["night", "witch"]),
        ("cupid-12", ["dusk", "night", "witch"], ["night", "witch"]),
        ("magician-12", ["dusk", "night", "witch"], ["dusk", "night", "witch"]),
    ],
)
def test_a_night_has_only_the_stages_that_its_roles_need(board, first, second):
    state = start(WEREWOLF, WEREWOLF.plan(board, WEREWOLF.board_size(board), {}, 0), seed=0).state
    nights = {1: [], 2: []}
    while state.round in nights:
        if state.stage.form is Form.SECRET:
            nights[state.round].append(state.stage.kind)
        state = apply(WEREWOLF, state, Close(state.stage.id)).state
    assert nights == {1: first, 2: second}
