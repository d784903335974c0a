"""Plays many games at once through the real bot, at the normal pace and with Discord's rate limits.

Run from the project's folder, on Linux: python -m benchmarks.load [--games 200] [--stagger 180] [--scale 1]
Each table has three talkative people. It takes about 25 minutes.
The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import sys
import time
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from benchmarks import rig
from nightcaller_cogs.permissions import INVITE
from nightcaller_cogs.rate_limiter import USUAL_LIMIT
from tests.e2e.players import Human, open_lobby, play
from tests.standins.discord import Discord, Impossible, Unanswered
from tests.standins.llm import Llm

LONGEST_GAME_SECONDS = 45 * 60
NAMES = ("Mara", "Tom", "Ines")
THINKING_SECONDS = (5, 20)
TALKING_SECONDS = (120, 180)
LESS_EACH_DAY = 0.8
SECONDS_BETWEEN_LINES = (15, 45)
SECONDS_TO_JOIN = (2, 6)
MOST_MB, MOST_MS = 350, 250
SLOWEST_SHOWN = 20
CHINESE_EVERY, MODEL_EVERY = 3, 7


class Table(NamedTuple):
    game: str
    board: str
    seats: int


TABLES = [
    *[Table("werewolf", "standard-9", 9)] * 7,
    *[Table("undercover", "auto", 6)] * 3,
    *[Table("werewolf", "auto", seats) for seats in (6, 8, 18)],
    *[Table("werewolf", board, 12) for board in ("standard-12", "standard-12", "cupid-12", "magician-12")],
    Table("werewolf", "doctor-7", 7),
    Table("werewolf", "party-13", 13),
    Table("werewolf", "salem-15", 15),
]
"""Dealt in turn."""


class Thinker(Human):
    """Takes time over every choice, and chats until ready to vote: sooner each day."""

    def __init__(self, user, channel, language, seats, seed, scale):
        super().__init__(user, channel, language, seed=seed)
        self._language, self._seats = language, seats
        self._scale, self._chatting, self._stamina = scale, None, 1

    def _seconds(self, between):
        return self.dice.uniform(*between) * self._scale

    def line(self):
        return rig.chat_line(self.dice, self._language, self._seats)

    async def play(self, **options):
        async with asyncio.TaskGroup() as self._background:
            ending = await super().play(**options)
            self._fall_silent()
        return ending

    def _fall_silent(self):
        if self._chatting:
            self._chatting.cancel()

    async def think(self, message):
        self._fall_silent()
        await asyncio.sleep(self._seconds(THINKING_SECONDS))

    async def choose(self, message):
        # As with people, the moment may have passed. A missed deadline is counted by the stand-in.
        with suppress(Impossible, Unanswered):
            if message.options or message.buttons:
                await super().choose(message)

    async def go_on(self, message):
        with suppress(Impossible, Unanswered):
            await super().go_on(message)

    async def talk(self, message):
        self._chatting = self._background.create_task(self._chat(message))

    async def _chat(self, message):
        if self.words("choice-talk-done") in message.buttons:
            seconds = self._seconds(TALKING_SECONDS) * self._stamina
            self._stamina *= LESS_EACH_DAY
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while True:
                        await self.user.say(self.channel, self.line())
                        await asyncio.sleep(self._seconds(SECONDS_BETWEEN_LINES))
        with suppress(Impossible, Unanswered):
            if message.buttons:
                await super().talk(message)


async def play_one(channel, number, scale):
    """Returns how many seconds the game took."""
    table = TABLES[number % len(TABLES)]
    language = "en" if number % CHINESE_EVERY else "zh"
    # An admin's table is filled with model seats.
    users = [channel.guild.member(name, admin=number % MODEL_EVERY == 0) for name in NAMES]
    humans = [Thinker(user, channel, language, table.seats, number, scale) for user in users]
    host, *guests = humans
    options = {"players": table.seats} if table.board == "auto" else {"board": table.board}
    lobby = await open_lobby(channel, [host.user], table.game, language, pace="normal", **options)
    for guest in guests:
        await asyncio.sleep(guest.dice.uniform(*SECONDS_TO_JOIN) * scale)
        await guest.user.click(lobby, guest.words("button-join"))
    await host.user.click(lobby, host.words("button-fill"))
    began = time.monotonic()
    async with asyncio.timeout(LONGEST_GAME_SECONDS * scale):
        ending = await play(*humans, timeout=None)
    assert "🛑" not in ending.text, ending.text
    return time.monotonic() - began


async def keep_playing(channel, number, delay, scale, filling):
    """The length of each game. One that ends before all are under way is followed by another."""
    await asyncio.sleep(delay)
    lengths = [await play_one(channel, number, scale)]
    while not filling.done():
        lengths.append(await play_one(new_channel(channel.guild.discord), number, scale))
    return lengths


def new_channel(discord):
    return discord.guild(bot_permissions=INVITE.value).channel()


async def most_at_once(bot, games, seconds):
    """By the bot's own count. It returns as soon as there are so many."""
    most = 0
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while most < games:
                await asyncio.sleep(0.5)
                most = max(most, (await rig.metrics(bot))["nightcaller_live_games"])
    return most


