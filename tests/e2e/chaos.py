"""Many games on the real bot process, while it is killed and Discord and the database misbehave."""

import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import cycle

from nightcaller.host.screens.ballot import SEAT_EMOJI
from nightcaller.kits import kit_for
from nightcaller.narration.words import Worded, Words
from nightcaller.store.database import open_database
from tests.e2e.players import PATIENT, Human, choices_among, is_status, play, step_alone
from tests.standins.discord import BotProcess, Discord, Impossible, Unanswered

TIME_SCALE = 0.05
PACE = f"{PATIENT} witch=30 shot=30 typing=1 minimum=4 beat=1"
PATIENCE = 300
SMALL_TABLE = 6
ONE_IN_A_DM = 5
"""Every so many games, one is played alone in a DM."""
FAULT_CHANCE = 0.004
"""Of each kind, for each request."""
MISHAPS = (
    "kill",
    "drop",
    "ballot",
    "status",
    "dms",
    "kill",
    "webhook",
    "permission",
    "lock",
    "sigterm",
    "ballot",
    "status",
    "session",
)
# The outbox is purged as it is delivered, so the run keeps its own copy of what was to be sent.
KEEP_LETTERS = """
CREATE TABLE all_letters (letter TEXT);
CREATE TRIGGER keep_letters AFTER INSERT ON outbox BEGIN INSERT INTO all_letters VALUES (new.letter); END;
"""


async def insist(user, act):
    """Do it again until the bot answers that it has it, or that it will not take it."""
    while True:
        await user.discord.gateway.wait_connected(PATIENCE)
        with suppress(Unanswered):
            reply = await act()
            if reply is None or "⚠️" not in reply.text:
                return reply
        await asyncio.sleep(0.2)


def step_of(message):
    control = message.components[0]["components"][0]["custom_id"]
    return int(control.split(":")[3])


class Stubborn(Human):
    """Repeats what went unanswered. Reacts and talks only once, whether or not the bot is there."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.aftergame = "skip"
        self.votes = {}
        """The seat chosen, by step."""
        self.reactions = Counter()
        self.said, self.confided = [], []

    def _new_line(self):
        return "".join(self.dice.choices("bcdfgkqxz", k=14))

    async def _press(self, message, act):
        async def until_settled():
            reply = await act()
            if reply.modal:
                return await self.user.submit(reply.modal, self._new_line())
            # A slow press is acknowledged first. Whether it was taken shows later, or never.
            if not reply.messages and reply.latency > 1.4:
                await reply.answered(timeout=5)
            return reply

        with suppress(Impossible):
            await insist(self.user, until_settled)

    def _introduces_pack(self, message):
        words = Words(self.words.language, solo=self.channel is self.user.dms)
        return words("werewolf-card-partners", partners=Worded("|")).partition("|")[0] in message.text

    async def choose(self, message):
        if message.channel is self.user.dms and self._introduces_pack(message):
            self.confided.append(self._new_line())
            await self.user.dm(self.confided[-1])
        if message.options:
            option = self.pick(message, message.options)
            await self._press(message, lambda: self.user.select(message, option))
        elif labels := choices_among(message.buttons, self.words):
            label = self.pick(message, labels)
            await self._press(message, lambda: self.user.click(message, label))

    async def talk(self, message):
        # The stage may be announced twice, and be over by the second time.
        latest = next(other for other in reversed(self.channel.messages) if not is_status(other))
        if message is latest and not message.text.startswith("🔌"):
            self.said.append(self._new_line())
            await self.user.say(self.channel, self.said[-1])
        await self._press(message, lambda: self.user.click(message, message.buttons[0]))

    async def go_on(self, message):
        await self._press(message, lambda: self.user.click(message, self.words("button-after-skip")))

    async def vote(self, message):
        step = step_of(message)
        targets = [option["value"].partition(":")[2] for option in message.controls(3)[0]["options"]]
        seat = self.votes.setdefault(step, int(self.dice.choice([target for target in targets if target])))
        self.reactions[step] += 1
        with suppress(Impossible):
            await self.user.react(message, SEAT_EMOJI[seat - 1])


class StubbornLoner(Stubborn):
    def _step_for(self, message):
        return step_alone(self, message)


@dataclass
class Game:
    channel: object
    users: list
    name: str
    language: str
    options: dict
    humans: list = field(default_factory=list)
    ended: bool = False


@dataclass
class Run:
    discord: Discord
    bot: BotProcess
    games: list = field(default_factory=list)
    mishaps: Counter = field(default_factory=Counter)
    errors: list = field(default_factory=list)


def all_boards():
    """Werewolf's board list, as the lobby offers it."""
    return list(kit_for("werewolf").rules.boards)


