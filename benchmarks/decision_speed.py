"""Measures the CPU time of each question to a `rules` brain in whole games, at 12 and 18 seats.

Run from the project's folder: python -m benchmarks.decision_speed [GAMES]
It plays GAMES (40) at each table of 12, and a quarter as many at 18.
The exit status is 1 if a target is missed.
"""

import os

# As the command does: a pool of BLAS threads would be charged to every decision.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import math
import sys
import time
from collections import defaultdict

import numpy as np

from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate

TOURNAMENT = {"sheriff": "on", "explode": "on"}
# The table, its share of the games, and the target for the 99th percentile in milliseconds.
TABLES = (
    (Match("wolf-king-12", brain="timed"), 1, 20),
    (Match(players=12, options=TOURNAMENT, brain="timed"), 1, 20),
    (Match(players=18, options=TOURNAMENT, brain="timed"), 0.25, 200),
)
SPENT = defaultdict(list)


class Timed:
    def __init__(self, seating):
        self.brain = BRAINS["rules"](seating)

    def __getattr__(self, question):
        def timed(*arguments):
            began = time.process_time()
            answer = getattr(self.brain, question)(*arguments)
            SPENT[question].append(1000 * (time.process_time() - began))
            return answer

        return timed


def main(most_games: int) -> int:
    BRAINS["timed"] = Timed
    missed = False
    for match, share, target in TABLES:
        games = math.ceil(share * most_games)
        SPENT.clear()
        for _ in simulate(kit_for("werewolf"), match, games):
            pass
        print(
            f"{match.board or f'auto, {match.players} seats'}, {games} games (target: p99 under {target} ms)"
        )
        for question, spent in sorted(SPENT.items()):
            median, p99 = np.percentile(spent, [50, 99])
            missed |= p99 >= target
            print(
                f"  {question:9} {len(spent):6}: median {median:.2f}, p99 {p99:.1f}, most {max(spent):.1f} ms"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 40))
