"""Messages, reactions, DMs and webhooks, and the rules that Discord holds them to."""

import io

import discord
import pytest
from discord.http import Route

from tests.standins.discord import Impossible
from tests.standins.discord_sample_bot import refusal, scene


@pytest.fixture
async def s():
    async with scene() as s:
        yield s
        assert s.world.violations == []


def post(s, body):
    return s.bot.http.request(Route("POST", f"/channels/{s.channel.id}/messages"), json=body)


def row(*ids, label="x"):
    return {"type": 1, "components": [{"type": 2, "style": 1, "label": label, "custom_id": i} for i in ids]}


async def test_what_is_too_large_or_malformed_is_refused_and_recorded(s):
    s.world.spec = None
    options = [{"label": "x", "value": str(n)} for n in range(26)]
    for body in [
        {"content": "x" * 2001},
        {"content": " "},
        {"content": "x", "nonce": "n" * 26},
        {"content": "x", "colour": 1},
        {"content": "x", "flags": 1 << 15},
        {"embeds": [{"description": "x" * 4000}] * 2},
        {"embeds": [{"fields": [{"name": "x", "value": "x" * 1025}]}]},
        {"components": [row(str(n)) for n in range(6)]},
        {"components": [row(*"abcdef")]},
        {"components": [row("a"), row("a")]},
        {"components": [row("a" * 101)]},
        {"components": [row("a", label="x" * 81)]},
        {"components": [{"type": 1, "components": [{"type": 3, "custom_id": "a", "options": options}]}]},
    ]:
        assert await refusal(post(s, body)) in (50035, 50006), body
        assert "Traceback" not in s.world.violations.pop()
    await post(
        s, {"content": "狼" * 2000, "components": [row(*(f"{r}{n}" for n in range(5))) for r in range(5)]}
    )
    assert len(s.channel.messages) == 1


async def test_bad_commands_and_unknown_routes_are_recorded(s):
    s.world.spec = None
    long = [{"type": 3, "name": f"o{n}", "description": "x" * 100} for n in range(25)]
    subcommands = [{"type": 1, "name": f"s{n}", "description": "x", "options": long} for n in range(4)]
    for command in ({"name": "A B"}, {"name": "a", "options": subcommands}):
        sync = s.bot.http.bulk_upsert_global_commands(s.bot.application_id, [command | {"description": "x"}])
        assert await refusal(sync) == 50035
    await refusal(s.room.create_invite())
    for violation, words in zip(
        s.world.violations, ("valid name", "over 8000", "no such route"), strict=True
    ):
        assert words in violation
    s.world.violations.clear()


async def test_requests_are_checked_against_the_openapi_file(s):
    if not s.world.spec:
        pytest.skip("NIGHTCALLER_REFERENCE_DATA is not set, so there is no openapi.json")
    body = {"components": [row("a")]}
    body["components"][0]["components"][0]["style"] = 99
    await post(s, body)
    assert "OpenAPI: $.components[0].components[0].style" in s.world.violations.pop()


async def test_pings_follow_content_and_allowed_mentions(s):
    role = s.guild.role("Pack")
    wolf = s.guild.member("Wolf", roles=[role])
    text = f"{s.tom.mention} {role.mention}"
    for content, allowed, pinged in [
        (text, None, {s.tom, wolf}),
        ("@everyone", None, {s.mara, s.tom, wolf}),
        (f"@everyone {text}", discord.AllowedMentions.none(), set()),
        (text, discord.AllowedMentions(users=[s.tom, s.mara], roles=False), {s.tom}),
    ]:
        await s.room.send(content, allowed_mentions=allowed)
        assert s.channel.messages[-1].pings == pinged
    s.channel.deny("view_channel", who=s.tom)
    await s.room.send(s.tom.mention)
    assert s.channel.messages[-1].pings == set()


async def test_a_repeated_nonce_gives_the_earlier_message(s):
    first = await s.room.send("one", nonce="n")
    assert (await s.room.send("one", nonce="n")).id == first.id
    await s.bot.get_partial_messageable(s.guild.channel("other").id).send("one", nonce="n")
    assert "used again" in s.world.violations.pop()
    await first.delete()
    assert await refusal(s.room.send("one", nonce="n")) == 10008
    s.world.nonce_seconds = 0
    assert (await s.room.send("one", nonce="n")).id != first.id


async def test_history_pages_in_order(s):
    said = [(await s.tom.say(s.channel, str(n))).id for n in range(130)]
    assert [m.id async for m in s.room.history(after=discord.Object(said[4]), limit=120)] == said[5:125]
    assert [m.id async for m in s.room.history(limit=None)] == said[::-1]


