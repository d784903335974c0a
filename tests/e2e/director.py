"""Acts for all the humans at a table, one step at a time, so that a seeded game always goes the same way.

It knows only what the humans' screens show. Potions and shots are left to run out, since their stages
last a fixed time. Subclass it to script something particular.
"""

import random
import re
from contextlib import asynccontextmanager
from itertools import cycle

from nightcaller.narration.words import Words
from nightcaller_cogs.permissions import OPTIONAL
from tests.e2e.players import BALLOT_ROW, END, PATIENT, choices_among, is_status, running
from tests.e2e.recording import Recorder

PACE = f"{PATIENT} witch=30 shot=30"
TIME_SCALE = 0.02
_LINES = {
    "en": [
        "{0} has been very quiet, I don't like it",
        "no info from me. I'm leaning towards {0}",
        "something is off about {0}",
        "{0}, who do you suspect?",
    ],
    "zh": [
        "我觉得{0}号有点问题",
        "没什么信息，先听听{0}号怎么说",
        "{0}号状态不太对，今天想出他",
        "{0}号你怀疑谁？",
    ],
}


@asynccontextmanager
async def studio(folder, seed, env=None):
    """The bot in a server that gave it what its invite link asks for. Yields it and a channel."""
    # These tests are about what is said. How soon the bot answers is for the benchmarks to tell.
    async with running(folder, seed, TIME_SCALE, env, OPTIONAL, patience=60, deadline=30) as world:
        _, bot, _, channel = world
        yield bot, channel


