"""Whole games of Werewolf through the real bot process, from the start command to the reveal."""

import asyncio
import json
import re
import time

import pytest

from nightcaller.narration.words import Worded
from tests.e2e.director import PACE, TIME_SCALE, Director, studio
from tests.e2e.fair_pictures import assert_picture_checks_can_fail
from tests.e2e.fair_play import assert_fair, assert_votes_counted, revealed, tally_after
from tests.e2e.recording import assert_as_recorded
from tests.standins.llm import MARKS, Llm

TABLES = {
    "classic-6": ("en", ["Mara", "Tom"], 4, 2),
    "standard-9": ("zh", ["小雨", "阿杰"], 7, 5),
}
"""Each board's language, humans, AI seats and seed."""
TWELVE = ["Mara", "Tom", "Ana", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana", "Ivo", "Jade"]


async def seated(channel, board, brain=None, kind=Director):
    language, names, ai, _ = TABLES[board]
    director = kind(channel, names, language)
    await director.open(board=board, ai=ai, brain=brain)
    return director


def ai_lines(director):
    return [message for message in director.channel.messages if message.webhook_id]


def assert_played_out(director, seats):
    assert len(revealed(director)) == seats
    assert re.search(r"^(🏆|🤝) \*\*", "\n".join(post.text for post in director.posts), re.MULTILINE)
    assert_votes_counted(director)
    assert_fair(director)


@pytest.mark.parametrize("board", TABLES)
async def test_two_humans_play_with_ai_seats(tmp_path, board):
    async with studio(tmp_path, TABLES[board][3]) as (_, channel):
        director = await seated(channel, board)
        await director.play()

    assert_played_out(director, int(board[-1]))
    assert all(ballot.reactions for ballot in director.votes)
    assert len({line.author.name for line in ai_lines(director)}) >= 2
    assert all("✅" in user.transcript(user.dms) for user in director.humans)
    assert_as_recorded(board, director.transcript(director.host))
    if board == "classic-6":
        assert_picture_checks_can_fail(director, revealed(director))


@pytest.mark.parametrize("board", TABLES)
async def test_a_model_words_the_speeches_of_hybrid_seats(tmp_path, board):
    async with Llm() as llm, studio(tmp_path, TABLES[board][3], llm.env) as (_, channel):
        director = await seated(channel, board, "hybrid")
        warning = director.words("lobby-provider", provider="", seated=True)[:12]
        assert warning in director.lobby.text
        await director.play()

    assert_played_out(director, int(board[-1]))
    mark = MARKS[director.words.language]
    assert any(mark in line.text for line in ai_lines(director))
    sent = json.dumps([(call.headers, call.body) for call in llm.calls], ensure_ascii=False)
    assert director.host.name in sent
    discord = channel.discord
    for snowflake in (*discord.users, *discord.channels, *discord.messages, channel.guild.id):
        assert str(snowflake) not in sent
    assert not re.search(r"\d{17,20}", sent)


class Crashes(Director):
    """Kills the bot on the first night, and between the two humans' first votes."""

    bot = None

    async def night(self, message, called):
        if len(self.called) == 1:
            await self.bot.restart()
            screen = await self.press(self.host, message, self.words("button-seat"))
            assert self.cards[self.host].splitlines()[0] in screen.text
        await super().night(message, called)

    async def cast(self, user, message, label):
        if len(self.votes) == 1 and len(self.votes[message]) == 2:
            await self.bot.restart()
            assert label in (await self.press(user, message, label)).text
        else:
            await super().cast(user, message, label)


async def test_a_game_outlives_a_kill_at_night_and_one_in_mid_vote(tmp_path):
    async with studio(tmp_path, TABLES["classic-6"][3]) as (bot, channel):
        director = await seated(channel, "classic-6", kind=Crashes)
        director.bot = bot
        await director.play()

    assert channel.discord.gateway.identifies == 3
    assert_played_out(director, 6)
    assert sum("**Night 1.**" in post.text for post in director.posts) == 1
    for user in director.humans:
        assert sum("🎭" in m.text for m in user.messages if m.channel is user.dms) == 1


class SheriffGame(Director):
    """A wolf claims seer and ties the election. The seer wins it and dies; the wolf explodes."""

    async def start(self):
        await super().start()
        [self.seer], [self.heir] = self.having("seer"), self.having("hunter")
        self.wolves, self.villagers = self.having("werewolf"), self.having("villager")
        self.liar = self.wolves[-1]
        first, second, third, fourth = map(self.seat, self.villagers)
        self.victims, self.exiles = [first, self.seat(self.seer), third], [second, fourth]
        self.scripts = {
            self.seer: [
                f"I'm the seer. I checked {self.liar.name}: wolf.",
                f"Badge to me please. {self.liar.name} is lying.",
                f"You all heard my check. Vote {self.liar.name}.",
            ],
            self.liar: [
                f"I'm the real seer, and {self.villagers[1].name} is a wolf.",
                "Same story as before. One of us is lying and it isn't me.",
                f"Vote {self.villagers[1].name}. If I'm wrong, vote me tomorrow.",
            ],
            self.villagers[1]: ["Just a villager, but I'd use the badge well.", "I'm a villager, honestly."],
        }

    async def night(self, message, called):
        if len(self.called) == 1:
            await self.wolves[0].sees(self._is_night_prompt)
            await self.wolves[0].dm(f"{self.liar.name}, you claim seer tomorrow")
            await self.liar.sees("you claim seer", where=self.liar.dms)
            await self.liar.dm("on it")
            await self.wolves[0].sees("on it", where=self.wolves[0].dms)
        await super().night(message, called)

    def victim(self, wolf):
        return self.victims.pop(0)

    def night_pick(self, user, seats):
        liar = self.seat(self.liar)
        return liar if user is self.seer and len(self.called) == 1 else super().night_pick(user, seats)

    def choice(self, user, message):
        if self.words("werewolf-choice-stand") in message.buttons and user in self.scripts:
            return self.words("werewolf-choice-stand")
        return self.labels[self.heir] if message.options else super().choice(user, message)

    def line(self, user, message):
        if "🕯️" in message.text.rpartition("\n\n")[2]:
            return "Sleep well." if user is self.liar else "I was only a villager. Good luck."
        script = self.scripts.get(user)
        return script.pop(0) if script else super().line(user, message)

    def suspect_of(self, user, seats=None):
        accused = self.seat(self.liar) if user is self.villagers[1] else self.exiles[0]
        offered = accused in (seats or self.living) and accused != self.seat(user)
        return accused if offered else super().suspect_of(user, seats)

    async def take_turn(self, message, called):
        if called != [self.liar] or self.seat(self.seer) in self.living or "🕯️" in message.text:
            await super().take_turn(message, called)
            return
        await self.clock_runs()
        screen = await self.press(self.liar, message, self.words("button-seat"))
        await self.press(self.liar, screen, self.words("werewolf-choice-explode", target=None))

    def ballot_pick(self, user, seats, message):
        if "🗳️" in message.text:
            return self.seat(self.liar) if user is self.seer else self.suspect_of(user, seats)
        if user in (*self.wolves, self.villagers[2]):
            return self.seat(self.liar)
        return self.seat(self.villagers[1] if user is self.villagers[0] and len(seats) == 3 else self.seer)

    async def vote(self, message, called):
        await super().vote(message, called)
        if "🗳️" in message.text:
            self.exiles.append(self.exiles.pop(0))


async def test_twelve_humans_have_a_sheriff_runoff_a_badge_hand_over_and_an_explosion(tmp_path):
    async with studio(tmp_path, seed=1) as (_, channel):
        director = SheriffGame(channel, TWELVE)
        await director.open(board="standard-12")
        await director.house_rule("Ballot: secret", "Ballot: reactions")
        await director.play()

    assert_played_out(director, 12)
    seer, liar, heir = (director.labels[user] for user in (director.seer, director.liar, director.heir))
    told = [
        r"⚖️ A tie between",
        r"⭐ \*\*Runoff\.\*\*",
        rf"\*\*{seer}\*\* is sheriff",
        r"\.5 votes\)",
        rf"{seer} passes the badge to \*\*{heir}\*\*",
        rf"\*\*{liar}\*\* is a wolf, and explodes",
        r"\*\*Night 3\.\*\*",
        "The wolves win",
    ]
    assert re.search(".*".join(told), "\n".join(post.text for post in director.posts), re.DOTALL)
    explode = director.words("werewolf-choice-explode", target=None)
    assert not any(explode in (*post.buttons, *post.options) for post in director.posts)
    assert_as_recorded("standard-12-sheriff", director.transcript(director.liar))


async def test_secret_ballots_show_no_vote_until_they_close(tmp_path):
    async with studio(tmp_path, seed=6) as (_, channel):
        director = Director(channel, ["小雨", "阿杰", "老周"], "zh")
        await director.open(board="standard-12", ai=9)
        await director.play()

    assert_played_out(director, 12)
    for ballot, votes in director.votes.items():
        assert not ballot.reactions
        # The last edit may only take the deadline off.
        versions = dict.fromkeys(version.partition("\n-# ⏱️")[0] for version in ballot.versions)
        first, *later = (set(version.splitlines()) for version in versions)
        ai_voted, ai_voters = later.pop(0), len(tally_after(director, ballot)) - len(votes)
        assert ai_voted - first == {director.words("ballot-ai-voted", count=ai_voters)}
        for count, lines in enumerate(later, 1):
            voters = director.words.join(director.labels[user] for user in list(votes)[:count])
            assert lines - ai_voted == {director.words("ballot-voted", voters=Worded(voters))}
    assert_as_recorded("standard-12-secret", director.transcript(director.host))


SHOT_SECONDS = 5
ROLES = ("werewolf", "hunter", "villager")


class QuietDeath(Director):
    """The wolf attacks one given seat, and is voted out."""

    doomed = None

    async def start(self):
        if not self.cards:
            await super().start()

    def victim(self, wolf):
        return self.doomed

    def suspect_of(self, user, seats=None):
        return self.wolf

    def line(self, user, message):
        return "no idea"

    def night_pick(self, user, seats):
        return self.doomed if user in self.having("werewolf") else None

    async def night(self, message, called):
        began = time.monotonic()
        await super().night(message, called)
        [victim] = [user for user in self.humans if self.seat(user) == self.doomed]
        if victim in self.having("hunter"):
            prompt = await victim.sees("🔫", where=victim.dms)
            assert "✅" in (await self.press(victim, prompt, "Hold your fire")).text
        await self.spectator.sees("your last words", where=self.channel)
        self.pause = time.monotonic() - began

    def by_seat(self, user):
        """The transcript from the deal to the verdict, with seats in place of the shuffled names."""
        text = (
            self.transcript(user).partition("**Werewolf begins.**")[2].partition("🏆 **The village wins")[0]
        )
        for human in self.humans:
            text = re.sub(rf"\b{human.name}\b", f"Seat{self.seat(human)}", text)
        return text


async def test_a_bystander_cannot_tell_a_villagers_death_from_that_of_a_hunter_who_holds_fire(tmp_path):
    async with studio(tmp_path, seed=1) as (_, channel):
        games = []
        for guild in (channel.guild, channel.discord.guild()):
            games.append(QuietDeath(guild.channel("table"), TWELVE[:5]))
            await games[-1].open(
                board="wolf, hunter, 3 villagers", pace=f"{PACE} shot={SHOT_SECONDS / TIME_SCALE:.0f}"
            )
            await games[-1].start()
        seats = [{role: list(map(game.seat, game.having(role))) for role in ROLES} for game in games]
        [wolf], [doomed] = seats[0]["werewolf"], seats[0]["hunter"]
        assert seats[1]["werewolf"] == [wolf] and doomed in seats[1]["villager"], "the seed must deal this"
        for game in games:
            game.wolf, game.doomed = wolf, doomed
        await asyncio.gather(*(game.play() for game in games))

    bystander = min(set(seats[0]["villager"]) & set(seats[1]["villager"]))
    hunter_died, villager_died = (game.by_seat(game.humans[bystander - 1]) for game in games)
    assert f"Last night, **{doomed} Seat{doomed}** died" in hunter_died and "is exiled" in hunter_died
    assert hunter_died == villager_died
    for game in games:
        assert game.pause >= SHOT_SECONDS
        assert_fair(game)