async def test_reactions_reach_the_bot_and_can_be_listed(s):
    sent = await s.room.send("Vote")
    ballot = await s.tom.sees("Vote")
    await s.tom.react(ballot, "1️⃣")
    await s.mara.react(ballot, "1️⃣", burst=True)
    await sent.add_reaction("1️⃣")
    events = [await s.bot.next("raw_reaction_add") for _ in range(3)]
    assert [(e.user_id, e.burst) for e in events] == [
        (s.tom.id, False),
        (s.mara.id, True),
        (s.bot.user.id, False),
    ]
    (reaction,) = (await sent.fetch()).reactions
    assert {user.id async for user in reaction.users()} == {s.tom.id, s.bot.user.id}
    assert [user.id async for user in reaction.users(type=discord.ReactionType.burst)] == [s.mara.id]

    assert await refusal(sent.remove_reaction("1️⃣", s.tom)) == 50013
    s.guild.grant("manage_messages")
    await sent.remove_reaction("1️⃣", s.tom)
    await s.mara.unreact(ballot, "1️⃣")
    assert [(await s.bot.next("raw_reaction_remove")).user_id for _ in range(2)] == [s.tom.id, s.mara.id]
    assert ballot.reactions == {"1️⃣": [s.world.bot]}


async def test_a_message_takes_twenty_real_emoji(s):
    sent = await s.room.send("Vote")
    codes = [await refusal(sent.add_reaction(chr(0x1F1E6 + n))) for n in range(21)]
    assert codes == [None] * 20 + [30010]
    assert await refusal(sent.add_reaction("⑪")) == 10014
    assert "Unknown Emoji" in s.world.violations.pop()


async def test_permissions_change_mid_game(s):
    sent = await s.room.send("one")
    for permission, request, code in [
        ("attach_files", lambda: s.room.send(file=discord.File(io.BytesIO(b"x"), "a")), 50013),
        ("embed_links", lambda: s.room.send(embed=discord.Embed(title="x")), 50013),
        ("add_reactions", lambda: sent.add_reaction("🐺"), 50013),
        ("read_message_history", lambda: sent.reply("x"), 160002),
        ("send_messages", s.room.typing, 50013),
        ("view_channel", lambda: s.room.send("x"), 50001),
    ]:
        s.channel.deny(permission)
        assert await refusal(request()) == code, permission
        s.channel.allow(permission)
        assert await refusal(request()) is None, permission


async def test_a_private_channel_is_hidden_from_all_but_admins(s):
    wolf = s.guild.member("Wolf")
    den = s.guild.channel("den", only=[wolf])
    plan = await wolf.say(den, "plan")
    assert (s.mara.messages, s.tom.messages) == ([plan], [])
    with pytest.raises(Impossible):
        await s.tom.say(den, "hello")


async def test_dms_close_and_members_leave(s):
    dms = await s.bot.create_dm(s.tom)
    for code in (50007, 50278):
        s.tom.close_dms(code)
        assert await refusal(dms.send("role")) == code
    s.tom.open_dms()
    other = s.world.guild("Other")
    other.member(s.tom)
    await s.tom.leave(s.guild)
    assert await refusal(s.room.guild.fetch_member(s.tom.id)) == 10007
    await dms.send("still a mutual server")
    await s.tom.leave(other)
    assert await refusal(dms.send("role")) == 50278
    assert s.world.traffic.limited[s.tom] == 6


async def test_threads_archive_lock_and_vanish(s):
    thread = s.channel.thread()
    sent = await (await s.bot.fetch_channel(thread.id)).send("one")
    thread.archive()
    assert (await s.bot.next("raw_thread_update")).data["thread_metadata"]["archived"]
    assert await refusal(sent.edit(content="two")) == 50083
    await sent.channel.send("reopens")
    assert not thread.archived
    thread.archive(locked=True)
    assert await refusal(sent.channel.send("x")) == 160005
    thread.delete()
    assert (await s.bot.next("raw_thread_delete")).thread_id == thread.id
    assert await refusal(sent.channel.send("x")) == 10003


async def test_the_bot_hears_of_deletions_and_of_being_kicked(s):
    sent = await s.room.send("one")
    s.channel.messages[0].delete()
    assert (await s.bot.next("raw_message_delete")).message_id == sent.id
    assert await refusal(sent.edit(content="two")) == 10008
    other = s.guild.channel("other")
    other.delete()
    assert (await s.bot.next("guild_channel_delete")).id == other.id
    s.guild.kick_bot()
    assert (await s.bot.next("guild_remove")).id == s.guild.id
    assert await refusal(s.room.send("x")) == 50001


async def test_a_webhook_speaks_under_any_allowed_name(s):
    assert await refusal(s.room.create_webhook(name="Seats")) == 50013
    s.channel.allow("manage_webhooks")
    await s.room.create_webhook(name="Seats")
    (webhook,) = await s.room.webhooks()
    thread = s.channel.thread()
    await webhook.send(f"@everyone {s.tom.mention}", username="Ada", thread=thread, wait=True)
    (said,) = thread.messages
    assert (said.author.name, said.pings) == ("Ada", {s.tom})
    assert (await s.bot.next("message")).webhook_id == webhook.id
    assert await refusal(webhook.send("x", username="DiScOrD fan")) == 50035
    assert "not allowed" in s.world.violations.pop()
    s.channel.webhooks[0].delete()
    assert await refusal(webhook.send("x")) == 10015
