"""Scripted humans for the Discord stand-in. They act only on what they can see."""

import asyncio
import random
import re
from contextlib import asynccontextmanager

from nightcaller.kits import GAMES
from nightcaller.narration.words import Words
from tests.standins.discord import BotProcess, Discord

PATIENT = (
    "night=3600 discussion=3600 short_discussion=3600 turn=3600 clue=3600 vote=3600 last_words=3600 "
    "guess=3600 candidacy=3600 badge=3600 choice=3600 opening=3600"
)
"""A pace at which nothing that a script answers times out, and AI seats let the humans talk first."""
SHORT_WAITS = f"{PATIENT} witch=60 shot=60 settle=20"
END = re.compile(r"-# (Game|对局) \w{8}|🛑")
STATUS_HEADINGS = tuple(Words(language)("status-heading") for language in ("en", "zh"))
BALLOT_ROW = re.compile(r"^(\d\ufe0f\u20e3|🔟|[🇦-🇭]) (.+?)(?: ←.*)?$", re.MULTILINE)


def is_status(message):
    return not message.ephemeral and message.text.startswith(STATUS_HEADINGS)


def choices_among(buttons, words):
    """The buttons that answer a prompt, as against those that open a screen."""
    screens = ("seat", "back", "status", "change")
    others = {words(f"button-{name}") for name in screens} | {words(f"{game}-button-guess") for game in GAMES}
    return [label for label in buttons if label not in others]


@asynccontextmanager
async def running(folder, seed=1, time_scale=0.01, env=None, grant=(), **world):
    """The stand-in with the real bot logged in. Yields them with a server and a channel."""
    env = {"NIGHTCALLER_SEED": str(seed), **(env or {})}
    async with Discord(**world) as discord:
        guild = discord.guild()
        guild.grant(*grant)
        channel = guild.channel()
        async with BotProcess(discord, folder, env=env, time_scale=time_scale) as bot:
            await bot.ready()
            yield discord, bot, guild, channel
            assert discord.violations == [], discord.violations
            assert "Traceback" not in bot.log


async def open_lobby(channel, users, game="werewolf", language="en", pace=SHORT_WAITS, **options):
    """The first user opens a lobby, and the others join. Returns its message."""
    words = Words(language)
    opened = await users[0].command(channel, f"{game} start", language=language, pace=pace, **options)
    last = channel.messages[-1] if channel.messages else None
    lobby = last if last and words("button-join") in last.buttons else None
    lobby = lobby or await users[0].sees(
        lambda m: words("button-join") in m.buttons, where=channel, after=last
    )
    assert "✅" in opened.text
    for user in users[1:]:
        await user.click(lobby, words("button-join"))
    return lobby


class Human:
    """Plays a game to its end. Override `pick`, `line` or a step to script something particular."""

    def __init__(self, user, channel, language="en", lines=(), seed=0, use_dms=True, by_command=False):
        self.user, self.channel, self.words = user, channel, Words(language)
        self.lines, self.use_dms, self.by_command = list(lines), use_dms, by_command
        self.dice = random.Random(f"{user.name}:{seed}")
        self.aftergame = "watch"
        self._handled = set()

    def pick(self, message, labels):
        """One of a prompt's choices. The last is always to pass, which makes for a dull game."""
        others = [label for label in labels[:-1] if self.user.name not in label]
        return self.dice.choice(others or labels)

    def line(self):
        return self.lines.pop(0) if self.lines else None

    async def think(self, message):
        """Called before acting on a message."""

    async def play(self, after=None, timeout=60):
        async for message in self.user.watch(after=after, timeout=timeout):
            if message.channel is self.channel and END.search(message.text):
                return message
            if message.ephemeral or message.deleted or message.id in self._handled:
                continue
            if step := self._step_for(message):
                self._handled.add(message.id)
                await self.think(message)
                await step(message)
        return None

    def _step_for(self, message):
        words = self.words
        if message.channel is self.user.dms:
            return self.choose if message.options and self.use_dms else None
        if message.channel is not self.channel:
            return None
        if words("button-after-skip") in message.buttons:
            return self.go_on
        if message.buttons == [words("button-seat")] and not message.options:
            return None if self.use_dms else self.use_seat
        if self.user not in message.pings:
            return None
        if {words("choice-talk-done"), words("choice-turn-done")} & set(message.buttons):
            return self.talk
        return self.vote if BALLOT_ROW.search(message.text) else self.choose

    async def go_on(self, message):
        await self.user.click(message, self.words(f"button-after-{self.aftergame}"))

    async def use_seat(self, message):
        screen = (await self.user.click(message, self.words("button-seat"))).message
        if screen.options:
            await self.choose(screen)

    async def choose(self, message):
        if message.options:
            await self.user.select(message, self.pick(message, message.options))
            return
        labels = choices_among(message.buttons, self.words)
        reply = await self.user.click(message, self.pick(message, labels))
        if reply.modal:
            await self.user.submit(reply.modal, self.line() or "".join(self.dice.choices("bcdfgkqxz", k=8)))

    async def talk(self, message):
        if line := self.line():
            if self.by_command:
                await self.user.command(self.channel, "werewolf say", text=line)
            else:
                await self.user.say(self.channel, line)
        await self.user.click(message, message.buttons[0])

    async def vote(self, message):
        rows = {label: emoji for emoji, label in BALLOT_ROW.findall(message.text)}
        await self.user.react(message, rows.get(self.pick(message, [*rows, ""]), "🚫"))


class Loner(Human):
    """Plays alone in their DM with the bot, where nobody is mentioned and every message is for them."""

    def __init__(self, user, language="en", **options):
        super().__init__(user, user.dms, language, **options)

    def _step_for(self, message):
        return step_alone(self, message)


def step_alone(human, message):
    words = human.words
    if words("button-after-skip") in message.buttons:
        return human.go_on
    if {words("choice-talk-done"), words("choice-turn-done")} & set(message.buttons):
        return human.talk
    has_choice = message.options or choices_among(message.buttons, words)
    return human.choose if has_choice else None


async def play(*humans, **options):
    """Returns the closing message."""
    async with asyncio.TaskGroup() as group:
        games = [group.create_task(human.play(**options)) for human in humans]
    return games[0].result()
