"""Measures who wins on each named board, with `rules` in every seat, and what each role's choices are worth.

Run from the project's folder: python -m benchmarks.boards [BOARD ...] [--games N] [--choices M] [--role R]
The exit status is 1 if a move is refused, a brain needs its fallback, the village or the wolves win under
25%, or a third side never wins or wins 30%. --choices plays the first M deals again for each role with a
choice, and also fails if that does measurably worse than a lot.
"""

import argparse
import logging
import sys
import time
from collections import Counter

from benchmarks import choices
from benchmarks.arena import shown
from nightcaller.games.werewolf.abilities import Link
from nightcaller.games.werewolf.boards import named_boards
from nightcaller.games.werewolf.role import all_roles
from nightcaller.games.werewolf.sides import LOVERS, MAIN_SIDES
from nightcaller.kits import kit_for
from nightcaller.reports.arena import Rate
from nightcaller.reports.simulation import Match, settle
from scripts.league.games import Fixture, play, winner

LEAST, MOST_FOR_A_THIRD = 0.25, 0.3
SEED = 15_000_000
WORDED = 10
"""One game in so many is spoken. Words change no move, and take as long as all the rest."""


class Fallbacks(logging.Handler):
    """Counts the warnings that a brain has raised or answered illegally."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1


def third_sides(board: str) -> list[str]:
    roles = [all_roles()[name] for name in settle(kit_for("werewolf"), Match(board)).roles]
    sides = sorted({role.side for role in roles} - set(MAIN_SIDES))
    return [*sides, LOVERS] if any(role.ability(Link) for role in roles) else sides


def measure(board: str, seeds: range, fallbacks: Fallbacks, replayed: int, role: str | None) -> bool:
    """Prints the board's lines, and says whether it met its targets."""
    winners, refused, outcomes = Counter(), 0, {}
    fallbacks.count, began = 0, time.process_time()
    for seed in seeds:
        game = play(Fixture(Match(board), seed, worded=seed % WORDED == 0))
        winners[winner(game)] += 1
        refused += game.refused
        outcomes[seed] = choices.Outcome.of(game)
    rates = {side: Rate(winners[side], len(seeds)) for side in (*MAIN_SIDES, *third_sides(board))}
    is_met = not refused and not fallbacks.count
    for side, rate in rates.items():
        is_met &= rate.share >= LEAST if side in MAIN_SIDES else 0 < rate.share < MOST_FOR_A_THIRD
    wins = ", ".join(f"{side} {shown(rate)}" for side, rate in rates.items())
    faults = f"{winners['draw']} draws, {refused} refused, {fallbacks.count} fallbacks"
    seconds = (time.process_time() - began) / len(seeds)
    print(f"{board}: {wins}; {faults}; {seconds:.2f} s a game{'' if is_met else ' MISSED'}", flush=True)
    for case in choices.CASES if replayed else ():
        if case.board == board and role in (None, case.role):
            is_met &= choices.compare(case, {seed: outcomes[seed] for seed in seeds[:replayed]})
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=list(named_boards()))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--choices", type=int, default=0)
    parser.add_argument("--role", help="the only one whose choices are replayed")
    asked = parser.parse_args()
    fallbacks = Fallbacks()
    logging.getLogger("nightcaller").addHandler(fallbacks)
    seeds = range(asked.seed, asked.seed + asked.games)
    met = [measure(board, seeds, fallbacks, asked.choices, asked.role) for board in asked.boards]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
