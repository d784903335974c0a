"""Whether a tournament can be trusted.

python -m benchmarks.tournament ranking [GAMES]   rules, scorer, its copy, random and a crashing brain
python -m benchmarks.tournament killed            killed twice and run again, against an unbroken run
python -m benchmarks.tournament coverage          how often intervals hold ratings that are known
python -m benchmarks.tournament providers         two stand-ins and the server at LOCAL_BASE_URL; needs pandas
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

import numpy as np

from nightcaller.reports.tournament.schedule import fixture, games_in_a_deal
from nightcaller.reports.tournament.statistics import Win, rate
from tests.standins.llm import Llm

PROJECT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "nightcaller"]
FIELD = """\
game: werewolf
board: standard-9
games: {games}
seed: {seed}
entrants: [{entrants}]
"""
PROVIDERS = """\
game: undercover
players: 3
games: 6
seed: 5
time_limit: 240
entrants:
  - {name: mock-openai, brain: free, provider: openai, model: first}
  - {name: mock-deepseek, brain: llm, provider: deepseek, model: second}
  - {name: local, brain: free, provider: local}
"""
CRASH = "class Crash:\n    def __init__(self, seating):\n        raise RuntimeError\n    decide = None\n"


def command(text, out, *flags):
    Path(f"{out}.yaml").write_text(text, encoding="utf-8")
    return [*COMMAND, "tournament", f"{out}.yaml", "--out", out, "--json", *flags]


def played(arguments, env=None):
    summary = json.loads(subprocess.run(arguments, stdout=subprocess.PIPE, check=True, env=env).stdout)
    del summary["seconds"]
    return summary


def show(summary):
    keys = (
        "name",
        "rank",
        "games",
        "wins",
        "rating",
        "interval",
        "fallback_rate",
        "illegal",
        "calls",
        "tokens",
    )
    for entrant in summary["entrants"]:
        print(*(f"{key}={entrant[key]}" for key in keys))


def ranking(games=600):
    Path("crash.py").write_text(CRASH, encoding="utf-8")
    show(played(command(FIELD.format(games=games, seed=2026, entrants="rules, scorer, random"), "field")))
    copies = "rules, {name: copy, brain: rules}, {name: crash, brain: 'crash:Crash'}"
    show(played(command(FIELD.format(games=60, seed=2027, entrants=copies), "copies")))


def killed():
    text = FIELD.format(games=60, seed=2028, entrants="rules, scorer, random")
    for least, jobs in ((10, "1"), (30, "2")):
        run = subprocess.Popen(command(text, "broken", "--jobs", jobs))
        while len(list(Path("broken/games").glob("*.gz"))) < least and run.poll() is None:
            time.sleep(0.02)
        run.kill()
        run.wait()
        print(f"Killed with --jobs {jobs} after {len(list(Path('broken/games').glob('*.gz')))} games")
    print("The same table:", played(command(text, "broken")) == played(command(text, "whole")))


def _imagined_games(dice, strengths, deals):
    """Each deal favours a side, and suits each entrant more or less."""
    size, wins = games_in_a_deal(len(strengths)), []
    for deal in range(deals):
        lean, form = dice.normal(0.3, 1), strengths + dice.normal(0, 0.5, len(strengths))
        for number in range(1, size + 1):
            one, other = fixture(number, len(strengths), 2).entrants
            if dice.logistic() < form[one] - form[other] + lean:
                wins.append(Win(deal, one, 0, other, 1))
            else:
                wins.append(Win(deal, other, 1, one, 0))
    return wins


def coverage(trials=200):
    dice = np.random.default_rng(2026)
    for strengths in map(np.array, ([0.0, 0.0], [1.5, 0.0], [2.0, 0.5, 0.0, -1.0])):
        truth = rate(_imagined_games(dice, strengths, 20_000), len(strengths), 2)
        for deals in (3, 10, 50):
            held = []
            for _ in range(int(trials)):
                found = rate(_imagined_games(dice, strengths, deals), len(strengths), 2)
                held += [one.low <= true.rating <= one.high for one, true in zip(found, truth, strict=True)]
            print(f"ratings {[one.rating for one in truth]}, {deals} deals: {np.mean(held):.1%}", flush=True)


def providers():
    async def play():
        async with Llm() as first, Llm(refuses=("json_schema",)) as second:
            env = {"OPENAI_API_KEY": first.key, "OPENAI_BASE_URL": first.url}
            env |= {"DEEPSEEK_API_KEY": second.key, "DEEPSEEK_BASE_URL": second.url}
            return await asyncio.to_thread(played, command(PROVIDERS, "cup"), os.environ | env)

    show(asyncio.run(play()))
    page = (PROJECT / "docs/research.md").read_text(encoding="utf-8")
    for arguments, file in re.findall(r"^nightcaller (export .*) > (\S+)", page, re.MULTILINE):
        Path(file).write_bytes(subprocess.check_output([*COMMAND, *arguments.split()]))
    exec(re.search(r"```python\n(import pandas.*?)```", page, re.DOTALL)[1], {})


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    part = {"ranking": ranking, "killed": killed, "coverage": coverage, "providers": providers}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        part(*sys.argv[2:])
