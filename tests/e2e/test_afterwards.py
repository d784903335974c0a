"""After a game: the replay, a rematch, the standings, and being forgotten."""

import asyncio
import re

import pytest

from tests.e2e.players import Human, play
from tests.e2e.venue import EN, offering, refusal, showing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def once_counted(user, channel, line, wanted):
    """A game is counted just after its closing message, so ask until it shows."""
    async with asyncio.timeout(20):
        while wanted not in (text := (await user.command(channel, line)).text):
            pass
    return text


def on_disk(bot):
    return b"".join(
        path.read_bytes() for path in bot.database.parent.glob("*.db*") if "lock" not in path.name
    )


async def test_the_replay_is_attached_and_the_standings_count_the_game(venue):
    party = await venue.party(venue.people(4), "starter-4")
    [wolf], [seer] = party.holding("werewolf"), party.holding("seer")
    await party.first_day()
    await seer.say(venue.channel, "</script> trust me")
    assert "has not finished a game" in (await seer.command(venue.channel, "werewolf stats")).text
    end = await party.village_wins()
    game_id = re.search(r"Game (\w{8})", end.text)[1]
    [replay] = [file for file in end.files if file not in end.pictures]
    assert replay.name == f"replay-{game_id}.html"
    assert b"trust me" in replay.data
    assert b"</script> trust" not in replay.data

    stats = await once_counted(seer, venue.channel, "werewolf stats", "Won **1** of 1")
    assert "Seer: won 1 of 1" in stats
    assert "hit a wolf: **1** of 1" in stats
    assert "Won **0** of 1" in (await seer.command(venue.channel, "werewolf stats", player=wolf)).text
    board = (await venue.admin.command(venue.channel, "werewolf leaderboard")).text
    assert board.index(seer.name) < board.index(wolf.name)
    assert game_id in (await wolf.command(venue.channel, "werewolf history")).text
    assert "No finished games" in (await wolf.command(venue.channel, "undercover history")).text
    elsewhere = venue.discord.guild()
    fresh = await elsewhere.member(seer).command(elsewhere.channel(), "werewolf stats")
    assert "has not finished a game" in fresh.text


async def test_rematch_reopens_the_same_table_and_later_presses_join_it(venue):
    mara, tom = users = venue.people(2)
    lobby = await venue.lobby(users, "undercover", players=4)
    screen = (await mara.click(lobby, "House rules")).message
    await mara.select(screen, "Discussion: open chat")
    await mara.select(screen, "Discussion: off")
    await mara.click(lobby, "Fill with AI and start")
    end = await play(*(Human(user, venue.channel) for user in users))
    begun = await mara.sees("Undercover begins")

    await asyncio.gather(tom.click(end, "Rematch"), mara.click(end, "Rematch"))
    again = await mara.sees(showing("4 of 4"), after=end)
    assert "Discussion" not in again.text
    assert set(re.findall(r"(\w+) 🤖", again.text)) == set(re.findall(r"(\w+) 🤖", begun.text))
    assert (await tom.click(end, "Rematch")).text == refusal("already-in")


@pytest.mark.parametrize("leaves", [False, True], ids=["played to the end", "left mid-game"])
async def test_forget_me_leaves_no_trace_in_the_database(venue, leaves):
    name, secret = ("Quillon", "xylophone") if leaves else ("Zephyrine", "marzipan")
    leaver, *others = users = [venue.guild.member(name), *venue.people(4)]
    party = await venue.party(users)
    night = party.latest
    await party.first_day()
    await leaver.say(venue.channel, f"I like {secret}")
    await others[0].say(venue.channel, f"{name.lower()} and {leaver.mention} seem kind")
    assert (await leaver.command(venue.channel, "werewolf forget-me")).text == EN("forgotten", count=0)
    if leaves:
        await leaver.command(venue.channel, "werewolf leave")
        await play(*(Human(user, venue.channel) for user in others), after=night)
    else:
        await party.village_wins()
    await once_counted(leaver, venue.channel, "werewolf stats", "of 1")
    traces = [name.encode(), name.lower().encode(), secret.encode(), b"%d" % leaver.id, leaver.id.to_bytes(8)]
    assert all(trace in on_disk(venue.bot) for trace in traces)

    assert (await leaver.command(venue.channel, "werewolf forget-me")).text == EN("forgotten", count=1)
    assert [trace for trace in traces if trace in on_disk(venue.bot)] == []
    number = party.seats[leaver]
    assert venue.stored("SELECT 1 FROM texts WHERE text = ?", f"#{number} and @#{number} seem kind")
    assert "has not finished a game" in (await leaver.command(venue.channel, "werewolf stats")).text
    assert "of 1" in (await others[0].command(venue.channel, "werewolf stats")).text


async def test_rematch_leaves_another_games_lobby_alone(venue):
    party = await venue.party()
    await party.first_day()
    end = await party.village_wins()
    await venue.admin.command(venue.channel, "undercover start")
    await venue.admin.sees(offering("Join"), after=end)
    assert (await party.users[0].click(end, "Rematch")).text == refusal("channel-busy", game="undercover")
