"""The real process is killed, stopped and cut off, and its games go on."""

import sqlite3
import sys
from contextlib import closing

from tests.e2e.audit import FAILURES, audit, replaced
from tests.e2e.chaos import chaos
from tests.e2e.mishaps import at_the_ballot, emoji_for, is_ballot, is_lobby, sees_votes
from tests.e2e.players import running
from tests.e2e.venue import EN, Venue, showing
from tests.standins.discord.messages import Message


def heard(venue):
    return [text for (text,) in venue.stored("SELECT text FROM texts ORDER BY seq")]


async def test_what_happens_while_the_bot_is_dead_is_caught_up_on(tmp_path):
    async with running(tmp_path, time_scale=0.05, patience=60) as (discord, bot, _, _):
        venue, deleted, kicked, unsent = (Venue(discord, bot) for _ in range(4))
        users = venue.people(6)
        party, ballot = await at_the_ballot(venue, users=users, board="2 wolves, 4 villagers")
        first, second, third, fourth = users[:4]
        one, two = emoji_for(party, first), emoji_for(party, second)
        await first.react(ballot, two)
        await second.react(ballot, one)
        await first.say(venue.channel, "before")
        await sees_votes(first, ballot, {two: ["Mara"], one: ["Tom"]})
        other_party, lost_ballot = await at_the_ballot(deleted)
        outcast = (await kicked.party()).users[0]
        venue.guild.member(outcast)
        # A game whose first message has reached Discord, unknown to the bot, and whose cards have not.
        lobby = await unsent.lobby([unsent.admin], players=6)
        await unsent.admin.say(unsent.channel, "in the lobby")
        discord.nonce_seconds = 600
        slow = discord.fault("delay", body="begins", after=True, seconds=600)
        slower = discord.fault(503, body="Your role", times=1000)
        await unsent.admin.click(lobby, EN("button-fill"))
        await slow.struck(timeout=60)

        await bot.kill()
        slower.stop()
        await first.unreact(ballot, two)
        await third.react(ballot, one, burst=True)
        await fourth.react(ballot, one)
        await fourth.react(ballot, two)
        await second.say(venue.channel, "while you were away")
        await venue.admin.say(venue.channel, "a spectator")
        wolf, partner = party.holding("werewolf")
        await wolf.dm("between us")
        lost_ballot.delete()
        kicked.guild.kick_bot()
        await bot.restart()
        await second.say(venue.channel, "welcome back")

        await sees_votes(
            first, ballot, {one: [u.name for u in sorted(users[1:3], key=party.seats.get)], "🚫": ["Ravi"]}
        )
        await partner.sees("between us", where=partner.dms)
        await other_party.users[0].sees(is_ballot, after=lost_ballot)
        await outcast.sees(showing(EN("stopped-gone")), where=outcast.dms)
        await unsent.admin.sees("Your role", where=unsent.admin.dms)
        await first.command(venue.channel, "werewolf pause")
        assert sum("begins" in message.text for message in unsent.channel.messages) == 1
        ours = {"before", "while you were away", "a spectator", "between us", "welcome back", "in the lobby"}
        stored = [line for line in heard(venue) if line in ours]
        # A DM has no place in the channel's order.
        stored.remove("between us")
        assert stored == ["before", "while you were away", "welcome back"]


async def test_a_message_older_than_its_nonce_is_looked_for_before_it_is_sent_again(tmp_path):
    async with running(tmp_path, time_scale=0.05, patience=60) as (discord, bot, _, _):
        arrived, lost = Venue(discord, bot), Venue(discord, bot)
        for venue in (arrived, lost):
            user = (await venue.party()).users[0]
            await user.command(venue.channel, "werewolf extend")
            await user.sees("added time")
            path = f"/channels/{venue.channel.id}/messages$"
            hang = discord.fault("delay", path=path, body="Paused", after=venue is arrived, seconds=600)
            await user.command(venue.channel, "werewolf pause")
            await hang.struck(timeout=60)
        assert await bot.terminate(timeout=10) == (1 if sys.platform == "win32" else 0)
        discord.nonce_seconds = 0
        with closing(sqlite3.connect(bot.database)) as database, database:
            database.execute("UPDATE outbox SET letter = json_set(letter, '$.written', 1)")
        await bot.restart()
        for venue in (arrived, lost):
            await venue.admin.command(venue.channel, "werewolf resume")
            await venue.admin.sees("goes on\\.", where=venue.channel)
            assert sum("Paused" in message.text for message in venue.channel.messages) == 1


async def test_a_lobby_that_is_deleted_before_a_restart_confirms_it_is_put_back_and_is_no_repeat(tmp_path):
    async with running(tmp_path, patience=60) as (discord, bot, _, _):
        venue = Venue(discord, bot)
        discord.fault("delay", path=f"/channels/{venue.channel.id}/messages$", after=True, seconds=600)
        lobby = await venue.lobby([venue.admin])
        await bot.kill()
        lobby.delete()
        assert replaced(discord) == set()
        await bot.restart()
        again = await venue.admin.sees(is_lobby, after=lobby)
        assert again.text == lobby.text
        assert replaced(discord) == {lobby}


async def test_a_short_chaos_run_is_sound_and_each_of_its_checks_can_fail(tmp_path):
    run = await chaos(tmp_path, 4, seed=1, mishaps=("kill", "drop", "kill"), requests_apart=50)
    counts = await audit(run)
    assert run.errors == []
    assert run.mishaps["kill"]
    assert {name: counts[name] for name in FAILURES} == dict.fromkeys(FAILURES, 0)
    assert all(counts[name] for name in ("messages", "actions confirmed", "lines", "secrets kept"))

    game = max(run.games, key=lambda game: len(game.humans[0].said))
    human, other = game.humans[:2]
    card = human.user.dms.messages[0]
    Message(other.user.dms, card.author, {"content": card.versions[0]})
    Message(human.user.dms, card.author, {"content": card.versions[0]})
    del other.user.feed.timeline[other.user.dms.messages[0].id]
    human.votes[999] = 1
    human.said.append("never heard")
    with closing(sqlite3.connect(run.bot.database)) as database, database:
        database.execute("INSERT INTO actions SELECT game, seq + 9999, action FROM actions")
        database.execute("UPDATE texts SET text = ? WHERE written", human.said[:1])
        spoiled = next(other for other in run.games if other is not game)
        database.execute("UPDATE games SET status = 'stopped' WHERE channel = ?", (spoiled.channel.id,))
    counts = await audit(run)
    assert [name for name in FAILURES if not counts[name]] == ["tracebacks"]