class Director:
    def __init__(self, channel, names, language="en", game="werewolf"):
        self.channel, self.game, self.words = channel, game, Words(language)
        locale = {"en": "en-US", "zh": "zh-CN"}[language]
        self.humans = [channel.guild.member(name, admin=name == names[0], locale=locale) for name in names]
        self.host = self.humans[0]
        self.spectator = channel.guild.member("Spectator", locale=locale)
        self.recorder = Recorder()
        self.lobby = self.end = None
        self.cards, self.labels = {}, {}
        self.living = []
        self.called = {}
        """For each message that was acted on, the humans who were alive then."""
        self.votes = {}
        """For each ballot, the label that each human voted for."""
        self._dice = random.Random(0)
        self._lines = cycle(_LINES[language])
        self._suspects = {}

    # The lobby

    async def open(self, ai=0, brain=None, pace=PACE, **options):
        start = {**options, "language": self.words.language, "pace": pace}
        await self.command(self.host, "start", **start)
        self.lobby = await self.spectator.sees(
            lambda message: self.words("button-join") in message.buttons, where=self.channel
        )
        for user in self.humans[1:]:
            await self._edits(self.lobby, user.click(self.lobby, self.words("button-join")))
        if ai:
            chosen = {"brain": brain} if brain else {}
            await self._edits(self.lobby, self.command(self.host, "ai add", count=ai, **chosen))

    async def house_rule(self, old, new):
        screen = await self.press(self.host, self.lobby, self.words("button-rules"), keep=False)
        screen = await self.press(self.host, screen, old)
        await self._edits(self.lobby, self.press(self.host, screen, new))

    async def start(self):
        self.recorder.keep(self.lobby)
        await self._edits(self.lobby, self.host.click(self.lobby, self.words("button-start")))
        self.recorder.answered(self.host, [self.lobby])
        for user in self.humans:
            self.cards[user] = (await user.sees("🎭", where=user.dms)).text
            self.labels[user] = re.search(r"\*\*(.+?)\*\*", self.cards[user])[1]
        self.humans.sort(key=self.seat)

    # What the humans know

    def seat(self, user):
        return _number(self.labels[user])

    def having(self, role):
        """The humans whose card names this role."""
        return [user for user in self.humans if f"**{self.words.role(role)}**" in self.cards[user]]

    def pack_of(self, user):
        line = re.search(r"^🐺 .*?\*\*(.+?)\*\*", self.cards[user], re.MULTILINE)
        return _seats_in(line[1]) if line else []

    def suspect_of(self, user, seats=None):
        """A seat that a human sticks with while it is on offer. AI seats first, so that humans last."""
        seats = [s for s in seats or self.living if s not in (self.seat(user), *self.pack_of(user))] or seats
        if self._suspects.get(user) not in seats:
            machines = [seat for seat in seats if seat not in map(self.seat, self.humans)]
            self._suspects[user] = self._dice.choice(machines or seats)
        return self._suspects[user]

    async def status(self):
        return (await self.spectator.command(self.channel, f"{self.game} status")).text

    async def clock_runs(self):
        """A stage's clock starts when the bot has stored that its message arrived."""
        while "⏱️" not in await self.status():
            pass

    # Acting

    async def command(self, user, name, **options):
        reply = await user.command(self.channel, f"{self.game} {name}", **options)
        self.recorder.answered(user, reply.messages)

    async def press(self, user, message, label, keep=None):
        """Use a button or a menu that answers privately, and return the answer."""
        if message.channel is user.dms if keep is None else keep:
            self.recorder.keep(message)
        reply = await (user.click if label in message.buttons else user.select)(message, label)
        await reply.answered()
        self.recorder.answered(user, reply.messages)
        return reply.message

    async def _edits(self, message, action):
        versions = len(message.versions)
        await action
        await self.spectator.sees(lambda seen: seen is message and len(seen.versions) > versions)

    async def play(self):
        """From the deal to the closing message."""
        await self.start()
        seen = set()
        async for message in self.spectator.watch(where=self.channel, after=self.lobby, timeout=60):
            if END.search(message.text):
                self.end = message
                return
            if not message.ephemeral and message.id not in seen and (step := self._step_for(message)):
                seen.add(message.id)
                rows = re.findall("^[🙂🤖] .*", await self.status(), re.MULTILINE)
                self.living = sorted(_seats_in(" ".join(rows)))
                self.called[message] = [user for user in self.humans if self.seat(user) in self.living]
                await step(message, [user for user in self.humans if user in message.pings])

    def _step_for(self, message):
        words, buttons = self.words, message.buttons
        if words("button-after-watch") in buttons:
            return self.watch_on
        if not message.pings:
            return self.night if "🌙" in message.text and buttons == [words("button-seat")] else None
        if words("choice-talk-done") in buttons:
            return self.discuss
        if words("choice-turn-done") in buttons:
            return self.take_turn
        if words("choice-exile-pass") in message.options:
            return self.vote
        return self.answer

    async def watch_on(self, message, called):
        await self.host.click(message, self.words("button-after-watch"))

    async def night(self, message, called):
        awake, last_post = self.called[message], self.channel.messages[-1]
        wolves = [user for user in awake if self.pack_of(user)]
        victim = self.victim(wolves[0]) if wolves else None
        prompts = {}
        for user in awake:
            prompts[user] = prompt = await user.sees(self._is_night_prompt, where=user.dms)
            later = [self.seat(other) for other in awake if other not in prompts]
            for partner in set(self.pack_of(user)) & set(self.living) - set(later):
                await user.sees(rf"(?m)^🐺 \**{partner}\D", where=user.dms, after=prompt)
            seat = (
                victim if user in wolves else self.night_pick(user, list(map(_number, prompt.options[:-1])))
            )
            await self.press(user, prompt, _option_for(seat, prompt))

        def asked_again_or_over(seen):
            return self._is_night_prompt(seen) or (seen in self.channel.messages and seen.id > last_post.id)

        for user in cycle(wolves):
            prompt = await user.sees(asked_again_or_over)
            if prompt.channel is self.channel:
                break
            await self.press(user, prompt, _option_for(victim, prompt))

    def _is_night_prompt(self, message):
        timed = (self.words("werewolf-choice-potion-pass"), self.words("werewolf-choice-shot-pass"))
        return not message.channel.guild and message.options and message.options[-1] not in timed

    async def discuss(self, message, called):
        for user in called:
            await self.speak(user, message)
        for user in called[: len(called) // 2 + 1]:
            await self.press(user, message, self.words("choice-talk-done"))

    async def take_turn(self, message, called):
        await self.speak(called[0], message)
        await called[0].click(message, self.words("choice-turn-done"))

    async def speak(self, user, message):
        if line := self.line(user, message):
            await user.say(self.channel, line)

    async def vote(self, message, called):
        if rows := BALLOT_ROW.findall(message.text):
            await self.spectator.sees(lambda seen: seen is message and len(seen.reactions) > len(rows))
        # The edit that says that the AI seats have voted must not be taken for a vote's.
        await self.spectator.sees(lambda seen: seen is message and not re.search("-# 🤖 .*…", seen.text))
        for user in called:
            seat = self.ballot_pick(user, list(map(_number, message.options[:-1])), message)
            label = self.votes.setdefault(message, {})[user] = _option_for(seat, message)
            await self._edits(message, self.cast(user, message, label))

    async def cast(self, user, message, label):
        if emoji := {row: emoji for emoji, row in BALLOT_ROW.findall(message.text)}:
            await user.react(message, emoji.get(label, "🚫"))
        else:
            await self.press(user, message, label)

    async def answer(self, message, called):
        for user in called:
            await self.press(user, message, self.choice(user, message))

    # Decisions

    def victim(self, wolf):
        return self.suspect_of(wolf)

    def night_pick(self, user, seats):
        self._suspects.pop(user, None)
        return self.suspect_of(user, seats)

    def line(self, user, message):
        suspect = self.suspect_of(user)
        if self.words.language == "en":
            suspect = re.search(rf"\b{suspect} (\w+)", self.seating)[1]
        return next(self._lines).format(suspect)

    def ballot_pick(self, user, seats, message):
        return self.suspect_of(user, seats)

    def choice(self, user, message):
        """Stay out of the election, speak downwards, tear up the badge."""
        return (message.options or choices_among(message.buttons, self.words))[-1]

    # Afterwards

    @property
    def seating(self):
        begun = (m.text for m in self.channel.messages if m.id > self.lobby.id and "👥" in m.text)
        return re.search("^👥 .*", next(begun), re.MULTILINE)[0]

    @property
    def posts(self):
        """The moderator's own messages, from the deal on. The status message only repeats things."""
        bot = self.channel.discord.bot
        return [
            m for m in self.channel.messages if m.author is bot and m.id > self.lobby.id and not is_status(m)
        ]

    def transcript(self, user):
        return self.recorder.transcript(user)


def _seats_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def _number(label):
    return _seats_in(label)[0]


def _option_for(seat, message):
    """With no seat, the last option, which is to pass."""
    return next(o for o in message.options if _seats_in(o) == [seat]) if seat else message.options[-1]
