"""A server on the Discord stand-in, and a table of humans that a test leads through a game step by step.

No AI plays at such a table, so a test holds whatever the deal and however the AI changes.
"""

import re
import sqlite3
from contextlib import closing

from nightcaller.narration.words import Words
from tests.e2e.players import SHORT_WAITS, open_lobby

EN, ZH = Words("en"), Words("zh")
NAMES = ("Mara", "Tom", "Ida", "Ravi", "Wen", "Olga", "Piet", "Yusuf")
SMALL_BOARD = "1 wolf, seer, 3 villagers"
_ROLES = ("werewolf", "villager", "seer", "witch", "hunter", "guard")


def refusal(code, words=EN, **details):
    return words(f"refusal-{code}", **details)


def showing(text):
    return lambda message: text in message.text


def offering(button):
    return lambda message: button in message.buttons and not message.ephemeral


class Venue:
    def __init__(self, discord, bot, **guild):
        self.discord, self.bot = discord, bot
        self.guild = discord.guild(**guild)
        self.channel = self.guild.channel()
        self.admin = self.guild.member("Ada", admin=True)

    def people(self, number, names=NAMES, **options):
        return [self.guild.member(name, **options) for name in names[:number]]

    async def lobby(self, users, game="werewolf", where=None, **start):
        return await open_lobby(where or self.channel, users, game, **start)

    async def party(self, users=None, board=SMALL_BOARD, where=None, language="en", pace=SHORT_WAITS):
        """A game of Werewolf that has just been dealt. The first user is its host."""
        users, channel = users or self.people(5), where or self.channel
        lobby = await open_lobby(channel, users, language=language, pace=pace, board=board)
        await users[0].click(lobby, Words(language)("button-start"))
        party = Party(channel, users, Words(language), lobby)
        await party.read_cards()
        return party

    def stored(self, query, *parameters):
        with closing(sqlite3.connect(self.bot.database)) as database:
            return database.execute(query, parameters).fetchall()


class Party:
    def __init__(self, channel, users, words, lobby):
        self.channel, self.users, self.words = channel, users, words
        self.living = list(users)
        self.roles, self.seats = {}, {}
        self.latest = lobby
        """The last stage that the party has reached."""

    async def read_cards(self):
        await self.reach(offering(self.words("button-seat")))
        for user in self.users:
            card = (await user.command(self.channel, "werewolf role")).text
            does = {role: [words(f"role-{role}-does") for words in (EN, ZH)] for role in _ROLES}
            self.roles[user] = next(role for role in _ROLES if any(text in card for text in does[role]))
            self.seats[user] = int(re.search(r"\*\*(\d+)", card)[1])

    def holding(self, role):
        return [user for user in self.living if self.roles[user] == role]

    def label(self, user):
        return self.words("seat", number=self.seats[user], name=user.name)

    def option_for(self, message, user):
        return next(o for o in message.options if re.search(rf"\b{self.seats[user]}[ 号]", o))

    async def reach(self, wanted):
        self.latest = await self.living[0].sees(wanted, where=self.channel, after=self.latest)
        return self.latest

    async def screen(self, user):
        """What My seat shows, pressed under the latest stage."""
        return (await user.click(self.latest, self.words("button-seat"))).message

    async def night(self, victim=None):
        """Everyone answers under My seat: the wolves attack the victim, and the others pass."""
        for user in self.living:
            screen = await self.screen(user)
            attacks = victim and self.roles[user] == "werewolf"
            await user.select(screen, self.option_for(screen, victim) if attacks else screen.options[-1])
        if victim:
            self.living.remove(victim)

    async def turn(self):
        """Wait for the next speaking turn, and return whose it is."""
        turn = await self.reach(offering(self.words("choice-turn-done")))
        return next(user for user in self.users if user in turn.pings)

    async def end_turn(self):
        speaker = await self.turn()
        await speaker.click(self.latest, self.words("choice-turn-done"))

    async def discussion(self):
        return await self.reach(offering(self.words("choice-talk-done")))

    async def first_day(self, victim=None):
        await self.night(victim)
        if victim:
            await self.end_turn()
        return await self.discussion()

    async def ballot(self):
        """End the discussion that has been reached."""
        for user in self.living[: len(self.living) // 2 + 1]:
            await user.click(self.latest, self.words("choice-talk-done"))
        return await self.reach(lambda message: message.options and not message.ephemeral)

    async def exile(self, target):
        ballot = await self.ballot()
        for user in self.living:
            await user.select(ballot, self.option_for(ballot, target))
        self.living.remove(target)

    async def village_wins(self):
        """From a discussion with one wolf left, to the closing message."""
        await self.exile(*self.holding("werewolf"))
        return await self.reach(offering(self.words("button-rematch")))
