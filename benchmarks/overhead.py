"""Compares the bot with a bare discord.py handler: the time to acknowledge a vote, and memory.

Run from the project's folder, on Linux: python -m benchmarks.overhead [CLICKS]
Memory is read after a game with model seats, since the data files and `openai` are loaded at first use.
The exit status is 1 if a target is missed.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks import rig
from nightcaller_cogs.permissions import INVITE
from tests.e2e.players import PATIENT, Human, play
from tests.standins.discord import Discord
from tests.standins.llm import Llm

BARE = [sys.executable, str(Path(__file__).with_name("bare_bot.py"))]
_SETTLING_SECONDS = 5
_SECONDS_BETWEEN_CLICKS = 0.03


class Voter(Human):
    """Plays up to the first ballot, and hands it over."""

    def __init__(self, user, channel, reached):
        super().__init__(user, channel)
        self._reached = reached

    async def vote(self, message):
        self._reached.put_nowait((self.user, message))


async def play_with_model_seats(channel):
    """A whole nine-seat game. Its host is an admin, for whom the table is filled with `hybrid` seats."""
    users = [channel.guild.member(name, admin=True) for name in ("Noor", "Kenji", "Jo")]
    lobby = await rig.deal(channel, users, board="standard-9", pace=PATIENT)
    lines = [line.format(seat=5) for line in rig.CHAT["en"]]
    await play(*(Human(user, channel, lines=lines) for user in users), after=lobby, timeout=120)


async def open_ballot(channel):
    """A living voter, and a ballot of a nine-seat game that stays open."""
    users, reached = [channel.guild.member(name) for name in ("Mara", "Tom", "Ines")], asyncio.Queue()
    await rig.deal(channel, users, board="standard-9", pace=f"{PATIENT} witch=100 shot=100")
    playing = [asyncio.create_task(Voter(user, channel, reached).play()) for user in users]
    found = await asyncio.wait_for(reached.get(), 120)
    for task in playing:
        task.cancel()
    return found


def stored_actions(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute("SELECT count(*) FROM actions").fetchone()[0]


async def click(user, ballot, number):
    await asyncio.sleep(_SECONDS_BETWEEN_CLICKS)
    return (await user.select(ballot, ballot.options[number % 2])).latency


async def main(clicks):
    async with Discord(validate=False) as discord, Discord(validate=False) as other, Llm() as llm:
        channel, plain = (each.guild(bot_permissions=INVITE.value).channel() for each in (discord, other))
        async with (
            rig.started(discord, rig.UNPACED, dotenv=llm.env, time_scale=0.05) as bot,
            rig.started(other, argv=BARE) as bare,
        ):
            await play_with_model_seats(channel.guild.channel("first"))
            assert llm.calls, "the game asked no model"
            await asyncio.sleep(_SETTLING_SECONDS)
            memory, bare_memory = bot.rss / rig.MB, bare.rss / rig.MB
            print(f"The game made {len(llm.calls)} model calls.")
            voter, ballot = await open_ballot(channel)
            clicker = plain.guild.member("Mara")
            bare_ballot = (await clicker.command(plain, "ballot")).message
            before = stored_actions(bot)
            # In turn, so that both meet the same machine.
            times = [
                (await click(voter, ballot, n), await click(clicker, bare_ballot, n)) for n in range(clicks)
            ]
            ours, theirs = (1000 * median(each) for each in zip(*times, strict=True))
            stored, verdict = stored_actions(bot) - before, rig.Verdict()
            verdict.check(f"{stored} actions stored for {clicks} votes", "one for each", stored >= clicks)
            verdict.check(
                f"acknowledgement: median {ours:.2f} ms against {theirs:.2f}, {ours / theirs:.2f} times",
                "at most 3",
                ours <= 3 * theirs,
            )
            verdict.check(
                f"memory: {memory:.0f} MB against {bare_memory:.0f}, {memory / bare_memory:.2f} times",
                "at most 2.5",
                memory <= 2.5 * bare_memory,
            )
            verdict.check_clean(discord, bot)
            return verdict.status()


if __name__ == "__main__":
    sys.exit(asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 500)))
