"""The commands for reading, talking and running a game, in both languages."""

import asyncio
import json
import re

import pytest

from nightcaller.kits import kit_for
from tests.e2e.players import Human, play, running
from tests.e2e.venue import EN, ZH, Venue, offering, refusal, showing
from tests.standins.llm import Llm

pytestmark = pytest.mark.asyncio(loop_scope="module")
EVERY_ROLE = "2 wolves, wolf king, white wolf king, seer, witch, hunter, guard, idiot, knight, 6 villagers"
"""Its label is too long for Discord in English."""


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
    assert "There is no role called thief" in await rules(mara, "werewolf rules", role="thief")
    assert await wen.autocomplete(venue.channel, "狼人杀 规则", 身份="猎") == {
        "猎人": "hunter",
        "猎魔人": "demon_hunter",
    }
    assert "**doctor-7** · " in await rules(mara, "werewolf boards", players=7)
    assert "4 to 18 players" in await rules(mara, "werewolf boards", players=3)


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
    assert f"💀 {party.label(victim)}" in status.replace("\N{NO-BREAK SPACE}", " ")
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


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
@pytest.mark.parametrize(
    ("line", "option", "typed"),
    [
        ("werewolf settings", "board", ""),
        ("werewolf settings", "board", "2 wolves, seer, guard, 3 villagers"),
        ("werewolf settings", "board", EVERY_ROLE),
        ("undercover settings", "board", ""),
        ("werewolf settings", "pace", ""),
        ("werewolf settings", "brain", ""),
        ("undercover settings", "brain", ""),
        ("werewolf rules", "role", ""),
    ],
)
async def test_a_suggestions_label_means_what_its_value_does(venue, locale, line, option, typed):
    admin = venue.guild.member("Wen", admin=True, locale=locale)

    async def outcome(sent):
        # Read in English, where a label that was stored as it came would show.
        text = (await venue.admin.command(venue.channel, line, **{option: sent})).text
        if typed:
            [(settings,)] = venue.stored("SELECT settings FROM servers WHERE server = ?", venue.guild.id)
            board = json.loads(settings)["boards"]["werewolf"]
            rules = kit_for("werewolf").rules
            return sorted(rules.plan(board, rules.board_size(board), {}, 1).roles)
        return text

    suggestions = await admin.autocomplete(venue.channel, line, **{option: typed})
    assert suggestions
    for label, value in suggestions.items():
        expected = await outcome(value)
        await venue.admin.command(venue.channel, "werewolf settings", reset=True)
        assert await outcome(label) == expected


async def test_a_lobby_is_opened_and_filled_by_labels(venue):
    await venue.admin.command_by_label(venue.channel, "werewolf start", "9 seats", board="standard")
    await venue.admin.sees(showing("9 seats"))
    added = await venue.admin.command_by_label(venue.channel, "werewolf ai add", "rules: r", brain="")
    filled = await venue.admin.command_by_label(venue.channel, "werewolf ai fill", "rules: r", brain="")
    assert [added.text, filled.text] == [EN("ai-added", count=1), EN("ai-added", count=7)]


async def test_start_in_a_private_thread_asks_for_a_mention_until_the_bot_is_in_it(venue):
    thread, mention = venue.channel.thread(private=True), venue.discord.bot.mention
    assert f"Mention me ({mention})" in (await venue.admin.command(thread, "werewolf start")).text
    assert venue.stored("SELECT id FROM games WHERE channel = ?", thread.id) == []
    await venue.admin.say(thread, f"come in, {mention}")
    await venue.lobby([venue.admin], where=thread)


async def test_a_rematch_in_a_thread_that_the_bot_was_taken_out_of_asks_for_a_mention(venue):
    thread = venue.channel.thread(private=True)
    thread.add_bot()
    party = await venue.party(where=thread)
    await party.first_day()
    closing = await party.village_wins()
    thread.remove_bot()
    assert "Mention me" in (await party.users[0].click(closing, EN("button-rematch"))).text


async def test_a_bot_that_manages_threads_needs_no_mention(venue):
    venue.guild.grant("manage_threads")
    await venue.lobby([venue.admin], where=venue.channel.thread(private=True))


async def test_start_in_a_locked_thread_says_so(venue):
    thread = venue.channel.thread()
    thread.lock()
    assert "locked" in (await venue.admin.command(thread, "werewolf start")).text


@pytest.mark.parametrize(
    ("locale", "line", "parts"),
    [
        ("en-US", "werewolf privacy", ["Chat: 30 days", "30 days after I am removed", "No model provider"]),
        ("zh-CN", "谁是卧底 隐私", ["发言保留 30 天", "移出服务器 30 天后", "没有接入大模型"]),
    ],
)
async def test_anyone_can_read_the_privacy_policy(venue, locale, line, parts):
    text = (await venue.guild.member("Reader", locale=locale).command(venue.channel, line)).text
    assert [part for part in parts if part not in text] == []


async def test_the_privacy_policy_follows_the_operators_settings(tmp_path):
    env = {
        "NIGHTCALLER_CHAT_DAYS": 7,
        "NIGHTCALLER_REMOVAL_DAYS": 2.5,
        "NIGHTCALLER_CONTACT": "me@example.org",
    }
    async with Llm() as llm, running(tmp_path, env=llm.env | env) as (_, _, guild, channel):
        for locale in ("en-US", "zh-CN"):
            text = (await guild.member("Reader", locale=locale).command(channel, "werewolf privacy")).text
            assert all(part in text for part in (" 7 ", " 2.5 ", "me@example.org"))
            assert re.search("go to the model provider|会发给模型服务商", text)
