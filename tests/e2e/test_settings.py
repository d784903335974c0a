"""Every server setting, from the command to what it changes at the table, and a server's own words."""

import re

import pytest

from tests.e2e.venue import EN, ZH, offering, refusal, showing
from tests.standins.discord import File

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def configure(venue, game="werewolf", **options):
    return (await venue.admin.command(venue.channel, f"{game} settings", **options)).text


async def test_defaults_reach_new_lobbies_and_start_overrides_them(venue):
    [mara] = venue.people(1)
    refused = await mara.command(venue.channel, "werewolf settings", pace="slow")
    assert refused.text == refusal("settings-admins-only")
    shown = await configure(
        venue, language="zh", board="classic-6", rules="警长：开, reveal=on", pace="fast", ballot="secret"
    )
    for part in ("Language: 中文", "Board: classic-6", "Sheriff: on", "Ballot: secret", "Pace: fast"):
        assert part in shown
    assert await configure(venue) == shown

    await mara.command(venue.channel, "werewolf start")
    lobby = await mara.sees(offering("加入"))
    for part in ("经典局", "警长", "出局翻牌", "暗投", "节奏：快"):
        assert part in lobby.text
    other = await venue.lobby([mara], where=venue.guild.channel("other"), players=7, pace="slow")
    assert re.search(r"7 seats \(auto\).*Pace: slow", other.text, re.DOTALL)
    assert "Sheriff" not in await configure(venue, "undercover")
    assert "Board: auto" in await configure(venue, reset=True)


async def test_a_level_comes_from_the_server_or_from_the_start_command(venue):
    [mara] = venue.people(1)
    assert "AI level: regular" in await configure(venue, level="regular")
    assert "AI: regular" in (await venue.lobby([mara])).text
    other = await venue.lobby([mara], where=venue.guild.channel("other"), level="gentle")
    assert "AI: gentle" in other.text


async def test_a_refused_change_changes_nothing(venue):
    before = await configure(venue)
    for bad, reason in (
        ({"board": "2 unicorns"}, "unicorns"),
        ({"rules": "sheriff=maybe"}, "cannot be “maybe”"),
        ({"pace": "vote=0"}, "as a pace"),
        ({"brain": "genius"}, "no brain called genius"),
        ({"brain": "llm"}, refusal("no-provider")),
    ):
        assert reason in await configure(venue, language="zh", **bad)
    assert await configure(venue) == before


async def test_allowed_channels_take_in_their_threads(venue):
    games = venue.guild.channel("games")
    assert f"<#{games.id}>" in await configure(venue, channel=games)
    [mara] = venue.people(1)
    refused = await mara.command(venue.channel, "undercover start")
    assert refused.text == refusal("wrong-channel", game="undercover")
    await venue.lobby([mara], where=games.thread("table"))
    assert "Channels: any" in await configure(venue, channel=games)
    await venue.lobby([mara])


async def test_a_game_master_runs_games_and_ai_seats_but_not_the_settings(venue):
    role = venue.guild.role("Narrators")
    master, mara = venue.guild.member("Gil", roles=[role]), venue.guild.member("Mara")
    await venue.lobby([mara])

    async def reply(line):
        return (await master.command(venue.channel, f"werewolf {line}")).text

    assert await reply("ai add") == refusal("admins-only")
    changed = await venue.admin.command(venue.channel, "werewolf settings", master=role)
    assert role.mention in changed.text
    assert not changed.message.pings
    assert await reply("ai add") == EN("ai-added", count=1)
    assert await reply("settings") == refusal("settings-admins-only")
    assert await reply("stop") == EN("done")
    await configure(venue, master=role)
    assert await reply("ai usage") == refusal("admins-only")


async def test_the_notebook_can_be_switched_off(venue):
    assert "Notebook: off" in await configure(venue, notebook=False)
    party = await venue.party()
    assert (await party.screen(party.users[0])).buttons == ["Refresh my seat"]
    await party.first_day()
    assert (await party.screen(party.users[0])).buttons == ["Ready to vote", "Claim", "Refresh my seat"]


@pytest.mark.parametrize("enforce", [True, False])
async def test_enforce_removes_messages_from_the_dead_and_out_of_turn(venue, enforce):
    venue.guild.grant("manage_messages")
    await configure(venue, enforce=enforce, rules="discussion=turns")
    party = await venue.party()
    dead = party.holding("villager")[0]
    await party.night(dead)
    assert await party.turn() is dead
    last_words = await dead.say(venue.channel, "farewell")
    await dead.click(party.latest, "Done")
    speaker = await party.turn()
    heckler = next(user for user in party.living if user is not speaker)
    kept = [
        last_words,
        await speaker.say(venue.channel, "my turn"),
        await venue.admin.say(venue.channel, "just watching"),
    ]
    unruly = [await dead.say(venue.channel, "boo"), await heckler.say(venue.channel, "me, me")]
    said = await heckler.command(venue.channel, "werewolf say", text="me")
    assert said.text == (refusal("not-your-turn") if enforce else EN("done"))

    # The ballot's reactions go out behind any removals.
    await speaker.click(party.latest, "Done")
    for _ in party.living[1:]:
        await party.end_turn()
    async for message in speaker.watch(where=venue.channel, after=party.latest, reactions=True, timeout=20):
        if message.reactions:
            break
    assert [message.deleted for message in unruly] == [enforce, enforce]
    assert not any(message.deleted for message in kept)


