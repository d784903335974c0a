"""Fits the lobby's estimate of a board's balance to games between `rules` seats on random boards.

    python -m scripts.fit_balance games.jsonl --games 1600 --large 400

It plays as many games as the file still lacks, so a run can be stopped and taken up again. Then it says how
well the formula foretells every fifth game from the others, fits it to all, and writes the weights. Delete
the file after a change to the rules or the AI's play.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from nightcaller.engine import Refusal, Setup
from nightcaller.games.werewolf import WEREWOLF, surprise
from nightcaller.games.werewolf.balance import features
from nightcaller.games.werewolf.role import all_roles
from nightcaller.games.werewolf.sides import MAIN_SIDES, VILLAGE
from nightcaller.games.werewolf.victory import HeadCount
from nightcaller.reports.simulation import Match
from scripts.league.games import Fixture, play, winner

ROOT = Path(__file__).parents[1]
WEIGHTS = ROOT / "data/nightcaller_data/boards/werewolf-balance.yaml"
PRIORS = ROOT / "scripts/balance_priors.yaml"
HEADING = """\
# Written by scripts/fit_balance.py, from {count:,} games between AI seats.
# `weights` are the village's log-odds by each term of `balance.features`.
# `taken_by` is the share of games that neither village nor wolves win where a role is on the board.
"""
SIZES = (4, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 11, 12, 12, 12, 13, 15)
"""Mostly the sizes that people play, which are also the quick ones."""
LARGE_SIZES = (14, 15, 16, 17, 18)
PRIOR_SPREAD = 0.25
"""How far a role's weight is expected to lie from its guess. The other terms may lie four times as far."""
HELD_OUT = 5
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1)


class Result(NamedTuple):
    roles: Sequence[str]
    victory: str
    winner: str


def random_setup(dice: random.Random, sizes: Sequence[int]) -> Setup:
    """Even boards and lopsided ones, with and without special roles."""
    while True:
        size = dice.choice(sizes)
        usual = HeadCount.of(all_roles()[name] for name in WEREWOLF.plan("auto", size, {}, 0).roles)
        wolves = max(1, usual.wolves + dice.choice((-1, 0, 0, 0, 1)))
        specials = min(max(1, usual.specials + dice.choice((-1, 0, 0, 1))), size - wolves - 1)
        if specials < 1:
            continue
        roles = list(surprise.any_mix(HeadCount(wolves, specials, size - wolves - specials), dice))
        if dice.random() < 0.15:
            roles = ["villager" if role in ("seer", "psychic") else role for role in roles]
        options = {"victory": dice.choice(("parity", "sides", "all"))} if dice.random() < 0.3 else {}
        with suppress(Refusal):
            return WEREWOLF.plan(", ".join(roles), size, options, 0)


def play_one(number: int, sizes: Sequence[int] = SIZES) -> Result:
    setup = random_setup(random.Random(f"balance:{number}"), sizes)
    rule = setup.options["victory"]
    board = ", ".join(f"{count} {role}" for role, count in Counter(setup.roles).items())
    return Result(setup.roles, rule, winner(play(Fixture(Match(board, options={"victory": rule}), number))))


def fit(results: Sequence[Result]) -> dict[str, float]:
    """A logistic regression that leans on the priors, by Newton's method."""
    priors = yaml.safe_load(PRIORS.read_text(encoding="utf-8"))
    names = [*(name for name in priors if name not in all_roles()), *sorted(all_roles())]
    rows = [features(result.roles, result.victory) for result in results]
    x = np.array([[row.get(name, 0) for name in names] for row in rows])
    y = np.array([result.winner == VILLAGE for result in results])
    start = np.array([priors.get(name, 0) for name in names], float)
    pull = np.array([1 if name in all_roles() else 1 / 16 for name in names]) / PRIOR_SPREAD**2
    weights = start.copy()
    for _ in range(20):
        p = 1 / (1 + np.exp(-x @ weights))
        slope = x.T @ (y - p) - pull * (weights - start)
        weights += np.linalg.solve((x.T * p * (1 - p)) @ x + np.diag(pull), slope)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def taken_by(results: Sequence[Result]) -> dict[str, float]:
    shares = {}
    for name, role in sorted(all_roles().items()):
        side = role.founds or role.side
        if side not in MAIN_SIDES:
            wins = [result.winner == side for result in results if name in result.roles]
            shares[name] = round((sum(wins) + 1) / (len(wins) + 10), 2)  # One in ten, before any game.
    return shares


def show_check(weights: Mapping[str, float], results: Sequence[Result]) -> None:
    rows = [features(result.roles, result.victory) for result in results]
    odds = np.array([sum(weights[name] * value for name, value in row.items()) for row in rows])
    p, y = 1 / (1 + np.exp(-odds)), np.array([result.winner == VILLAGE for result in results])
    print(f"{len(y)} held out: Brier score {np.mean((p - y) ** 2):.3f}; a constant scores {y.var():.3f}")
    for low, high in pairwise(BANDS):
        band = (low <= p) & (p < high)
        if band.any():
            print(f"  foretold {p[band].mean():.0%}, the village won {y[band].mean():.0%} of {band.sum()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=1600)
    parser.add_argument("--large", type=int, default=400, help="further games, at the largest tables")
    arguments = parser.parse_args()
    arguments.file.touch()
    results = [Result(*json.loads(line)) for line in arguments.file.read_text(encoding="utf-8").splitlines()]
    with arguments.file.open("a", encoding="utf-8") as file:
        for number in range(len(results), arguments.games + arguments.large):
            results.append(play_one(number, SIZES if number < arguments.games else LARGE_SIZES))
            print(json.dumps(results[-1]), file=file, flush=True)
    decided = [result for result in results if result.winner in MAIN_SIDES]
    show_check(fit([result for n, result in enumerate(decided) if n % HELD_OUT]), decided[::HELD_OUT])
    fitted = yaml.safe_dump({"weights": fit(decided), "taken_by": taken_by(results)}, sort_keys=False)
    WEIGHTS.write_text(HEADING.format(count=len(results)) + fitted, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
