"""Commands, components and modals, as a user and a discord.py bot meet them."""

import asyncio
import io
import time

import discord
import pytest

from tests.standins.discord import File, Impossible, Unanswered
from tests.standins.discord_sample_bot import Panel, refusal, scene


@pytest.fixture
async def s():
    async with scene() as s:
        yield s
        assert s.world.violations == []


async def held(s, user, **options):
    """Run a command that the test answers itself."""
    reply = asyncio.create_task(user.command(s.channel, "game hold", **options))
    return reply, *await s.bot.next("held")


async def test_a_button_updates_its_message_for_everyone(s):
    lobby = (await s.mara.command(s.channel, "game start", players=6, pace="slow")).message
    await s.tom.click(lobby, "Join")
    assert await s.mara.sees(s.tom.mention) is lobby
    assert lobby.versions == ["6 slow:", f"6 slow: {s.tom.mention}"]
    assert len(s.world.traffic.latencies) == 2


async def test_commands_work_in_threads_voice_chat_and_chinese(s):
    lan = s.guild.member("小兰", locale="zh-CN")
    for place in (s.channel.thread(), s.guild.channel("voice", voice=True)):
        reply = await lan.command(place, "游戏 开始", players=4)
        assert place.messages == [reply.message]
        assert (await s.bot.fetch_channel(place.id)).type.value == place.type


async def test_the_client_refuses_commands_that_were_not_synced_so(s):
    for line, options in [
        ("nothing", {}),
        ("game", {}),
        ("游戏 开始", {"players": 6}),
        ("game start", {}),
        ("game start", {"players": 3}),
        ("game start", {"players": "6"}),
        ("game start", {"players": 6, "pace": "odd"}),
        ("game start", {"players": 6, "colour": "red"}),
        ("game hold", {"channel": s.channel.thread()}),
    ]:
        with pytest.raises(Impossible):
            await s.tom.command(s.channel, line, **options)
    with pytest.raises(Impossible, match="not offered in DM"):
        await s.tom.command(s.tom.dms, "game panel")


async def test_an_interaction_carries_options_locale_and_permissions(s):
    role = s.guild.role("Master")
    lan = s.guild.member("小兰", locale="zh-CN", roles=[role])
    s.channel.deny("embed_links")
    reply, interaction, *options = await held(s, lan, who=s.tom, role=role, channel=s.channel, flag=True)
    await interaction.response.send_message("ok")
    await reply
    assert [getattr(option, "id", option) for option in options] == [s.tom.id, role.id, s.channel.id, True]
    assert (interaction.locale, interaction.user.display_name) == (discord.Locale.chinese, "小兰")
    assert interaction.user.get_role(role.id)
    assert not interaction.permissions.manage_guild
    assert interaction.app_permissions.send_messages and not interaction.app_permissions.embed_links
    assert not s.room.permissions_for(s.room.guild.me).embed_links

    reply, interaction, *_ = await held(s, s.mara)
    await interaction.response.send_message("ok")
    await reply
    assert interaction.permissions.manage_guild


async def test_an_ephemeral_message_is_one_users_alone(s):
    panel = (await s.tom.command(s.channel, "game panel")).message
    assert s.mara.messages == s.channel.messages == []
    with pytest.raises(Impossible, match="cannot see"):
        await s.mara.select(panel, "Ann")
    assert await refusal(s.room.fetch_message(panel.id)) == 10008
    assert (await s.tom.select(panel, "Bo", placeholder="Target")).text == "Chose B"
    assert panel.options == []


async def test_a_snapshot_keeps_controls_that_an_edit_removed(s):
    sent = await s.room.send("Pick", view=Panel())
    menu = await s.tom.sees("Pick")
    stale = menu.snapshot()
    await sent.edit(view=None)
    with pytest.raises(Impossible):
        await s.tom.select(menu, "Ann")
    assert (await s.tom.select(stale, "Ann")).message is menu