async def words(venue, line, **options):
    return (await venue.admin.command(venue.channel, f"undercover words {line}", **options)).text


async def test_words_are_imported_listed_and_removed_by_admins_only(venue):
    [mara] = venue.people(1)
    file = File("pairs.csv", "饺子，包子\r\n\r\nsun,moon\r\n".encode("gbk"))
    for line, options in (("import", {"file": file}), ("list", {}), ("remove", {"everything": True})):
        reply = await mara.command(venue.channel, f"undercover words {line}", **options)
        assert reply.text == refusal("admins-only")
    assert await words(venue, "list") == EN("words-none-yet")
    assert (await words(venue, "import", file=file)).splitlines() == [
        EN("words-imported", new=2, total=2),
        EN("read-as-legacy", encoding="GBK", row="饺子 | 包子"),
        EN("words-known", language="English", known=2, total=4, unknown=2, example="饺子"),
    ]
    more = File("more.yaml", b"- [Moon, Sun]\n- ['@everyone', '**all**']\n")
    assert (await words(venue, "import", file=more)).splitlines() == [
        EN("words-imported", new=1, total=3),
        EN("row-left-out", line="1", why=EN("left-out-already-here"), row="Moon | Sun"),
        EN("words-known", language="English", known=2, total=4, unknown=2, example="@everyone"),
    ]
    listed = (await words(venue, "list")).splitlines()[1:]
    assert listed == ["饺子 / 包子", "sun / moon", "@\u200beveryone / " + r"\*\*all\*\*"]
    assert await words(venue, "remove") == refusal("remove-what")
    assert await words(venue, "remove", word="mars") == refusal("no-such-card")
    assert await words(venue, "remove", word="MOON") == EN("words-removed", count=1)
    assert await words(venue, "remove", everything=True) == EN("words-removed", count=2)


async def test_a_bad_word_file_is_refused_whole_with_its_cause(venue):
    bad_row = File("pairs.txt", b"sun, moon\ncat, dog\ntea, coffee, milk\nred, blue\n")
    assert "Line 3" in await words(venue, "import", file=bad_row)
    assert await words(venue, "import", file=File("big.txt", b"a,b\n" * 300_000)) == refusal("file-too-big")
    assert await words(venue, "import", file=File("a.xlsx", b"PK\x03\x04\0\0")) == refusal("words-not-text")
    assert await words(venue, "list") == EN("words-none-yet")


async def test_a_long_word_list_comes_in_pages(venue):
    rows = "".join(f"left{n}{'x' * 20}, right{n}{'y' * 20}\n" for n in range(50))
    await words(venue, "import", file=File("pairs.txt", rows.encode()))
    await words(venue, "list")
    await venue.admin.sees("right39")
    last = await words(venue, "list", page=9)
    assert "page 2 of 2" in last
    assert len(last.splitlines()) == 11


async def test_the_lobby_warns_of_words_that_ai_seats_do_not_know(venue):
    await words(venue, "import", file=File("pairs.txt", "螺蛳粉x，酸辣粉x".encode()))
    lobby = await venue.lobby([venue.admin], "undercover", language="zh")
    assert ZH("lobby-own-cards-unknown") in lobby.text
    await venue.admin.click(lobby, ZH("button-deck"))
    await venue.admin.sees(showing(ZH("lobby-built-in-cards")))
    assert "⚠️" not in lobby.text
    await venue.admin.click(lobby, ZH("button-fill"))
    assert "粉x" not in (await venue.admin.sees(".", where=venue.admin.dms)).text


async def test_a_channel_sees_no_pair_again_until_its_pack_is_used_up(venue):
    await words(venue, "import", file=File("pairs.txt", b"one-a, one-b\ntwo-a, two-b\nsix-a, six-b"))
    users, dealt = venue.people(3), []
    for _ in range(4):
        await users[0].click(await venue.lobby(users, "undercover"), "Start")
        card = await users[0].command(venue.channel, "undercover role")
        dealt.append(re.search(r"\*\*(\w+)-[ab]\*\*", card.text)[1])
        stopped = await users[0].command(venue.channel, "undercover stop")
        await users[0].sees(showing(EN("stopped-host")), after=card.message)
        assert stopped.text == EN("done")
    assert sorted(dealt[:3]) == ["one", "six", "two"]
