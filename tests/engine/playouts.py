"""Random set-ups and random play for any game, through the Rules protocol alone."""

import importlib
import pkgutil
import random
from contextlib import suppress

import nightcaller.games
from nightcaller.engine import (
    WRITE,
    Answer,
    Close,
    Form,
    Refusal,
    Retract,
    UsePower,
    apply,
    powers_of,
    start,
)

GAMES = [
    getattr(importlib.import_module(f"nightcaller.games.{found.name}"), found.name.upper())
    for found in pkgutil.iter_modules(nightcaller.games.__path__)
]
MOST_ACTIONS = 20_000
MOST_NAMED_TABLES = 15
"""So that more boards make no longer test run. benchmarks/random_boards.py plays many more."""


def setups(rules, customs):
    """Some named boards and sizes, with their own and with random settings, then random typed boards."""
    dice = random.Random(rules.name)
    tables, found = [], []
    for board in rules.boards:
        size = rules.board_size(board)
        tables += [(board, seats) for seats in ([size] if size else rules.sizes)]
    for table in dice.sample(tables, min(len(tables), MOST_NAMED_TABLES)):
        found.append(rules.plan(*table, {}, 0))
        found += _first_playable(rules, dice, lambda table=table: table)

    def typed_board():
        roles = dice.choices(sorted(rules.role_sides), k=dice.choice(rules.sizes))
        return ", ".join(roles), len(roles)

    def default_board():
        return rules.boards[0], dice.choice(rules.sizes)

    for _ in range(customs):
        # A game that has no typed boards gets more random settings.
        found += _first_playable(rules, dice, typed_board) or _first_playable(rules, dice, default_board)
    return found


def _first_playable(rules, dice, table):
    for _ in range(20):
        options = {option.name: dice.choice(option.values) for option in rules.options}
        with suppress(Refusal):
            return [rules.plan(*table(), options, dice.randrange(5))]
    return []


def card_for(rules, seed):
    return random.Random(seed).choice(rules.deck("en") or [()])


def answer(stage, seat, choice):
    return Answer(stage.id, seat, choice, f"zq{stage.id}" if choice == WRITE else None)


def random_action(rules, state, dice):
    """A legal action. Some waits run out early, some votes change, and few seats vote apart, so ties come."""
    stage = state.stage
    if dice.random() < 0.04:
        seat = dice.choice(state.living())
        if powers := powers_of(rules, state, seat):
            return UsePower(state.round, seat, dice.choice(powers))
    if stage.complete or dice.random() < (0.5 if stage.form is Form.TALK else 0.06):
        return Close(stage.id)
    if stage.form is Form.BALLOT and stage.answers and dice.random() < 0.05:
        return Retract(stage.id, dice.choice(sorted(stage.answers)))
    seat = dice.choice([seat for seat in stage.prompts if stage.open_prompt(seat)])
    choices = stage.prompts[seat].choices
    return answer(stage, seat, dice.choice(choices[:3] if dice.random() < 0.5 else choices))


def playout(rules, setup, seed):
    """Each (state, action, outcome) of a random game; the first, the deal, has no state or action."""
    dice = random.Random(seed)
    outcome = start(rules, setup, seed, card_for(rules, seed))
    yield None, None, outcome
    for _ in range(MOST_ACTIONS):
        state = outcome.state
        if state.winner:
            return
        action = random_action(rules, state, dice)
        outcome = apply(rules, state, action)
        yield state, action, outcome
    raise AssertionError(f"seed {seed} does not end: {setup}")
