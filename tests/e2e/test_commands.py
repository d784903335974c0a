"""The commands for reading, talking and running a game, in both languages."""

import asyncio
import re

import pytest

from tests.e2e.players import Human, play, running
from tests.e2e.venue import EN, ZH, Venue, offering, refusal, showing

pytestmark = pytest.mark.asyncio(loop_scope="module")


def deadline(message):
    return int(re.search(r"<t:(\d+):R>", message.text)[1])


@pytest.mark.parametrize("game", ["werewolf", "undercover"])
async def test_help_names_every_command_in_the_readers_language(venue, game):
    [command] = [command for command in venue.discord.commands if command["name"] == game]
    for locale in ("en-US", "zh-CN"):
        reader = venue.guild.member("Reader", locale=locale)
        text = (await reader.command(venue.channel, f"{game} help")).text
        for option in command["options"]:
            name = (option.get("name_localizations") or {}).get(locale, option["name"])
            assert name in text or option["name"] == "help"
        assert "30" in text, "how long chat is kept"


async def test_rules_explain_the_game_or_one_role(venue):
    async def rules(user, line, **options):
        return (await user.command(venue.channel, line, **options)).text

    mara, wen = venue.guild.member("Mara"), venue.guild.member("小文", locale="zh-CN")
    whole = await mara.command(venue.channel, "werewolf rules")
    await mara.sees(showing(EN("role-wolf-king-does")))
    assert "**Winning.**" in whole.text
    assert EN("role-blank-does") in await rules(mara, "undercover rules")
    assert EN("role-witch-does") in await rules(mara, "werewolf rules", role="女巫")
    assert ZH("role-witch-does") in await rules(wen, "狼人杀 规则", 身份="Witch")
    assert "There is no role called cupid" in await rules(mara, "werewolf rules", role="cupid")
    assert await wen.autocomplete(venue.channel, "狼人杀 规则", 身份="猎") == {"猎人": "hunter"}


async def test_private_replies_follow_the_user_and_the_table_follows_its_host(venue):
    wen = venue.guild.member("小文", locale="zh-CN")
    mara, luc = venue.guild.member("Mara"), venue.guild.member("Luc", locale="fr")
    assert (await wen.command(venue.channel, "谁是卧底 状态")).text == refusal("no-game", ZH)
    assert ZH("lobby-opened") in (await wen.command(venue.channel, "谁是卧底 开局", 人数=4, 节奏="慢")).text
    lobby = await mara.sees(offering("加入"))
    assert (await mara.click(lobby, "解散")).text == refusal("host-only", EN)
    assert (await luc.click(lobby, "解散")).text == refusal("host-only", ZH)
    assert (await mara.command(venue.channel, "undercover role")).text == refusal("not-started")


@pytest.mark.parametrize("line", ["status", "role", "leave", "stop", "pause", "resume", "extend"])
async def test_a_command_without_a_game_says_how_to_open_one(venue, line):
    assert (await venue.admin.command(venue.channel, f"werewolf {line}")).text == refusal("no-game")


async def test_status_is_public_knowledge_and_role_is_for_players(venue):
    party = await venue.party()
    victim = party.holding("villager")[0]
    await party.first_day(victim)
    # The deadline shows once the bot has stored that the stage's message arrived.
    async with asyncio.timeout(20):
        while "⏱️" not in (await venue.admin.command(venue.channel, "werewolf status")).text:
            pass
    statuses = [await user.command(venue.channel, "werewolf status") for user in (*party.users, venue.admin)]
    [status] = {reply.text for reply in statuses}
    assert f"💀 {party.label(victim)}" in status
    assert "Discussion" in status
    assert (await venue.admin.command(venue.channel, "werewolf role")).text == refusal("not-playing")


async def test_the_host_extends_pauses_resumes_and_stops(venue):
    party = await venue.party(pace="night=2900")
    host, guest = party.users[:2]
    night = party.latest

    async def reply(user, line, **options):
        return (await user.command(venue.channel, f"werewolf {line}", **options)).text

    for line in ("extend", "pause", "resume", "stop"):
        assert await reply(guest, line) == refusal("host-only")
    assert await reply(host, "resume") == refusal("not-paused")
    await reply(host, "extend", seconds=600)
    assert deadline(await guest.sees(showing(EN("extended")))) >= deadline(night) + 5

    await reply(host, "pause")
    await guest.sees("Paused", where=venue.channel)
    assert await reply(host, "pause") == refusal("already-paused")
    assert EN("status-paused") in await reply(guest, "status")
    assert EN("status-paused") in await reply(guest, "role")
    await reply(venue.admin, "resume")
    assert deadline(await guest.sees(showing(EN("resumed"))))

    await reply(host, "stop")
    closing = await guest.sees(showing(EN("stopped-host")))
    assert f"{party.label(*party.holding('werewolf'))}: **Werewolf**" in closing.text
    assert await reply(guest, "status") == refusal("no-game")


async def test_voice_turns_are_run_in_a_voice_channels_chat(venue):
    lounge = venue.guild.channel("lounge", voice=True)
    await venue.admin.command(lounge, "werewolf settings", rules="discussion=voice")
    party = await venue.party(where=lounge)
    await party.night()
    spoken = []
    for _ in party.users:
        spoken.append(speaker := await party.turn())
        assert "Speak aloud" in party.latest.text
        other = next(user for user in party.users if user is not speaker)
        assert (await other.click(party.latest, "Done")).text == refusal("not-asked")
        await speaker.click(party.latest, "Done")
    assert set(spoken) == set(party.users)
    await party.reach(lambda message: message.options)


@pytest.mark.parametrize("webhooks", [True, False])
async def test_ai_seats_speak_under_their_own_names_where_the_bot_may_have_a_webhook(venue, webhooks):
    if webhooks:
        venue.guild.grant("manage_webhooks")
    [mara] = venue.people(1)
    thread = venue.channel.thread("table")
    await venue.admin.command(thread, "werewolf settings", rules="discussion=turns")
    lobby = await venue.lobby([mara], where=thread, board="starter-4")
    await mara.click(lobby, "Fill with AI and start")
    await play(Human(mara, thread))
    line = await mara.sees(lambda m: m.author is not venue.discord.bot or m.text.startswith("🤖 **"))
    assert line.channel is thread
    assert bool(re.fullmatch(r"\d \w.* 🤖", line.author.name)) == webhooks
    assert len(venue.channel.webhooks) == webhooks


async def test_without_message_content_the_bot_says_so_and_say_is_heard(tmp_path):
    async with running(tmp_path, message_content=False) as (discord, bot, _, _):
        venue = Venue(discord, bot)
        assert "Message Content intent is off" in bot.log
        opened = await venue.admin.command(venue.guild.channel("other"), "werewolf start")
        assert EN("intent-missing", game="werewolf") in opened.text

        party = await venue.party()
        mara, tom = party.users[:2]
        assert EN("deaf", game="werewolf") in (await party.first_day()).text
        await tom.say(venue.channel, "I am the seer")
        await mara.command(venue.channel, "werewolf say", text="I am the seer, @everyone **hear** me")
        line = await tom.sees(f"{party.label(mara)}.*I am the seer")
        assert not line.pings
        assert r"\*\*hear\*\*" in line.text
        notebook = (await tom.click(await party.screen(tom), "Notebook")).text
        assert f"{party.label(mara)} claimed **Seer**" in notebook
        assert f"{party.label(tom)} claimed" not in notebook
        spectator = await venue.admin.command(venue.channel, "werewolf say", text="hello")
        assert spectator.text == refusal("not-playing")
