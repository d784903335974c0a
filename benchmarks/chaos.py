"""Plays many games on the real bot while it is killed and Discord and the database misbehave.

Werewolf's games take the named boards in turn, and every fifth game is played alone in a DM.

python -m benchmarks.chaos [--games 200] [--seed 1] [--keep FOLDER]
"""

import argparse
import asyncio
import sys
import tempfile
import time
import traceback
from itertools import cycle
from pathlib import Path

from tests.e2e.audit import FAILURES, audit
from tests.e2e.chaos import MISHAPS, all_boards, chaos


async def measure(folder, games, seed):
    began = time.monotonic()
    run = await chaos(folder, games, seed, cycle(MISHAPS), boards=all_boards())
    counts = await audit(run)
    for error in run.errors[:3]:
        traceback.print_exception(error)
    print(f"{games} games in {time.monotonic() - began:.0f} s; mishaps: {dict(run.mishaps)}")
    faults = sum(fault.hits for fault in run.discord.faults)
    print(f"{faults} of {run.discord.traffic.requests.total()} requests met a fault")
    for name, count in counts.items():
        print(f"{count:>7}  {name}")
    return not any(counts[name] for name in FAILURES)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the database and the log")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sound = asyncio.run(measure(options.keep or Path(scratch), options.games, options.seed))
    sys.exit(0 if sound else 1)


if __name__ == "__main__":
    main()
