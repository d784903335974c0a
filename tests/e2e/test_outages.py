"""Discord stops telling the bot things, without saying so."""

import asyncio
import sqlite3
from contextlib import closing

from tests.e2e.mishaps import ABSTAIN, at_the_ballot, emoji_for, eventually, sees_votes
from tests.e2e.players import SHORT_WAITS, running
from tests.e2e.venue import EN, Venue, offering
from tests.standins.discord import BotProcess, Discord

SHORT_VOTE = f"{SHORT_WAITS} vote=150"
SYNC = "PUT /applications/{application_id}/commands"


async def test_votes_cast_while_the_socket_is_silent_count(tmp_path):
    async with running(tmp_path) as (discord, bot, _, _):
        party, ballot = await at_the_ballot(Venue(discord, bot), pace=SHORT_VOTE)
        discord.gateway.go_silent()
        [wolf] = party.holding("werewolf")
        for user in party.users:
            await user.react(ballot, emoji_for(party, wolf))
        await party.reach(offering(EN("button-rematch")))
        assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_a_ballot_waits_for_its_servers_outage_to_end_and_is_recounted(tmp_path):
    async with running(tmp_path) as (discord, bot, _, _):
        venue = Venue(discord, bot)
        party, ballot = await at_the_ballot(venue, pace=SHORT_VOTE)
        venue.guild.begin_outage()
        await party.users[0].react(ballot, ABSTAIN)
        await asyncio.sleep(2)
        assert venue.channel.messages[-1] is ballot
        venue.guild.end_outage()
        await sees_votes(party.users[0], ballot, {ABSTAIN: ["Mara"]})


async def test_commands_are_registered_only_on_a_change_and_a_429_there_holds_up_no_game(tmp_path):
    async with running(tmp_path) as (discord, bot, _, _):
        venue = Venue(discord, bot)
        lobby = await venue.lobby([venue.admin])
        await bot.restart()
        await eventually(lambda: discord.traffic.requests[SYNC.replace("PUT", "GET")], timeout=10)
        await venue.people(1)[0].click(lobby, EN("button-join"))
        assert discord.traffic.requests[SYNC] == 1

        # As if another program with the same token had registered its own.
        discord.commands[0]["version"] = "1"
        limited = discord.fault(429, method="PUT", path="/commands$", seconds=3600)
        await bot.kill()
        await bot.start()
        await limited.struck(timeout=30)
        await venue.guild.member("Tom").click(lobby, EN("button-join"))
        await venue.admin.sees(lambda message: message is lobby and "Tom" in message.text)


async def test_a_removal_is_noted_however_it_was_missed_and_the_data_goes_when_due(tmp_path):
    async with Discord() as discord:
        venues = [Venue(discord, None) for _ in range(5)]
        told, in_a_lost_session, while_down, in_an_outage, staying = venues
        async with BotProcess(discord, tmp_path) as bot:
            await bot.ready()
            for venue in venues:
                venue.bot = bot
                await venue.admin.command(venue.channel, "werewolf settings", notebook=False)

            def noted():
                rows = staying.stored("SELECT name FROM memos WHERE name LIKE 'removed:%'")
                return {int(name.partition(":")[2]) for (name,) in rows}

            told.guild.kick_bot()
            await eventually(lambda: noted() == {told.guild.id}, timeout=10)
            discord.gateway.invalidate()
            in_a_lost_session.guild.kick_bot()
            await eventually(lambda: noted() == {told.guild.id, in_a_lost_session.guild.id}, timeout=20)

            await bot.kill()
            while_down.guild.kick_bot()
            in_an_outage.guild.begin_outage()
            with closing(sqlite3.connect(bot.database)) as database, database:
                month = 31 * 24 * 3600
                database.execute("UPDATE memos SET value = value - ? WHERE name LIKE 'removed:%'", [month])
            await bot.restart()
            await eventually(lambda: noted() == {while_down.guild.id}, timeout=10)
            kept = {server for (server,) in staying.stored("SELECT server FROM servers")}
            assert kept == {venue.guild.id for venue in (while_down, in_an_outage, staying)}