def _lay_out(discord, number, boards):
    name, language = ("werewolf", "undercover")[number % 2], ("en", "zh")[number // 2 % 2]
    guild = discord.guild()
    if number % 4 < 3:
        guild.grant("manage_webhooks", "manage_messages")
    options = {"language": language, "pace": PACE, "players": SMALL_TABLE}
    if name == "werewolf":
        board = next(boards)
        options |= {"board": board, "players": kit_for(name).rules.board_size(board) or SMALL_TABLE}
    if number % ONE_IN_A_DM == ONE_IN_A_DM - 1:
        user = guild.member("Mara")
        return Game(user.dms, [user], name, language, options)
    users = [guild.member(person) for person in ("Mara", "Tom", "Yuki")[: 2 + (number % 3 == 0)]]
    return Game(guild.channel(), users, name, language, options)


async def _play_one(run, game, seed, places):
    async with places:
        channel, host = game.channel, game.users[0]
        player = Stubborn if channel.guild else StubbornLoner
        game.humans = [player(user, channel, game.language, seed=seed) for user in game.users]
        try:
            while not channel.messages:
                await insist(host, lambda: host.command(channel, f"{game.name} start", **game.options))
                with suppress(TimeoutError):
                    await host.sees(".", where=channel, timeout=3)
            if channel.guild:
                await _fill_the_lobby(*game.humans)
            await play(*game.humans, timeout=PATIENCE)
            game.ended = True
        except Exception as error:
            run.errors.append(error)


async def _fill_the_lobby(host, *guests):
    words = host.words
    lobby = await host.user.sees(lambda message: words("button-join") in message.buttons, timeout=PATIENCE)
    for guest in guests:
        await guest._press(lobby, lambda guest=guest: guest.user.click(lobby, words("button-join")))
    await host._press(lobby, lambda: host.user.click(lobby, words("button-fill")))


async def _bring_back(bot):
    await bot.start()
    await bot.ready(PATIENCE)


async def _strike(run, mishap, dice):
    discord, bot = run.discord, run.bot
    places = [game.channel for game in run.games if game.humans and game.channel.messages and not game.ended]
    live, dms = [place for place in places if place.guild], [place for place in places if not place.guild]
    if mishap in ("kill", "sigterm"):
        await (bot.kill() if mishap == "kill" else bot.terminate())
        await _bring_back(bot)
    elif mishap in ("drop", "session"):
        (discord.gateway.drop if mishap == "drop" else discord.gateway.invalidate)()
        await discord.gateway.wait_connected(PATIENCE)
    elif mishap == "lock":
        with closing(sqlite3.connect(bot.database, timeout=30, check_same_thread=False)) as other:
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(2.5)
    elif mishap == "permission" and live:
        channel = dice.choice(live)
        channel.deny("send_messages")
        await asyncio.sleep(1.5)
        channel.allow("send_messages")
    elif mishap == "dms" and dms:
        user = dice.choice(dms).user
        user.close_dms()
        await asyncio.sleep(1.5)
        user.open_dms()
    elif mishap == "webhook" and (hooks := [hook for channel in live for hook in channel.webhooks]):
        dice.choice(hooks).delete()
    elif mishap == "ballot" and (ballots := [c.messages[-1] for c in live if "🚫" in c.messages[-1].text]):
        dice.choice(ballots).delete()
    elif mishap == "status" and (posts := [m for c in live for m in c.messages if is_status(m)]):
        dice.choice(posts).delete()
    else:
        return
    run.mishaps[mishap] += 1


async def _make_trouble(run, dice, mishaps, requests_apart):
    """Paced by the bot's requests, so that a slow machine gets as many mishaps a game as a fast one."""
    requests = run.discord.traffic.requests
    for mishap in mishaps:
        due = requests.total() + dice.uniform(0.5, 1.5) * requests_apart
        while requests.total() < due:
            await asyncio.sleep(0.005)
        await _strike(run, mishap, dice)


async def chaos(folder, games, seed, mishaps, at_once=40, requests_apart=120, boards=("auto",)):
    """Play the games, and return the `Run` for `audit`. `mishaps` may be endless."""
    env = {"NIGHTCALLER_SEED": seed, "NIGHTCALLER_LOG_LEVEL": "debug", "DISCORD_RATE_LIMIT": 1000}
    async with Discord(validate=False, deadline=6) as discord:
        run = Run(discord, BotProcess(discord, folder, env=env, time_scale=TIME_SCALE))
        async with open_database(run.bot.database):
            pass
        with closing(sqlite3.connect(run.bot.database)) as database:
            database.executescript(KEEP_LETTERS)
        in_turn = cycle(random.Random(seed).sample(boards, len(boards)))
        run.games = [_lay_out(discord, number, in_turn) for number in range(games)]
        kinds = [(kind, after) for kind in (500, 503, "drop", "delay") for after in (False, True)]
        for number, (kind, after) in enumerate([(429, False), *kinds]):
            rule = {"chance": FAULT_CHANCE, "after": after, "seconds": 0.3, "seed": f"{seed}:{number}"}
            discord.fault(kind, path="^/(channels|webhooks|interactions)/", **rule)
        async with run.bot:
            await run.bot.ready(PATIENCE)
            places = asyncio.Semaphore(at_once)
            playing = asyncio.gather(
                *(_play_one(run, game, f"{seed}:{n}", places) for n, game in enumerate(run.games))
            )
            trouble = asyncio.create_task(_make_trouble(run, random.Random(seed), mishaps, requests_apart))
            trouble.add_done_callback(
                lambda done: done.cancelled() or not done.exception() or playing.cancel()
            )
            try:
                await playing
            finally:
                trouble.cancel()
                with suppress(asyncio.CancelledError):
                    await trouble
            await _drain(run)
        return run


async def _drain(run):
    """The last DMs may still be on their way, and the last mishap may have left the bot down."""
    if not run.bot.running:
        await _bring_back(run.bot)
    with closing(sqlite3.connect(run.bot.database)) as database, suppress(TimeoutError):
        async with asyncio.timeout(60):
            while database.execute("SELECT 1 FROM outbox").fetchall():
                await asyncio.sleep(0.1)
