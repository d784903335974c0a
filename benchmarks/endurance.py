"""Plays many short games through one bot process, without waits or rate limits, and watches its memory.

Run from the project's folder, on Linux: python -m benchmarks.endurance [--games 2000]
Every game has a new player, with a new name, so that whatever is kept for a user shows as growth.
The exit status is 1 if the target is missed.
"""

import argparse
import asyncio
import random
import sys

from benchmarks import rig
from nightcaller_cogs.permissions import INVITE
from tests.e2e.players import PATIENT, Human
from tests.standins.discord import Discord

TABLES = 8
MOST_GROWTH = 0.05
KINDS = (
    ("werewolf", "en", {"board": "starter-4"}),
    ("werewolf", "zh", {"board": "starter-4"}),
    ("undercover", "en", {"players": 4}),
    ("werewolf", "en", {"board": "classic-6"}),
    ("undercover", "zh", {"players": 4}),
)


async def play_one(channel, number):
    game, language, options = KINDS[number % len(KINDS)]
    dice, user = random.Random(number), channel.guild.member(f"Player{number}")
    lines = [f"{rig.chat_line(dice, language, 4)} {dice.random():.6f}" for _ in range(2)]
    human = Human(user, channel, language, lines if game == "werewolf" else (), seed=number)
    human.aftergame = "skip"
    lobby = await rig.deal(channel, [user], game, language, pace=f"{PATIENT} witch=1 shot=1", **options)
    await human.play(after=lobby, timeout=120)
    await user.leave(channel.guild)


async def main(games):
    async with Discord(validate=False) as discord:
        channels = [discord.guild(bot_permissions=INVITE.value).channel() for _ in range(TABLES)]
        async with rig.started(discord, rig.UNPACED, time_scale=0.005) as bot:
            numbers, memory = iter(range(games)), []

            async def keep_playing(channel):
                for number in numbers:
                    await play_one(channel, number)
                    memory.append(bot.rss / rig.MB)
                    if len(memory) % (games // 10) == 0:
                        cpu = rig.cpu_seconds(bot)
                        print(
                            f"{len(memory):5} games: {memory[-1]:.1f} MB, {cpu:.0f} CPU seconds", flush=True
                        )

            await asyncio.gather(*map(keep_playing, channels))
            early, late, verdict = memory[games // 10 - 1], memory[-1], rig.Verdict()
            verdict.check(
                f"memory grew {late / early - 1:.1%} from {games // 10} games to {games}",
                f"under {MOST_GROWTH:.0%}",
                late / early - 1 < MOST_GROWTH,
            )
            verdict.check_clean(discord, bot)
            return verdict.status()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    sys.exit(asyncio.run(main(parser.parse_args().games)))
