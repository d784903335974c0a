"""How much the live page's viewers slow the clicks of the game that they all watch.

Run from the project's folder, on Linux: python -m benchmarks.viewers [--viewers 200] [--pairs 8]
The real bot plays the start of one game after another, at four times the usual pace, in turn without viewers
and with them. The viewers are in a third process, and all arrive at once when the game begins. It takes about
four minutes. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import random
import re
import sys
from contextlib import asynccontextmanager, suppress

import numpy as np

from benchmarks import rig
from nightcaller_cogs.permissions import INVITE
from tests.e2e.players import Human
from tests.standins.discord import Discord, Impossible, Unanswered

SCALE = 0.25
CLICKS_A_SECOND = 20
NAMES = ("Mara", "Tom", "Ines")

AUDIENCE = """
import selectors, socket, sys
port, viewers = map(int, sys.argv[1:])
print(flush=True)
link = input()
# The page, and then its stream, as a browser asks for them.
request = "".join(f"GET {link}{path} HTTP/1.1\\r\\nHost: localhost\\r\\n\\r\\n" for path in ("", "events"))
selector, beats = selectors.DefaultSelector(), {}
for _ in range(viewers):
    viewer = socket.create_connection(("127.0.0.1", port))
    viewer.sendall(request.encode())
    selector.register(viewer, selectors.EVENT_READ)
    beats[viewer] = 0
selector.register(sys.stdin, selectors.EVENT_READ)
while True:
    for key, _ in selector.select():
        if key.fileobj is sys.stdin:
            sys.exit(print(min(beats.values())))
        piece = key.fileobj.recv(1 << 20)
        beats[key.fileobj] += piece.count(b"event: beat")
        if not piece:
            selector.unregister(key.fileobj)
"""


class Player(Human):
    async def think(self, message):
        await asyncio.sleep(self.dice.uniform(2, 6) * SCALE)

    def line(self):
        return rig.chat_line(self.dice, "en", 9)

    async def choose(self, message):
        with suppress(Impossible, Unanswered):  # The moment may have passed.
            await super().choose(message)


@asynccontextmanager
async def audience(port, viewers, beats):
    """Yields what sends the viewers to a link. Afterwards `beats` has how many the worst served got."""
    pipe = asyncio.subprocess.PIPE
    arguments = ("-c", AUDIENCE, str(port), str(viewers))
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdin=pipe, stdout=pipe)
    await process.stdout.readline()
    try:
        yield lambda path: process.stdin.write(f"{path}\n".encode())
    finally:
        beats.append(int((await process.communicate(b"\n"))[0]))


async def click_all_the_time(human, dice):
    """At moments that owe nothing to the game's, on the latest message that has My seat."""
    label = human.words("button-seat")
    while True:
        await asyncio.sleep(dice.expovariate(CLICKS_A_SECOND))
        message = next((m for m in reversed(human.channel.messages) if label in m.buttons), None)
        if message:
            with suppress(Unanswered):  # The stand-in counts it.
                await human.user.click(message, label)


async def one_block(discord, bot, seconds, send_viewers=None):
    """Every click's time to its acknowledgement, and the bot's CPU seconds."""
    channel = discord.guild(bot_permissions=INVITE.value).channel()
    humans = [Player(channel.guild.member(name), channel) for name in NAMES]
    users = [human.user for human in humans]
    await asyncio.sleep(0.2)
    await rig.deal(channel, users, pace="normal", board="standard-9")
    begins = await users[0].sees(lambda message: "/watch/" in message.text, where=channel)
    first, cpu = len(discord.traffic.latencies), rig.cpu_seconds(bot)
    if send_viewers:
        send_viewers(re.search(r"/watch/[^>]+", begins.text)[0])
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
            for human in humans:
                group.create_task(human.play())
            group.create_task(click_all_the_time(humans[0], random.Random(first)))
    measured = discord.traffic.latencies[first:], rig.cpu_seconds(bot) - cpu
    await users[0].command(channel, "werewolf stop")
    return measured


async def main(viewers, pairs, seconds):
    port, beats, blocks = rig.free_port(), [], {False: [], True: []}
    env = {"NIGHTCALLER_WEB_PORT": port, "NIGHTCALLER_WEB_VIEWERS": max(300, viewers), **rig.UNPACED}
    async with Discord(validate=False) as discord, rig.started(discord, env, time_scale=SCALE) as bot:

        async def block(watched):
            if not watched:
                return await one_block(discord, bot, seconds)
            async with audience(port, viewers, beats) as send_viewers:
                return await one_block(discord, bot, seconds, send_viewers)

        await block(watched=True)  # To warm up.
        for pair in range(pairs):
            for watched in (False, True) if pair % 2 else (True, False):
                blocks[watched].append(await block(watched))
        return report(discord, bot, blocks, viewers, min(beats), seconds)


def report(discord, bot, blocks, viewers, beats, seconds):
    verdict, clicks = rig.Verdict(), {}
    for watched, measured in blocks.items():
        clicks[watched] = 1000 * np.concatenate([latencies for latencies, _ in measured])
        median, p99 = np.percentile(clicks[watched], [50, 99])
        print(
            f"{viewers if watched else 0:3} viewers: {len(clicks[watched])} clicks, median {median:.2f} ms, "
            f"mean {np.mean(clicks[watched]):.2f} ms, p99 {p99:.1f} ms; "
            f"the bot uses {np.mean([cpu for _, cpu in measured]) / seconds:.1%} of a core"
        )
    for name, average in (("median", np.median), ("mean", np.mean)):
        slower = average(clicks[True]) / average(clicks[False]) - 1
        by_pair = [
            average(a) / average(b) - 1 for (a, _), (b, _) in zip(blocks[True], blocks[False], strict=True)
        ]
        figure = f"the {name} click takes {slower:+.1%} (by pair, {min(by_pair):+.0%} to {max(by_pair):+.0%})"
        verdict.check(figure, "under +10%", slower < 0.1)
    verdict.check(f"every viewer of every game got at least {beats} beats", "some", beats > 0)
    late = len(discord.traffic.unanswered)
    verdict.check(f"{late} clicks missed 3 s, the warm-up's included", "none", not late)
    verdict.check_clean(discord, bot)
    return verdict.status()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--viewers", type=int, default=200)
    parser.add_argument("--pairs", type=int, default=8, help="games with viewers, and as many without")
    parser.add_argument("--seconds", type=float, default=12, help="of each game")
    # The stand-in keeps everything, and its pauses to collect garbage would be charged to the bot.
    gc.disable()
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
