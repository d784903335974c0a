"""Measures how much more a scripted trick in one seat wins than `rules` does there, with `rules` all around.

Run from the project's folder: python -m benchmarks.tricks [BOARD ...] [--games N] [--only NAME ...]
Every row plays the same deals. A seat wins with its side, so one run without a script serves for all;
its openings are counted too. Tricks marked * were kept out of the fit.
The exit status is 1 if a trick gains more than MOST_GAINED.
"""

import argparse
import sys
from math import sqrt
from statistics import fmean, stdev

from benchmarks import openings
from nightcaller.reports.arena import Z
from nightcaller.reports.simulation import Match, Played
from scripts.league.games import Fixture, play_all, winner
from scripts.league.scripted import Script, found_scripts, styles

MOST_GAINED = 0.05


def tricks_on(board: str) -> dict[str, Script]:
    found = {f"best found, {side}": script for side, script in found_scripts().get(board, {}).items()}
    return found | styles("league") | styles("kept_out")


def winner_and_opening(game: Played) -> tuple[str, openings.Opening]:
    return winner(game), openings.opening_of(game)


def measure(board: str, options: argparse.Namespace) -> bool:
    """Whether no trick gains too much."""
    seeds, tricks, gains = range(options.seed, options.seed + options.games), tricks_on(board), []
    plain = list(play_all([Fixture(Match(board), seed) for seed in seeds], winner_and_opening, options.jobs))
    openings.report(board, [opening for _, opening in plain])
    for name in options.only or tricks:
        script = tricks[name]
        winners = play_all([Fixture(Match(board), seed, script) for seed in seeds], winner, options.jobs)
        with_it, without = [won == script.side for won in winners], [won == script.side for won, _ in plain]
        changes = [one - other for one, other in zip(with_it, without, strict=True)]
        gains.append(fmean(changes))
        margin = Z * stdev(changes) / sqrt(len(changes))
        label = f"{name}*" if name in styles("kept_out") else name
        rates = f"{fmean(with_it):.1%} against {fmean(without):.1%}"
        print(f"  {label:24}{rates}: {100 * gains[-1]:+5.1f} ± {100 * margin:.1f} points", flush=True)
    return max(gains) <= MOST_GAINED


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("boards", nargs="*", default=["standard-9", "standard-12"])
    parser.add_argument("--games", type=int, default=1000, help="for each trick")
    parser.add_argument("--only", nargs="+", choices=tricks_on("standard-9"), metavar="NAME")
    parser.add_argument("--seed", type=int, default=openings.SEED)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    held = [measure(board, arguments) for board in arguments.boards]
    sys.exit(int(not all(held)))
