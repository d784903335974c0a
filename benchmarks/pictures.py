"""What pictures cost: `python -m benchmarks.pictures`. It needs /proc."""

import asyncio
import os
import random
import time
from collections import Counter
from pathlib import Path

from nightcaller.agents.personas import personas
from nightcaller.art import Card, Place, Seating, Tone, face_of
from nightcaller_cogs.easel import Easel

PICTURES = 30


def a_vote(seats, dice):
    places = tuple(Place(face_of(persona.name)) for persona in dice.sample(personas("en"), seats))
    votes = tuple((voter, dice.choice([n for n in (1, 3, 5) if n != voter])) for voter in range(1, seats + 1))
    return Seating(places, Tone.VOTE, votes, tuple(Counter(target for _, target in votes).most_common()))


def drawing_process():
    """Its CPU seconds and its peak memory in MB."""
    [pid] = [pid for file in Path("/proc/self/task").glob("*/children") for pid in file.read_text().split()]
    ticks = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    peak = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak) / 1024


async def main():
    easel, dice = Easel(), random.Random(1)
    card = await easel.draw(Card("seer"), 60)
    print(f"all cards, once: {drawing_process()[0]:.2f} s of CPU; {len(card) / 1000:.0f} kB each")
    for seats in (6, 9, 18):
        tables = [a_vote(seats, dice) for _ in range(PICTURES)]
        own, drawing = time.process_time(), drawing_process()[0]
        size = sum([len(await easel.draw(table, 60)) for table in tables]) / PICTURES
        own, drawing = time.process_time() - own, drawing_process()[0] - drawing
        print(
            f"{seats} seats: {1000 * drawing / PICTURES:.0f} ms of CPU to draw, "
            f"{1000 * own / PICTURES:.1f} ms in the bot's process, {size / 1000:.0f} kB"
        )
    print(f"the drawing process: {drawing_process()[1]:.0f} MB at most")
    easel.close()


if __name__ == "__main__":
    asyncio.run(main())
