"""Discord misbehaves, or things vanish under a game. It repairs itself, waits, or ends with a reason."""

import sqlite3
from contextlib import closing

import pytest

from tests.e2e.mishaps import at_the_ballot, emoji_for, eventually, is_ballot, is_lobby, sees_votes
from tests.e2e.players import SHORT_WAITS, Human
from tests.e2e.venue import EN, Venue, showing

pytestmark = pytest.mark.asyncio(loop_scope="module")


def in_channel(venue):
    return f"/channels/{venue.channel.id}/messages$"


async def say(venue, user, text):
    await user.command(venue.channel, "werewolf say", text=text)


async def test_429s_server_errors_and_dropped_connections_lose_repeat_and_reorder_nothing(venue):
    party = await venue.party()
    await party.first_day()
    kinds = [(429, False), (500, True), *((kind, after) for kind in (503, "drop") for after in (False, True))]
    faults = [
        venue.discord.fault(kind, path=in_channel(venue), body=f"line {number}", after=after)
        for number, (kind, after) in enumerate(kinds)
    ]
    for number in range(len(kinds)):
        await say(venue, party.users[number % 5], f"line {number}")
    await party.reach(showing(f"line {len(kinds) - 1}"))
    assert [m.text[-1] for m in venue.channel.messages if ": line " in m.text] == list("012345")
    assert all(fault.hits for fault in faults)


async def test_a_message_that_always_fails_holds_up_no_other_game_and_is_given_up(venue):
    party, other = await venue.party(), Venue(venue.discord, venue.bot)
    await party.first_day()
    fault = venue.discord.fault(503, path=in_channel(venue), body="poison", chance=1)
    await say(venue, party.users[0], "poison")
    await say(venue, party.users[0], "and then")
    await other.lobby([other.admin])
    await party.reach(showing("and then"))
    assert 3 <= fault.hits < 25
    other.guild.kick_bot()


async def test_a_ballot_that_automod_blocks_can_still_be_voted_on(venue):
    party = await venue.party()
    await party.first_day()
    venue.discord.fault(
        "automod", path=f"/channels/{venue.channel.id}/", body=EN("ballot-reactions"), chance=1
    )
    ballot = await party.ballot()
    assert "AutoMod" in ballot.text
    for user in party.users:
        assert "✅" in (await user.select(ballot, ballot.options[-1])).text
    await party.reach(lambda message: message.buttons == [EN("button-seat")])
    assert sum(bool(message.options) for message in venue.channel.messages) == 1


async def test_a_deleted_ballot_comes_back_with_its_votes(venue):
    party, ballot = await at_the_ballot(venue)
    first, second = party.users[:2]
    await first.react(ballot, emoji_for(party, second))
    await sees_votes(first, ballot, {emoji_for(party, second): ["Mara"]})
    ballot.delete()
    again = await party.reach(is_ballot)
    await second.react(again, emoji_for(party, first))
    await sees_votes(first, again, {emoji_for(party, second): ["Mara"], emoji_for(party, first): ["Tom"]})


@pytest.mark.parametrize("mishap", [None, "delay", "drop"])
async def test_a_deleted_lobby_comes_back_even_if_the_bot_never_knew_its_id(venue, mishap):
    if mishap:
        venue.discord.fault(mishap, path=in_channel(venue), after=True, seconds=0.3)
    lobby = await venue.lobby([venue.admin])
    lobby.delete()
    again = await venue.admin.sees(is_lobby, after=lobby)
    await venue.people(1)[0].click(again, EN("button-join"))
    await venue.admin.sees(lambda message: is_lobby(message) and "Mara" in message.text)


async def test_a_webhook_that_fails_or_is_deleted_is_made_again(venue):
    venue.guild.grant("manage_webhooks")
    venue.discord.fault(503, path=f"/channels/{venue.channel.id}/webhooks")
    user = venue.admin
    lobby = await venue.lobby([user], board="2 wolves, 10 villagers", pace=SHORT_WAITS)
    await user.click(lobby, EN("button-fill"))
    human = Human(user, venue.channel)
    hooks = set()
    async for message in user.watch(timeout=60):
        if message.webhook_id and not message.interaction and message.webhook_id not in hooks:
            hooks.add(message.webhook_id)
            if len(hooks) == 2:
                break
            venue.channel.webhooks[0].delete()
        elif len(message.versions) == 1 and not message.ephemeral and (step := human._step_for(message)):
            await step(message)
    assert len(venue.channel.webhooks) == 1


