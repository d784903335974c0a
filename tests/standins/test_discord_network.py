"""Logging in, intents, reconnecting, rate limits and injected faults."""

import aiohttp
import discord
import pytest

from tests.standins.discord import Discord
from tests.standins.discord_sample_bot import SampleBot, pointed_at, refusal, scene


async def test_a_wrong_token_and_a_disallowed_intent_are_refused():
    async with Discord(message_content=False) as world:
        with pointed_at(world.api_base, world.gateway_url):
            async with SampleBot() as bot:
                with pytest.raises(discord.LoginFailure):
                    await bot.login("wrong")
            async with SampleBot() as bot:
                with pytest.raises(discord.PrivilegedIntentsRequired):
                    await bot.start(world.token)
                assert not bot.application.flags.gateway_message_content_limited
        async with aiohttp.ClientSession() as http, http.ws_connect(world.gateway_url) as socket:
            await socket.receive()
            await socket.send_json({"op": 2, "d": {"token": "wrong", "intents": 1}})
            assert (await socket.receive()).data == 4004


async def test_without_message_content_only_dms_and_mentions_have_text():
    async with scene(message_content=False, bot_options={"message_content": False}) as s:
        call = f"{s.world.bot.mention} hello"
        await s.tom.say(s.channel, "chat")
        await s.tom.say(s.channel, call)
        await s.tom.dm("whisper")
        heard = [await s.bot.next("message") for _ in range(3)]
        assert [message.content for message in heard] == ["", call, "whisper"]
        assert heard[1].mentions == [s.bot.user]
        assert [message.content async for message in s.room.history()] == [call, ""]


async def test_events_need_their_intent():
    async with scene(bot_options={"reactions": False}) as s:
        await s.tom.react(await s.mara.say(s.channel, "one"), "🐺")
        await s.guild.member("Other", bot=True).say(s.channel, "two")
        assert [(await s.bot.next("message")).author.bot for _ in range(2)] == [False, True]
        assert s.bot.events["raw_reaction_add"].empty()


async def test_a_resume_replays_and_a_new_session_does_not():
    async with scene() as s:
        gateway = s.world.gateway
        gateway.drop()
        await s.tom.say(s.channel, "replayed")
        assert (await s.bot.next("message")).content == "replayed"
        assert (gateway.identifies, gateway.resumes) == (1, 1)

        gateway.invalidate()
        await s.tom.say(s.channel, "lost")
        await gateway.wait_connected()
        await s.tom.say(s.channel, "heard")
        assert (await s.bot.next("message")).content == "heard"
        assert (gateway.identifies, gateway.resumes) == (2, 1)


async def test_each_event_goes_to_one_shard():
    async with scene(shards=2) as s:
        await s.tom.say(s.channel, "one")
        await s.tom.dm("two")
        assert {(await s.bot.next("message")).content for _ in range(2)} == {"one", "two"}
        assert (s.bot.shard_count, s.world.gateway.identifies, len(s.bot.guilds)) == (2, 2, 1)


async def test_rate_limits_are_per_channel_and_global():
    async with Discord(rate_limits=True) as world:
        world.rate_limits.overall, world.rate_limits.buckets["send"] = (7, 60), (5, 60)
        guild = world.guild()
        one, two = guild.channel("one"), guild.channel("two")
        replies = []
        async with aiohttp.ClientSession(headers={"Authorization": f"Bot {world.token}"}) as http:
            for channel in [one] * 6 + [two] * 2:
                url = f"{world.api_base}/channels/{channel.id}/messages"
                async with http.post(url, json={"content": "x"}) as reply:
                    replies.append(reply)
        assert [reply.status for reply in replies] == [200] * 5 + [429, 200, 429]
        assert [reply.headers["X-RateLimit-Remaining"] for reply in replies[:6]] == list("432100")
        assert [replies[n].headers["X-RateLimit-Scope"] for n in (5, 7)] == ["user", "global"]
        assert (world.traffic.too_many, world.traffic.limited) == (2, {one: 6, two: 2})


async def test_discord_py_paces_itself_by_the_headers_and_interactions_are_exempt():
    async with scene(rate_limits=True) as s:
        s.world.rate_limits.buckets["send"] = (2, 0.02)
        for n in range(6):
            await s.room.send(str(n))
        s.world.rate_limits.overall = (0, 60)
        await s.tom.command(s.channel, "game panel")
        assert (s.world.traffic.too_many, s.world.traffic.limited[s.channel]) == (0, 6)


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(
    ("kind", "error"), [(503, discord.DiscordServerError), ("drop", aiohttp.ClientError)]
)
async def test_a_fault_strikes_before_or_after_the_effect(kind, error, after):
    async with scene(validate=False) as s:
        s.world.fault(kind, method="POST", path="/messages$", body="dawn", after=after)
        await s.room.send("dusk")
        with pytest.raises(error):
            await s.room.send("dawn", nonce="n")
        assert len(s.channel.messages) == 1 + after
        await s.room.send("dawn", nonce="n")
        assert [message.text for message in s.channel.messages] == ["dusk", "dawn"]


async def test_429s_are_retried_delays_pass_and_automod_blocks():
    async with scene() as s:
        slow, late = s.world.fault(429, times=2, seconds=0.001), s.world.fault("delay", seconds=0.001)
        s.world.fault("automod", body=lambda body: "kill" in body["content"])
        await s.room.send("hello")
        assert (slow.hits, late.hits, s.world.traffic.too_many) == (2, 1, 2)
        assert await refusal(s.room.send("kill")) == 200000
        assert (len(s.channel.messages), s.world.violations) == (1, [])


async def test_chance_is_seeded():
    async with scene(validate=False) as s:
        runs = []
        for _ in range(2):
            fault = s.world.fault("automod", chance=0.5, seed=7)
            runs.append([await refusal(s.room.send("x")) for _ in range(12)])
            fault.stop()
        assert runs[0] == runs[1]
        assert set(runs[0]) == {None, 200000}
