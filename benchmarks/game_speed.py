"""Compares the CPU time of AI-only `standard-9` games with that of another checkout, side by side.

Run from the project's folder: python -m benchmarks.game_speed FOLDER_OR_REVISION [ROUNDS]
Each side plays in a process of its own, and they take turns, so that both meet the same machine.
The exit status is 1 if the ratio is below TARGET.
"""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
TARGET = 2.0
GAMES_A_ROUND = 10
# It uses only what release 0.1.0 had. Each line of input is a seed.
PLAYER = f"""
import sys, time
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate

for seed in sys.stdin:
    began, lines = time.process_time(), 0
    for game in simulate(kit_for("werewolf"), Match("standard-9"), {GAMES_A_ROUND}, seed=int(seed)):
        lines += len([event for event in game.log if event.kind == "said"])
    print(time.process_time() - began, lines, flush=True)
"""


def checkout(name, stack):
    if Path(name, "bot", "nightcaller").is_dir():
        return Path(name).resolve()
    archive = subprocess.run(["git", "archive", name], cwd=HERE, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"{name} is neither a checkout nor a git revision.")
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return folder


def player_in(folder, stack):
    source = os.pathsep.join(str(folder / part) for part in ("bot", "data"))
    env = {**os.environ, "PYTHONPATH": source, "OPENBLAS_NUM_THREADS": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return stack.enter_context(subprocess.Popen([sys.executable, "-c", PLAYER], cwd=folder, env=env, **pipes))


def play(player, seed):
    print(seed, file=player.stdin, flush=True)
    seconds, lines = player.stdout.readline().split()
    return float(seconds), int(lines)


def main(other, count):
    with ExitStack() as stack:
        players = [player_in(HERE, stack), player_in(checkout(other, stack), stack)]
        for player in players:
            play(player, 0)  # Loads the data files.
        rounds = [[play(player, seed) for player in players] for seed in range(1, count + 1)]
    games, totals = count * GAMES_A_ROUND, []
    for name, results in zip(("This checkout", other), zip(*rounds, strict=True), strict=True):
        seconds, lines = map(sum, zip(*results, strict=True))
        totals.append(seconds)
        print(
            f"{name}: {1000 * seconds / games:.1f} ms and {lines / games:.1f} lines a game, in {games} games"
        )
    ratios = [theirs[0] / ours[0] for ours, theirs in rounds]
    ratio = totals[1] / totals[0]
    print(f"{ratio:.2f} times as fast; by round, {min(ratios):.2f} to {max(ratios):.2f} (target: {TARGET})")
    return int(ratio < TARGET)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", help="the folder of another checkout, or a git revision")
    parser.add_argument("rounds", type=int, nargs="?", default=12, help=f"of {GAMES_A_ROUND} games each")
    arguments = parser.parse_args()
    sys.exit(main(arguments.other, arguments.rounds))
