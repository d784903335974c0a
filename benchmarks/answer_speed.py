"""Measures the CPU time from a person's line to an AI seat's answer being ready, with no model.

It counts understanding the line, storing it and making the answer, and not the pause for typing.
Run from the project's folder: python -m benchmarks.answer_speed
The exit status is 1 if the target is missed.
"""

import os

# As the command does: a pool of BLAS threads would be charged to every answer.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import sys

import numpy as np

from benchmarks.questioning import responses

TARGET_MILLISECONDS = 50
GAMES = {"standard-9": 4, "standard-12": 2}


def main() -> int:
    missed = False
    for language in ("en", "zh"):
        # A process reads its phrasebooks and classifiers once.
        first = next(response for response in responses(language, 1, first_seed=1000) if response.text)
        print(f"{language}: the process's first answer took {1000 * first.cpu:.0f} ms")
        for board, games in GAMES.items():
            spent = [1000 * response.cpu for response in responses(language, games, board) if response.text]
            median, p99 = np.percentile(spent, [50, 99])
            missed |= p99 >= TARGET_MILLISECONDS
            print(f"  {board} ({len(spent)}): median {median:.1f}, p99 {p99:.1f}, most {max(spent):.0f} ms")
    print(f"Target: p99 under {TARGET_MILLISECONDS} ms")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
