"""Times start-up and `/werewolf stats` with many stored games, and with a tenth as many.

Run from the project's folder, on Linux: python -m benchmarks.growth [--games 20000] [--starts 9]
A few nine-seat games are played, and their rows are copied under new ids. It needs about 1 GB of disk.
The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks import rig
from nightcaller_cogs.permissions import INVITE
from tests.e2e.players import Human, play
from tests.standins.discord import BotProcess, Discord

PLAYED = 5
QUESTIONS = 30
"""After each start."""
GAMES_A_NEW_PLAYER = 10
MOST_RATIO = 1.5
SECONDS_BETWEEN_GAMES = 60
# For each table, the columns that differ in copy number `n`.
_RENAMED = "game || '-' || n"
_COPIED = {
    "games": {"id": "id || '-' || n", "updated": f"updated - n * {PLAYED * SECONDS_BETWEEN_GAMES}"},
    "actions": {"game": _RENAMED},
    "events": {"game": _RENAMED},
    "texts": {"game": _RENAMED, "written": f"written - n * {PLAYED * SECONDS_BETWEEN_GAMES}"},
    "people": {"game": _RENAMED},
    "results": {"game_id": "game_id || '-' || n", "ended": f"ended - n * {PLAYED * SECONDS_BETWEEN_GAMES}"},
}


def copy_rows(database, table, changes, copies, where="1"):
    columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    database.execute(
        f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}) "
        f"INSERT INTO {table} SELECT {', '.join(changes.get(name, name) for name in columns)} "
        f"FROM copies, {table} WHERE {where}"
    )


def grow(path, games, user):
    """The worst case for `stats`: one server has all the players, and the asker was in every game."""
    with closing(sqlite3.connect(path)) as database, database:
        for table, changes in _COPIED.items():
            copy_rows(database, table, changes, games // PLAYED - 1)
        rivals = {"user": "n", "rated": "1", "rating": "rating + n % 400 - 200"}
        copy_rows(database, "ratings", rivals, games // GAMES_A_NEW_PLAYER, f"user = {user.id}")
        assert database.execute("SELECT count(*) FROM games WHERE settled = 1").fetchone() == (games,)


async def play_games(discord, folder, channel, users):
    async with BotProcess(
        discord, folder, env={"NIGHTCALLER_SEED": 1, **rig.UNPACED}, time_scale=0.01
    ) as bot:
        await bot.ready()
        for seed in range(PLAYED):
            lobby = await rig.deal(channel, users, board="standard-9")
            lines = [line.format(seat=seed + 1) for line in rig.CHAT["en"]]
            await play(*(Human(user, channel, lines=lines, seed=seed) for user in users), after=lobby)
        while f" of {PLAYED} (" not in (await users[0].command(channel, "werewolf stats")).text:
            await asyncio.sleep(0.1)
        await bot.terminate()
        return bot.database


async def start_and_ask(discord, folder, channel, user):
    """Seconds from launch to the first answer, the CPU time of that, and the median seconds of later ones."""
    began = time.perf_counter()
    async with BotProcess(discord, folder) as bot:
        await bot.ready()
        await user.command(channel, "werewolf stats")
        start, cpu = time.perf_counter() - began, rig.cpu_seconds(bot)
        answers = [await user.command(channel, "werewolf stats") for _ in range(QUESTIONS)]
        assert all("on this server" in answer.text for answer in answers), answers[0].text
        await bot.terminate()
    return start, cpu, median(answer.latency for answer in answers)


async def main(root, games, starts):
    sizes = (games // 10, games)
    async with Discord(validate=False) as discord:
        channel = discord.guild(bot_permissions=INVITE.value).channel()
        users = [channel.guild.member(name) for name in ("Mara", "Tom", "Ines")]
        played = await play_games(discord, root / "played", channel, users)
        runs = {size: [] for size in sizes}
        for size in sizes:
            path = shutil.copytree(played.parent, root / str(size)) / played.name
            grow(path, size, users[0])
            print(f"{size} games: {path.stat().st_size / rig.MB:.0f} MB")
            # This start clears the rows that a running bot would have expired by now.
            await start_and_ask(discord, path.parent, channel, users[0])
        for size in sizes * starts:
            runs[size].append(await start_and_ask(discord, root / str(size), channel, users[0]))
    few, many = ([1000 * median(each) for each in zip(*runs[size], strict=True)] for size in sizes)
    verdict = rig.Verdict()
    for name, small, large in zip(("start-up", "start-up, CPU time", "stats"), few, many, strict=True):
        verdict.check(
            f"{name}: {large:.1f} ms against {small:.1f}, {large / small:.2f} times",
            f"at most {MOST_RATIO}",
            large <= MOST_RATIO * small,
        )
    return verdict.status()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000, help="a multiple of 50, from 100")
    parser.add_argument("--starts", type=int, default=9, help="how often the bot is started at each size")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(asyncio.run(main(Path(folder), options.games, options.starts)))
