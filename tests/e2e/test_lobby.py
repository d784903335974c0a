"""Opening a table: the lobby's controls, boards, house rules, AI seats, threads and permissions."""

import asyncio
import re

import pytest

from tests.e2e.players import Human, play
from tests.e2e.venue import EN, ZH, Venue, offering, refusal, showing
from tests.standins.discord.permissions import bits

pytestmark = pytest.mark.asyncio(loop_scope="module")

BEGINS = "Werewolf begins"


async def test_the_lobby_follows_joining_leaving_and_the_size_menu(venue):
    mara, tom, ida = venue.people(3)
    lobby = await venue.lobby([mara, tom, ida])
    await mara.sees(showing("**3 of 9**: Mara, Tom, Ida"))
    assert lobby.buttons == ["Join", "Leave", "Start", "Fill with AI and start", "Cancel", "House rules"]
    assert (await tom.click(lobby, "Join")).text == refusal("already-in")
    assert (await mara.click(lobby, "Start")).text == refusal("too-few-players", count=3, needed=4)

    await mara.select(lobby, "6 seats")
    await mara.click(lobby, "Leave")
    await tom.sees(showing("**2 of 6**: Tom, Ida"))
    assert "hosted by Tom" in lobby.text
    assert "6 seats (auto)" in lobby.text

    await tom.click(lobby, "Fill with AI and start")
    begun = await ida.sees(BEGINS)
    assert begun.text.count("🤖") == 4
    assert lobby.buttons == []


async def test_someone_elses_button_gets_a_private_refusal(venue):
    mara, tom = venue.people(2)
    lobby = await venue.lobby([mara, tom])
    for label in ("Start", "Fill with AI and start", "Cancel", "House rules"):
        reply = await tom.click(lobby, label)
        assert (reply.text, reply.message.ephemeral) == (refusal("host-only"), True)
    assert (await tom.select(lobby, "6 seats")).text == refusal("host-only")
    assert (await venue.admin.click(lobby, "Leave")).text == refusal("not-playing")
    await venue.admin.click(lobby, "Cancel")
    await tom.sees(showing(EN("lobby-closed-cancelled")))


async def test_two_people_run_start_in_the_same_instant_and_get_one_lobby(venue):
    users = venue.people(2)
    replies = await asyncio.gather(*(user.command(venue.channel, "werewolf start") for user in users))
    assert sorted("✅" in reply.text for reply in replies) == [False, True]
    assert refusal("channel-busy", game="werewolf") in [reply.text for reply in replies]
    assert venue.stored("SELECT count(*) FROM games WHERE channel = ?", venue.channel.id) == [(1,)]


async def test_two_people_press_start_in_the_same_instant_and_get_one_deal(venue):
    users = venue.people(4)
    lobby = (await venue.lobby(users)).snapshot()
    replies = await asyncio.gather(users[0].click(lobby, "Start"), venue.admin.click(lobby, "Start"))
    await users[0].sees(offering("My seat"))
    assert sorted(reply.text for reply in replies) == ["", refusal("already-started")]
    assert sum(BEGINS in message.text for message in venue.channel.messages) == 1
    deals = "SELECT count(*) FROM events JOIN games ON id = events.game WHERE kind = 'deal' AND channel = ?"
    assert venue.stored(deals, venue.channel.id) == [(1,)]


async def test_the_last_human_leaves_a_lobby_and_the_channel_is_free(venue):
    lobby = await venue.lobby([venue.admin])
    await venue.admin.sees(showing("1 of 9"))
    await venue.admin.command(venue.channel, "werewolf ai add", count=2)
    assert (await venue.admin.command(venue.channel, "werewolf leave")).text == EN("left")
    await venue.admin.sees(showing(EN("lobby-closed-empty")))
    assert (lobby.text, lobby.buttons) == (EN("lobby-closed-empty"), [])
    assert "Who is the Undercover" in (await venue.lobby([venue.admin], "undercover")).text


async def test_yesterdays_lobby_cannot_touch_todays(venue):
    mara, tom = venue.people(2)
    old = (await venue.lobby([mara])).snapshot()
    await mara.command(venue.channel, "werewolf stop")
    await mara.sees(showing(EN("lobby-closed-cancelled")))
    await venue.lobby([mara])
    reply = await tom.click(old, "Join")
    assert (reply.text, reply.message.ephemeral) == (refusal("game-over"), True)
    assert "1 of 9" in (await tom.command(venue.channel, "werewolf status")).text


async def test_the_lobby_in_a_status_reply_works_and_keeps_up(venue):
    mara, tom = venue.people(2)
    await venue.lobby([mara])
    copy = (await tom.command(venue.channel, "werewolf status")).message
    await tom.click(copy, "Join")
    assert "Mara, Tom" in copy.text


async def test_the_host_changes_house_rules_board_and_pace(venue):
    mara, tom = venue.people(2)
    lobby = await venue.lobby([mara, tom])
    screen = (await mara.click(lobby, "House rules")).message
    assert screen.ephemeral
    await mara.select(screen, "Ballot: reactions")
    await mara.select(screen, "Ballot: secret", placeholder=EN("menu-value"))
    await mara.select(screen, "classic-6")
    await mara.select(screen, "slow", placeholder=EN("menu-pace"))
    await tom.sees(showing("Pace: slow"))
    assert "6 seats (classic-6)" in lobby.text
    assert "Ballot: secret" in lobby.text
    await mara.click(lobby, "Fill with AI and start")
    await tom.sees(BEGINS)
    assert "Ballot: secret" in lobby.text
    assert (await mara.select(screen, "starter-4")).text == refusal("already-started")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"board": "2 wolves, sear, 3 villagers"}, "Did you mean **Seer**?"),
        ({"board": "seer, 4 villagers"}, refusal("no-wolf")),
        ({"board": "3 wolves, 2 villagers"}, refusal("already-decided")),
        ({"board": "classic-6", "players": 9}, refusal("board-size", needed=6, count=9)),
        ({"players": 30}, refusal("table-size", least=4, most=18, count=30)),
        ({"pace": "brisk"}, "I cannot read “brisk” as a pace"),
    ],
)
async def test_a_table_that_cannot_be_played_is_refused_with_the_reason(venue, options, reason):
    assert reason in (await venue.admin.command(venue.channel, "werewolf start", **options)).text
    assert (await venue.admin.command(venue.channel, "werewolf status")).text == refusal("no-game")


