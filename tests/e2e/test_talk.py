"""Replies and edits, as Discord sends them."""

import json

from tests.e2e.mishaps import eventually
from tests.e2e.players import PATIENT, running
from tests.e2e.venue import EN, Venue, offering


class Game:
    """One person and AI seats, in a server of their own."""

    def __init__(self, discord, bot, *permissions):
        self.venue = Venue(discord, bot)
        self.venue.guild.grant(*permissions)
        [self.user] = self.venue.people(1)

    async def first_ai_line(self):
        pace = f"{PATIENT} night=1 witch=1 opening=1 typing=1"
        lobby = await self.venue.lobby([self.user], board="standard-9", pace=pace)
        await self.user.click(lobby, EN("button-fill"))
        day = await self.user.sees(offering(EN("choice-talk-done")))
        return await self.user.sees(lambda message: "🤖" in speaker_of(message), after=day)

    def understood(self, key):
        rows = self.venue.stored(
            "SELECT data FROM events WHERE kind = 'understood' AND game IN "
            "(SELECT id FROM games WHERE channel = ?)",
            self.venue.channel.id,
        )
        return [line for line in (json.loads(data) for (data,) in rows) if line.get(key)]

    def replies(self):
        lines = [said for said in self.understood("answerers") if said["reading"]["follows"]]
        return [said for said in lines if said["reading"]["acts"][0][:3] == ["ask_fact", [], "wolves"]]


def speaker_of(message):
    return message.author.name if message.webhook_id else message.text.partition("\n")[0].partition(":")[0]


async def test_a_reply_reaches_its_ai_seat_across_downtime_and_an_edit_is_heard(tmp_path):
    async with running(tmp_path) as (discord, bot, _, _):
        games = [Game(discord, bot, "manage_webhooks"), Game(discord, bot)]
        lines = {game: await game.first_ai_line() for game in games}
        assert [bool(line.webhook_id) for line in lines.values()] == [True, False]
        # A line can be replied to once the bot has learnt its message's id, which it does on delivery.
        await eventually(lambda: not games[0].venue.stored("SELECT 1 FROM outbox"))
        await bot.terminate()
        for game, line in lines.items():
            await game.user.say(game.venue.channel, "how many wolves are there?", reply_to=line)
        await bot.start()
        for game, line in lines.items():
            await eventually(lambda game=game: game.replies() and game.understood("answers"))
            [question] = game.replies()
            assert [f"{seat} " in speaker_of(line) for seat in question["answerers"]] == [True]

        user, channel = games[0].user, games[0].venue.channel
        claim = await user.say(channel, "I am the witch")
        claim.unfurl("https://example.com")
        await user.edit(claim, "I am the hunter")
        notice = await user.sees("has edited a line, and withdraws", after=claim)
        assert "witch" in notice.text.lower()
