"""Whole games of Who is the Undercover through the real bot process, with humans and AI seats."""

import asyncio
import re

from tests.e2e.director import Director, studio
from tests.e2e.fair_play import assert_fair, assert_votes_counted, revealed
from tests.e2e.recording import assert_as_recorded

CLUES = {
    "en": [
        f"{who} {what}"
        for what in ("has an opinion on it", "would know it at once", "could do without it")
        for who in ("My sister", "Nearly everyone", "A child", "My neighbour", "A tourist")
    ],
    "zh": [
        f"{who}{what}"
        for what in ("肯定知道", "前两天还提过", "不太喜欢")
        for who in ("我妈", "小朋友", "我同事", "年轻人", "我室友")
    ],
}
"""Vague enough to suit whichever words the seed draws."""
NOTICED_DOWNTIME_SECONDS = 6


class Clues(Director):
    def __init__(self, channel, names, language):
        super().__init__(channel, names, language, "undercover")
        self.unused, self.given = list(CLUES[language]), []

    def word_of(self, user):
        return re.findall(r"\*\*(.+?)\*\*", self.cards[user])[1]

    async def write(self, user, message, text):
        form = (await user.click(message, message.buttons[0])).modal
        return await user.submit(form, text)

    async def answer(self, message, called):
        self.given.append((self.labels[called[0]], self.unused.pop(0)))
        await self.write(called[0], message, self.given[-1][1])

    def assert_played_out(self, seats):
        assert len(revealed(self)) == seats
        said = "\n".join(post.text for post in self.posts)
        for label, clue in self.given:
            assert re.search(rf"^🗨️ \*\*{label}\*\*.+{clue}$", said, re.MULTILINE)
        assert len(set(re.findall(r"^🗨️ \*\*(.+?)\*\*", said, re.MULTILINE))) == seats
        last_board = said.rpartition("📋")[2].partition("🗳️")[0]
        assert all(clue in last_board for _, clue in self.given[:2])
        assert_votes_counted(self)
        assert_fair(self)


class Newcomer(Clues):
    """The host first types a clue into the channel, then puts her own word in the form."""

    async def answer(self, message, called):
        if called == [self.host] and self.labels[self.host] not in dict(self.given):
            await self.host.say(self.channel, self.unused[0])
            message = await self.host.sees("✍️", where=self.channel)
            await self.host.say(self.channel, "oh, right")
            refusal = await self.write(self.host, message, f"Everyone knows a {self.word_of(self.host)}")
            assert (await refusal.answered()).ephemeral and "contains your word" in refusal.text
            self.recorder.answered(self.host, refusal.messages)
        await super().answer(message, called)


async def test_a_newcomer_is_shown_how_to_give_a_clue(tmp_path):
    async with studio(tmp_path, seed=3) as (_, channel):
        director = Newcomer(channel, ["Mara", "Tom"], "en")
        await director.open(players=6, ai=4)
        await director.play()

    director.assert_played_out(6)
    assert sum("✍️" in post.text for post in director.posts) == 1
    assert_as_recorded("undercover", director.transcript(director.host))


class BlankHunt(Clues):
    """One vote for the AI seat ties with whichever vote it casts. Later the blank goes, and guesses wrong."""

    def suspect_of(self, user, seats=None):
        [blank] = self.having("blank")
        words = [self.word_of(human) for human in self.humans]
        [odd] = [h for h in self.humans if h is not blank and words.count(self.word_of(h)) == 1]
        wanted = [self.seat(human) for human in (blank, odd) if human is not user]
        offered = (seat for seat in wanted if seat in (seats or self.living))
        return next(offered, None) or super().suspect_of(user, seats)

    def ballot_pick(self, user, seats, message):
        if any(ballot is not message for ballot in self.votes):
            return self.suspect_of(user, seats)
        [machine] = set(seats) - set(map(self.seat, self.humans))
        return machine if user is self.host else None

    async def answer(self, message, called):
        if self.words("undercover-choice-guess-write") in message.buttons:
            await self.write(called[0], message, "天知道")
        else:
            await super().answer(message, called)


async def test_a_game_with_a_blank_and_a_runoff(tmp_path):
    async with studio(tmp_path, seed=3) as (_, channel):
        director = BlankHunt(channel, ["小雨", "阿杰", "老周", "圆圆", "大鹏"], "zh")
        await director.open(players=6, ai=1)
        await director.house_rule("白板：关", "白板：开")
        await director.play()

    director.assert_played_out(6)
    assert director.having("blank") == [director.host]
    said = "\n".join(post.text for post in director.posts)
    assert re.search(r"平票，上 PK 台.*\*\*PK 投票.*\*\*PK 票型", said, re.DOTALL)
    assert f"{director.labels[director.host]} 猜 **天知道**：没猜中" in said
    assert_as_recorded("undercover-blank-runoff", director.transcript(director.host))


class Crash(Clues):
    """The bot is killed while the second human to speak has the form open."""

    bot = None

    async def write(self, user, message, text):
        if len(self.given) != 2:
            return await super().write(user, message, text)
        await self.clock_runs()
        form = (await user.click(message, message.buttons[0])).modal
        await self.bot.kill()
        # The bot mentions only a downtime that players notice, and a restart may or may not take that long.
        await asyncio.sleep(NOTICED_DOWNTIME_SECONDS)
        await self.bot.start()
        await user.sees("🔌", where=self.channel)
        return await user.submit(form, text)


async def test_a_game_outlives_a_kill_in_mid_round(tmp_path):
    async with studio(tmp_path, seed=10) as (bot, channel):
        director = Crash(channel, ["Mara", "Tom"], "en")
        director.bot = bot
        await director.open(players=6, ai=4)
        await director.play()

    assert channel.discord.gateway.identifies == 2
    director.assert_played_out(6)
    interrupted = next(user for user in director.humans if director.labels[user] == director.given[1][0])
    assert_as_recorded("undercover-killed", director.transcript(interrupted))