async def test_autocomplete_offers_named_boards_and_reads_a_custom_one_back(venue):
    async def offered(user, typed):
        return await user.autocomplete(venue.channel, "werewolf start", board=typed)

    assert list((await offered(venue.admin, "cl")).values()) == ["classic-6"]
    assert {"auto", "standard-12", "white-wolf-12"} < set((await offered(venue.admin, "")).values())
    assert await offered(venue.admin, "2 wolves seer 3 vi@") == {}
    wen = venue.guild.member("小文", locale="zh-CN")
    [(label, value)] = (await offered(wen, "3狼 预女猎 3民")).items()
    assert label.startswith("自定义，9 人：狼人")
    lobby = await venue.lobby([wen], board=value, language="zh")
    assert "9 人局（自定义）" in lobby.text


async def test_ai_commands_are_for_admins_and_a_human_replaces_an_ai(venue):
    mara, tom = venue.people(2)
    admin, channel = venue.admin, venue.channel
    assert (await admin.command(channel, "undercover ai add")).text == refusal("no-game")
    lobby = await venue.lobby([mara], "undercover")
    for line in ("ai add", "ai fill", "ai remove", "ai usage"):
        assert (await mara.command(channel, f"undercover {line}")).text == refusal("admins-only")

    async def reply(line, **options):
        return (await admin.command(channel, f"undercover ai {line}", **options)).text

    assert await reply("remove") == refusal("no-ai-seats")
    assert await reply("add", count=6) == refusal("not-enough-seats", free=5)
    assert await reply("add", brain="hybrid") == refusal("no-provider")
    assert "no brain called os:system" in await reply("add", brain="os:system")
    assert await reply("add", persona="Nobody") == refusal("unknown-persona", name="Nobody")
    assert await reply("add", count=3, brain="Rules") == EN("ai-added", count=3)
    assert await reply("remove") == EN("ai-removed", count=1)
    assert await reply("fill") == EN("ai-added", count=3)
    assert await reply("fill") == refusal("table-full")
    assert "No provider is set up" in await reply("usage")
    await tom.click(lobby, "Join")
    await tom.sees(lambda message: "6 of 6" in message.text and "Tom" in message.text)
    assert lobby.text.count("🤖") == 4
    brains = await admin.autocomplete(channel, "undercover ai add", brain="hy")
    assert brains == {EN("brain-hybrid"): "hybrid"}


async def test_a_channel_and_its_thread_each_play_their_own_game(venue):
    mara, tom = venue.people(2)
    thread = venue.channel.thread("side table")
    first = await venue.lobby([mara], board="starter-4")
    second = await venue.lobby([tom], "undercover", thread, players=4, language="zh")
    await mara.click(first, EN("button-fill"))
    await tom.click(second, ZH("button-fill"))
    ends = await asyncio.gather(play(Human(mara, venue.channel)), play(Human(tom, thread, "zh")))
    assert [end.channel for end in ends] == [venue.channel, thread]
    assert not any("Mara" in message.text for message in thread.messages)
    assert not any("Tom" in message.text for message in venue.channel.messages)


async def test_start_names_the_permission_that_it_cannot_do_without(venue):
    thread = venue.channel.thread("side table")
    venue.channel.deny("send_messages", "send_messages_in_threads")
    for where, name in ((venue.channel, "Send Messages"), (thread, "Send Messages in Threads")):
        reply = await venue.admin.command(where, "werewolf start")
        assert reply.text == refusal("missing-permissions", names=name)


async def test_a_whole_game_works_with_the_least_permissions(shared_bot):
    bare = Venue(*shared_bot, bot_permissions=bits("view_channel", "send_messages"))
    refused = len(bare.discord.traffic.refusals)
    opened = await bare.admin.command(bare.channel, "werewolf start")
    assert re.findall(r"I lack \*\*(.+?)\*\*", opened.text) == [
        "Add Reactions",
        "Read Message History",
        "Embed Links",
        "Attach Files",
        "Manage Messages",
        "Manage Webhooks",
    ]
    party = await bare.party(where=bare.guild.channel("second"))
    await party.first_day()
    end = await party.village_wins()
    assert "The village wins" in end.text
    assert not (end.files or end.embeds)
    assert not [r for r in bare.discord.traffic.refusals[refused:] if r.code == 50013]


async def test_notify_pings_once_and_kick_removes_a_player(venue):
    mara, tom, ida = venue.people(3)
    assert "🔔" in (await ida.command(venue.channel, "werewolf notify")).text
    await mara.command(venue.channel, "werewolf start")
    ping = await ida.sees("You asked", where=venue.channel)
    lobby = await tom.sees(lambda message: "Join" in message.buttons)
    assert set(ping.pings) == {ida} and ping.id > lobby.id
    await tom.click(lobby, "Join")
    await mara.command(venue.channel, "werewolf kick", who=tom)
    await tom.sees("Tom.* has been removed")
    assert (await tom.click(lobby, "Join")).text == refusal("kicked")
