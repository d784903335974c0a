"""Every achievement is earned by some seat in a game that the real rules play, and none by every seat."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from nightcaller.achievements import Career, catalogue, performance_of
from nightcaller.engine import Close, Form, UsePower, apply, first_of, powers_of, start
from nightcaller.engine.facts import Deal
from nightcaller.kits import GAMES, kit_for
from nightcaller.narration.achievements import announcement
from nightcaller.narration.words import Words
from tests.engine.playouts import answer, card_for

MOST_GAMES = 400
CLASSIC = "2 wolves, seer, witch, guard, hunter, 2 villagers"
PACK = "3 wolves, seer, 5 villagers"
TABLES = {
    "crystal_clear": (PACK, {"victory": "all"}),
    "lone_wolf": (PACK, {"victory": "all"}),
    "deep_cover": (PACK, {"victory": "all"}),
    "en_garde": ("wolf, knight, 2 villagers", {}),
    "crooked_sheriff": ("wolf, seer, 3 villagers", {"sheriff": "on"}),
    "last_laugh": ("wolf, jester, 3 villagers", {}),
    "star_crossed": ("wolf, cupid, 2 villagers", {}),
    "earworm": ("wolf, piper, 3 villagers", {}),
    "last_one_standing": ("wolf, serial_killer, 3 villagers", {}),
    "turncoat": ("wolf, cursed, wild_child, 2 villagers", {}),
    "human_shield": ("wolf, bodyguard, 2 villagers", {}),
    "fatal_attraction": ("wolf_beauty, wolf, seer, 4 villagers", {}),
    "mind_reader": ("auto", {"blank": "on"}),
}
USUAL = {"werewolf": (CLASSIC, {}), "undercover": ("auto", {})}
CAREERS = (Career(), Career(19, 9, 2, frozenset({"knight", "idiot", "cupid", "piper"})))
ALL = [(game, achievement) for game in GAMES for achievement in catalogue(game)]


@cache
def random_game(game, board, options, seed):
    rules, dice = kit_for(game).rules, random.Random(seed)
    setup = rules.plan(board, rules.board_size(board) or 5, dict(options), 0)
    card = card_for(rules, seed)
    outcome = start(rules, setup, seed, card)
    log = list(outcome.events)
    while not (state := outcome.state).winner:
        stage, seat = state.stage, dice.choice(state.living())
        waiting = [prompt for prompt in stage.prompts.values() if prompt.seat not in stage.answers]
        if stage.form is Form.TALK and (powers := powers_of(rules, state, seat)):
            action = UsePower(state.round, seat, dice.choice(powers))
        elif (stage.form in (Form.TALK, Form.TURN) and stage.kind != "guess") or not waiting:
            action = Close(stage.id)
        else:
            action = answer(stage, waiting[0].seat, dice.choice(waiting[0].choices))
            if stage.kind == "guess":
                action = replace(action, text=dice.choice(card))
        outcome = apply(rules, state, action)
        log += outcome.events
    return log


def performances(game, name):
    board, options = TABLES.get(name, USUAL[game])
    for seed in range(MOST_GAMES):
        log, dice = random_game(game, board, tuple(options.items()), seed), random.Random(seed)
        seats = range(1, len(first_of(log, Deal).roles) + 1)
        for seat in seats:
            guessed = dice.sample(seats, dice.randrange(3))
            yield performance_of(kit_for(game).rules, log, seat, dice.choice(CAREERS), guessed)


@pytest.mark.parametrize(("game", "achievement"), ALL, ids=[f"{game}-{one.name}" for game, one in ALL])
def test_it_can_be_earned_and_is_not_for_everyone(game, achievement):
    assert any(map(achievement.is_met_by, performances(game, achievement.name)))
    if achievement.name != "first_game":
        assert not all(map(achievement.is_met_by, performances(game, achievement.name)))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_is_worded_and_in_the_manual(language):
    words, manual = Words(language), (Path(__file__).parents[2] / "docs/achievements.md").read_text("utf-8")
    for game, achievement in ALL:
        name = words(f"achievement-{achievement.name}")
        assert name in announcement(words, game, {achievement.name: [1]})
        assert name in manual
