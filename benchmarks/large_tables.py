"""Runs ten 18-seat games on the real host and database, while somebody on another server keeps clicking.

Run from the project's folder, on Linux: python -m benchmarks.large_tables [SECONDS]
Each table has one scripted human, who opens it, and 17 AI seats. All are dealt together and play at ten
times the usual pace. Discord is left out: a click waits from when it is due until the host has answered.
The exit status is 1 if a target is missed.
"""

import os

# As the command does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import asyncio
import gc
import re
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import rig
from nightcaller.agents.records import Spoke
from nightcaller.engine import all_of
from nightcaller.host.durations import Durations
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.caller import Caller
from nightcaller.host.services import Services
from nightcaller.kits import GAMES, kit_for
from nightcaller.reports.simulation import Match, simulate
from nightcaller.store.database import open_database
from tests.host.harness import Club

TABLES, SEATS = 10, 18
MOST_MB, MOST_MS = 5, 100
PACE = 0.1
SECONDS_TO_THINK = 4
SECONDS_BETWEEN_CLICKS = 0.05


def resident_memory():
    status = Path("/proc/self/status").read_text(encoding="ascii")
    return 1024 * int(re.search(r"VmRSS:\s+(\d+)", status)[1])


def person(number, server):
    return Caller(1000 * server + number, f"Guest{chr(65 + number)}", server, 100 + server, admin=True)


async def keep_clicking(club, lobby, guest, seconds):
    """Each click's wait, and the most memory seen. A click is due on time, however late the last one was."""
    clock = asyncio.get_running_loop().time
    began, waits, most = clock(), [], 0
    for number in range(int(seconds / SECONDS_BETWEEN_CLICKS)):
        due = began + number * SECONDS_BETWEEN_CLICKS
        await asyncio.sleep(due - clock())
        await press(club.handler, guest, f"{lobby.session.id}:{'leave' if number % 2 else 'join'}")
        waits.append(1000 * (clock() - due))
        most = max(most, resident_memory())
    return waits, most


async def measure(club, seconds):
    lobby = await club.lobby([person(0, server=99)])
    before = resident_memory()
    tables = [await club.game([person(0, server)], players=SEATS) for server in range(1, TABLES + 1)]
    humans = [asyncio.create_task(club.play_out(table, think=SECONDS_TO_THINK)) for table in tables]
    waits, most = await keep_clicking(club, lobby, person(1, server=99), seconds)
    for human in humans:
        human.cancel()
    lines = sum(len(all_of(table.log, Spoke)) for table in tables)
    rounds = [table.state.round for table in tables]
    print(f"In {seconds:.0f} s the tables spoke {lines} lines, and reached rounds {rounds}.")
    return waits, (most - before) / TABLES / rig.MB


async def main(seconds):
    with tempfile.TemporaryDirectory() as folder:
        async with open_database(Path(folder, "games.db")) as database:
            kits = {game: kit_for(game) for game in GAMES}
            club = Club(Services(database, kits, Durations(scale=PACE), seed=1))
            await club.host.start()
            try:
                waits, megabytes = await measure(club, seconds)
            finally:
                await club.host.close()
    verdict = rig.Verdict()
    median, p99 = np.percentile(waits, [50, 99])
    verdict.check(f"{megabytes:.1f} MB a table at the most", f"under {MOST_MB}", megabytes < MOST_MB)
    figure = f"{len(waits)} clicks: median {median:.0f}, p99 {p99:.0f}, longest {max(waits):.0f} ms"
    verdict.check(figure, f"p99 under {MOST_MS}", p99 < MOST_MS)
    return verdict.status()


if __name__ == "__main__":
    gc.freeze()  # As `nightcaller run` does, once it has imported everything.
    # A small game first, so that the data files, which all tables share, are not counted.
    list(simulate(kit_for("werewolf"), Match("classic-6"), 1))
    sys.exit(asyncio.run(main(float(sys.argv[1]) if sys.argv[1:] else 45)))