async def test_modals_and_deferred_updates_work_in_a_dm(s):
    await (await s.bot.fetch_user(s.tom.id)).send("Night", view=Panel())
    prompt = await s.tom.sees("Night", where=s.tom.dms)
    modal = (await s.tom.click(prompt, "Write")).modal
    with pytest.raises(Impossible, match="1 to 10"):
        await s.tom.submit(modal, "x" * 11, "b")
    assert (await s.tom.submit(modal, "a", "b")).text == "a+b"
    assert (await (await s.tom.click(prompt, "Later")).answered()).text == "Done"


async def test_files_travel_both_ways_past_a_defer(s):
    reply = await s.tom.command(s.channel, "game words import", file=File("my words.txt", b"sun"))
    assert (reply.text, reply.message.ephemeral) == ("Read my words.txt", True)
    assert [(file.name, file.data) for file in reply.message.files] == [("词.txt", b"SUN")]
    assert await s.tom.autocomplete(s.channel, "game words import", language="zh") == {"zhongwen": "zh"}


async def test_the_first_follow_up_fills_the_placeholder_and_keeps_its_audience(s):
    reply, interaction, *_ = await held(s, s.tom)
    await interaction.response.defer()
    await interaction.followup.send("one", ephemeral=True)
    await interaction.followup.send("two", ephemeral=True, file=discord.File(io.BytesIO(b"x"), "a.html"))
    assert [(m.text, m.ephemeral) for m in (await reply).messages] == [("one", False), ("two", True)]
    await interaction.delete_original_response()
    assert s.channel.messages == []


async def test_a_second_first_response_is_a_violation(s):
    reply, interaction, *_ = await held(s, s.tom)
    await interaction.response.send_message("one")
    await reply
    assert await refusal(discord.InteractionResponse(interaction).send_message("two")) == 40060
    assert "40060" in s.world.violations.pop()


async def test_a_late_response_is_refused(s):
    s.world.deadline = 0.02
    reply, interaction, *_ = await held(s, s.tom)
    with pytest.raises(Unanswered):
        await reply
    assert await refusal(interaction.response.send_message("late")) == 10062
    assert "no response" in s.world.violations.pop()


async def test_watching_gives_new_and_edited_messages(s):
    watch = s.tom.watch(timeout=20)
    first = await s.room.send("one")
    seen = await anext(watch)
    await first.add_reaction("🐺")
    await s.room.send("two")
    assert (await anext(watch)).text == "two"
    await first.edit(content="one again")
    assert await anext(watch) is seen
    assert (await s.tom.sees("o", after=seen)).text == "two"
    with pytest.raises(TimeoutError, match=r"(?s)Tom did not see 'three'.*one again"):
        await s.tom.sees("three", timeout=0.01)


async def test_a_transcript_shows_what_one_user_saw(s):
    lobby = (await s.mara.command(s.channel, "game start", players=6)).message
    await s.tom.click(lobby, "Join")
    await s.mara.command(s.channel, "game panel")
    await s.tom.command(s.channel, "game panel")
    embed = discord.Embed(title="Vote", description=f"Ends <t:{int(time.time())}:R>\nin {s.room.mention}")
    await s.room.send(embed=embed, file=discord.File(io.BytesIO(b"x"), "replay.html"))
    await s.tom.react(await s.tom.sees("Vote"), "1️⃣")
    await s.tom.dm("hello")
    assert s.tom.transcript() == TRANSCRIPT
    assert s.tom.transcript(s.tom.dms) == "[DM] Tom:\n  hello\n"


TRANSCRIPT = """\
[#general] Nightcaller:
  6 fast: @Tom
  [🐺 Join]

[#general] > Tom presses [🐺 Join]

[#general] > Tom runs /game panel

[#general, only you] Nightcaller:
  Secret
  [Target ▾ Ann / Bo]
  [Write] [Later]

[#general] Nightcaller:
  | Vote
  | Ends <time>
  | in #general
  (file: replay.html)
  (reactions: 1️⃣ 1)

[#general] > Tom reacts 1️⃣

[DM] Tom:
  hello
"""