async def watch(bot, samples):
    """Notes the requests a second, and prints what happened, for every ten seconds."""
    before, cpu, own_cpu, answered = 0, rig.cpu_seconds(bot), time.process_time(), 0
    while True:
        await asyncio.sleep(10)
        now = await rig.metrics(bot)
        sent = now["nightcaller_discord_requests_total"]
        samples.append((sent - before) / 10)
        before = sent
        latencies = bot.discord.traffic.latencies[answered:]
        slow = sum(1000 * latency >= MOST_MS for latency in latencies)
        print(
            f"{len(samples) * 10:5} s: {now['nightcaller_live_games']:3.0f} games, "
            f"{samples[-1]:4.1f} requests a second, "
            f"{bot.rss / rig.MB:.0f} MB, {slow} of {len(latencies)} answers slow, "
            f"at most {1000 * max(latencies, default=0):.0f} ms; "
            f"CPU {(rig.cpu_seconds(bot) - cpu) / 10:.0%}, "
            f"the stand-in's {(time.process_time() - own_cpu) / 10:.0%}; "
            f"{now['nightcaller_outbox_messages']:.0f} in the outbox",
            file=sys.stderr,
        )
        cpu, own_cpu, answered = rig.cpu_seconds(bot), time.process_time(), answered + len(latencies)


def print_slowest(traffic, began):
    slowest = sorted(traffic.answered, key=lambda answer: answer.seconds)[-SLOWEST_SHOWN:]
    for answer in sorted(slowest):
        print(f"{1000 * answer.seconds:5.0f} ms at {answer.asked - began:.1f} s: {answer.words}")


async def report(discord, bot, results, samples, at_once, scale):
    traffic, verdict, readings = discord.traffic, rig.Verdict(), await rig.metrics(bot)
    failures = [result for result in results if isinstance(result, BaseException)]
    lengths = [length for result in results if isinstance(result, list) for length in result]
    for failure in failures[:3]:
        print(repr(failure))
    games, limited, busiest = len(lengths) + len(failures), traffic.limited.total(), max(samples)
    for route, count in traffic.requests.most_common():
        print(f"{count / games:7.1f} a game: {route}")
    for kind in ("news", "upkeep", "chatter"):
        count = readings[f"nightcaller_{kind}_requests_total"]
        mean = readings[f"nightcaller_{kind}_wait_seconds_total"] / max(1, count)
        longest = readings[f"nightcaller_{kind}_longest_wait_seconds"]
        print(f"{kind}: {count:.0f} requests waited {1000 * mean:.0f} ms on average, at most {longest:.2f} s")
    print(f"Games took {np.mean(lengths) / 60:.1f} minutes on average, and at most {max(lengths) / 60:.1f}")
    print(f"Busiest ten seconds: {busiest:.1f} requests a second")
    print(f"CPU: {rig.cpu_seconds(bot) / games:.2f} s a game")
    verdict.check(
        f"{len(lengths)} of {games} games finished, {at_once:.0f} at once",
        f"all, and {len(results)} at once",
        not failures and at_once == len(results),
    )
    late = len(traffic.unanswered)
    verdict.check(f"{late} of {late + len(traffic.latencies)} interactions missed 3 s", "none", not late)
    median, p99, most = 1000 * np.percentile(traffic.latencies, [50, 99, 100])
    verdict.check(
        f"acknowledgement: median {median:.1f}, p99 {p99:.0f}, most {most:.0f} ms",
        f"p99 under {MOST_MS}",
        p99 < MOST_MS,
    )
    verdict.check(
        f"{traffic.too_many} of {limited} requests got a 429", "under 1%", traffic.too_many < limited / 100
    )
    memory = rig.peak_memory(bot) / rig.MB
    verdict.check(f"peak memory {memory:.0f} MB", f"under {MOST_MB}", memory < MOST_MB)
    a_second = limited / sum(lengths) * scale
    print(f"{limited / games:.0f} rate-limited requests a game, or {a_second:.2f} a second while it lasts")
    print(f"Discord's {USUAL_LIMIT} a second allow about {USUAL_LIMIT / a_second:.0f} such games at once")
    verdict.check_clean(discord, bot)
    return verdict.status()


async def main(games, stagger, scale):
    async with Discord(rate_limits=True, validate=False) as discord, Llm() as llm:
        channels = [new_channel(discord) for _ in range(games)]
        env = {"NIGHTCALLER_HEALTH_PORT": rig.free_port()}
        async with rig.started(discord, env, llm.env, time_scale=scale) as bot:
            samples, began = [], time.perf_counter()
            watching = asyncio.create_task(watch(bot, samples))
            filling = asyncio.create_task(most_at_once(bot, games, 2 * stagger * scale + 10))
            results = await asyncio.gather(
                *(
                    keep_playing(channel, n, stagger * scale * n / games, scale, filling)
                    for n, channel in enumerate(channels)
                ),
                return_exceptions=True,
            )
            watching.cancel()
            print_slowest(discord.traffic, began)
            print(f"The model was called {len(llm.calls)} times")
            return await report(discord, bot, results, samples, await filling, scale)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--stagger", type=float, default=180, help="seconds from the first start to the last")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every wait, for a quick trial")
    # The stand-in keeps everything, and its pauses to collect garbage would be charged to the bot.
    gc.disable()
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