@pytest.mark.parametrize("how", ["permission", "lock"])
async def test_a_game_waits_while_the_bot_may_not_write_and_then_goes_on(venue, how):
    thread = venue.channel.thread()
    party = await venue.party(where=thread)
    hold = venue.discord.fault("delay", path=f"/channels/{thread.id}/messages$", seconds=0.3)
    await party.night()
    await hold.struck(timeout=60)
    if how == "lock":
        thread.archive(locked=True)
    else:
        venue.channel.deny("send_messages_in_threads")
    await party.users[0].sees("the clock has stopped", where=party.users[0].dms)
    thread.unarchive()
    venue.channel.allow("send_messages_in_threads")
    await party.discussion()
    await party.ballot()


async def test_an_archived_thread_is_reopened_by_the_next_message(venue):
    thread = venue.channel.thread()
    party, ballot = await at_the_ballot(venue, where=thread)
    edit = venue.discord.fault("delay", method="PATCH", path=f"/messages/{ballot.id}$", seconds=0.3)
    await party.users[0].react(ballot, "🚫")
    await edit.struck(timeout=60)
    thread.archive()
    await sees_votes(party.users[0], await party.reach(is_ballot), {"🚫": ["Mara"]})
    assert not thread.archived


@pytest.mark.parametrize("how", ["channel", "thread", "parent", "kick", "permission"])
async def test_a_game_that_loses_its_place_ends_and_tells_its_players_why(venue, how):
    place = venue.channel.thread() if how in ("thread", "parent") else venue.channel
    party, elsewhere = await venue.party(where=place), venue.discord.guild()
    user = elsewhere.member(party.users[0])
    if how == "kick":
        venue.guild.kick_bot()
    elif how == "permission":
        venue.guild.revoke("send_messages")
        await party.night()
    else:
        (place if how == "thread" else venue.channel).delete()
    await user.sees(showing(EN("stopped-blocked" if how == "permission" else "stopped-gone")), where=user.dms)
    assert venue.stored("SELECT status FROM games WHERE channel = ?", place.id) == [("stopped",)]


@pytest.mark.parametrize("how", ["drop", "invalidate"])
async def test_a_vote_and_a_line_during_a_lost_connection_count_once(venue, how):
    party, ballot = await at_the_ballot(venue)
    gateway, user = venue.discord.gateway, party.users[0]
    logins = gateway.identifies
    getattr(gateway, how)()
    await user.say(venue.channel, f"unheard in a {how}")
    await user.react(ballot, "🚫")
    await sees_votes(user, ballot, {"🚫": ["Mara"]})
    query = "SELECT count(*) FROM texts WHERE text = ?", f"unheard in a {how}"
    assert await eventually(lambda: venue.stored(*query)[0][0]) == 1
    assert gateway.identifies - logins == (how == "invalidate")


async def test_under_a_locked_database_a_press_is_refused_and_a_reaction_waits(venue):
    party, ballot = await at_the_ballot(venue)
    first, second = party.users[:2]
    with closing(sqlite3.connect(venue.bot.database, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        await first.react(ballot, "🚫")
        refused = await second.select(ballot, ballot.options[0])
        assert (await refused.answered()).text == EN("error-database")
    await sees_votes(first, ballot, {"🚫": ["Mara"]})
    assert f"{venue.bot.database} is locked" in venue.bot.log


async def test_a_dm_channel_that_was_stored_under_another_token_is_opened_afresh(venue):
    users = venue.people(5)
    with closing(sqlite3.connect(venue.bot.database, timeout=30)) as database, database:
        database.execute("INSERT INTO memos VALUES (?, '12345')", (f"dm:{users[0].id}",))
    await venue.party(users)
    await users[0].sees("Your role", where=users[0].dms)
