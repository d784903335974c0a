"""What must hold in every game, on every board and under any house rules."""

import json
import random
from functools import cache

import pytest

from nightcaller.engine import (
    AFTER_GAME,
    DRAW,
    EVERYONE,
    Answer,
    Close,
    Form,
    Refusal,
    Retract,
    State,
    UsePower,
    apply,
    start,
)
from nightcaller.games.werewolf.sides import LOVERS
from tests.engine.playouts import GAMES, card_for, playout, setups

pytestmark = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)


@cache
def games(rules):
    return [(setup, list(playout(rules, setup, seed))) for seed, setup in enumerate(setups(rules, 60))]


def moves(rules, one_in=1):
    dice = random.Random(0)
    return [move for _, game in games(rules) for move in game[1:] if dice.randrange(one_in) == 0]


def test_the_random_games_reach_every_role_house_rule_and_wait(rules):
    assert {role for setup, _ in games(rules) for role in setup.roles} == set(rules.role_sides)
    for option in rules.options:
        used = {setup.options[option.name] for setup, _ in games(rules)}
        assert len(used) >= min(len(option.values), 10), option.name
    waits = {kind for kind, handler in rules.handlers.items() if handler.close or handler.answered}
    assert waits <= {state.stage.step.kind for state, _, _ in moves(rules)}


def test_the_game_ends_once_with_a_winner_and_each_seat_leaves_at_most_once(rules):
    for setup, game in games(rules):
        log = [event for _, _, outcome in game for event in outcome.events]
        final = game[-1][2].state
        assert final.winner in (*rules.role_sides.values(), LOVERS, DRAW)
        assert [event for event in log if event.kind == "ended"] == [log[-1]]
        assert final.round <= int(setup.options["max_rounds"])
        out = sorted(event.data["seat"] for event in log if event.kind == "out")
        assert out == [seat.number for seat in final.seats if not seat.alive]


def test_the_game_ends_when_nobody_ever_answers(rules):
    for seed, (setup, _) in enumerate(games(rules)[::4]):
        state = start(rules, setup, seed, card_for(rules, seed)).state
        for _ in range(2_000):
            if state.winner is None:
                state = apply(rules, state, Close(state.stage.id)).state
        assert state.winner == DRAW


def test_prompts_are_answerable_and_nobody_is_left_between_life_and_the_dead(rules):
    for state, _, _ in moves(rules, one_in=3):
        for seat, prompt in state.stage.prompts.items():
            assert prompt.default in prompt.choices
            assert not state.seat(seat).departed
        if state.stage.form in (Form.TALK, Form.BALLOT):
            assert all(seat.alive != seat.departed for seat in state.seats)


def test_a_secret_answer_or_a_vote_reaches_nobody_outside_the_seats_team(rules):
    for state, action, outcome in moves(rules):
        if isinstance(action, Answer | Retract) and state.stage.form in (Form.SECRET, Form.BALLOT):
            for event in outcome.events:
                assert event.audience != EVERYONE
                if event.audience != AFTER_GAME:
                    assert set(event.audience) <= {action.seat, *rules.team(state, action.seat)}


def illegal_actions(state, dice):
    stage, seat = state.stage, dice.choice(state.seats).number
    yield Close(stage.id - 1)
    yield Answer(stage.id + 1, seat, "pass")
    yield Answer(stage.id, seat, "vote:99")
    yield UsePower(state.round, seat, "fly")
    for nobody in (0, -1, len(state.seats) + 1):
        yield Answer(stage.id, nobody, "pass")
        yield UsePower(state.round, nobody, "pass")
    for asked, prompt in stage.prompts.items():
        yield Answer(stage.id, asked, "write", " ")
        if asked in stage.answers and stage.form is not Form.BALLOT:
            yield Answer(stage.id, asked, prompt.default)
            yield Retract(stage.id, asked)
        if seat not in stage.prompts:
            yield Answer(stage.id, seat, prompt.choices[0], "zq")


def test_a_refused_action_changes_nothing(rules):
    dice = random.Random(0)
    for state, action, outcome in moves(rules, one_in=20):
        saved = state.save()
        for illegal in illegal_actions(state, dice):
            with pytest.raises(Refusal):
                apply(rules, state, illegal)
        assert state.save() == saved
        assert apply(rules, state, action) == outcome


def test_an_action_that_comes_too_late_is_refused(rules):
    """So a deciding vote and a deadline that arrive together make one tally."""
    for state, action, outcome in moves(rules, one_in=3):
        if isinstance(action, Close):
            late = [Answer(action.step, seat, p.default) for seat, p in state.stage.prompts.items()]
            for stale in (action, *late[:1]):
                with pytest.raises(Refusal):
                    apply(rules, outcome.state, stale)


def test_an_accepted_action_leaves_the_earlier_state_as_it_was(rules):
    for seed, (setup, _) in list(enumerate(games(rules)))[::4]:
        states = [(outcome.state, outcome.state.save()) for _, _, outcome in playout(rules, setup, seed)]
        assert all(state.save() == saved for state, saved in states)


def test_the_state_survives_a_save_and_load(rules):
    for state, action, outcome in moves(rules, one_in=5):
        loaded = State.load(state.save())
        assert loaded == state
        assert apply(rules, loaded, action) == outcome
        assert all(json.loads(json.dumps(event.data)) == event.data for event in outcome.events)


def test_the_same_seed_gives_the_same_game_and_another_seed_another_deal(rules):
    for seed, (setup, game) in list(enumerate(games(rules)))[::3]:
        assert list(playout(rules, setup, seed)) == game
        deals = (start(rules, setup, other, card_for(rules, seed)).state.seats for other in range(20))
        assert any(seats != game[0][2].state.seats for seats in deals)
