"""Embeds, pictures, faces and countdowns, and what happens where they are refused."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.e2e.mishaps import eventually
from tests.e2e.players import PATIENT, running
from tests.e2e.venue import EN, Venue, offering

shared = pytest.mark.asyncio(loop_scope="module")
UPLOAD = "POST /applications/{application_id}/emojis"


def is_counting(message):
    return bool(re.search(r"<t:\d+:R>", message.text))


@shared
async def test_a_countdown_goes_when_its_stage_is_over_and_the_pictures_stay(venue):
    party = await venue.party(venue.people(5, ["**Mara**", "<t:1:R>", "@everyone", "# Ida", "](x)"]))
    night, user = party.latest, party.users[0]
    assert is_counting(night)
    screen = await party.screen(user)
    assert not is_counting(screen)
    assert re.search(r"<t:\d+:T>", screen.text)
    assert [file.name for file in screen.pictures] == ["card-1.png"]
    assert screen.pictures[0].alt == EN("alt-card", role=party.roles[user])

    talk = await party.first_day(party.holding("villager")[0])
    await talk.audience[0].sees(lambda seen: seen is night and not is_counting(night))
    for player in party.users:
        card = await player.sees(lambda m: m.pictures and not is_counting(m), where=player.dms)
        assert card.embeds[0] == card.as_posted.embeds[0]
    assert night.embeds[0] == night.as_posted.embeds[0]
    assert night.buttons == night.as_posted.buttons
    assert is_counting(talk)
    assert talk.pings == set(party.living)
    # The dead player's last words ended by a press, whose token made the edit.
    turn = next(m for m in venue.channel.messages if EN("choice-turn-done") in m.buttons)
    await user.sees(lambda seen: seen is turn and not is_counting(turn))
    assert any(turn in press.messages for press in venue.discord.interactions.values())


@shared
@pytest.mark.parametrize("lacking", ["embed_links", "attach_files"])
async def test_without_one_permission_the_other_is_still_used(venue, lacking):
    venue.channel.deny(lacking)
    refused = len(venue.discord.traffic.refusals)
    party = await venue.party()
    for message in (party.latest, await party.screen(party.users[0])):
        assert bool(message.embeds) == (lacking != "embed_links")
        assert bool(message.pictures) == (lacking != "attach_files")
        assert "Night 1" in message.text
    assert 50013 not in [refusal.code for refusal in venue.discord.traffic.refusals[refused:]]


@shared
async def test_news_whose_picture_is_refused_goes_as_text(venue):
    path = f"/channels/{venue.channel.id}/messages$"
    venue.discord.fault("picture", path=path, body="table-1.png")
    party = await venue.party()
    assert "begins" in party.latest.content
    assert not (party.latest.embeds or party.latest.files)


async def an_ai_line(venue):
    venue.guild.grant("manage_webhooks")
    [user] = venue.people(1)
    lobby = await venue.lobby([user], board="1 wolf, 3 villagers", pace=f"{PATIENT} night=5 opening=1")
    await user.click(lobby, EN("button-fill"))
    return await user.sees(lambda message: message.author.name.endswith("🤖"))


@shared
async def test_a_line_whose_face_is_refused_has_the_default_one(venue):
    refusal = venue.discord.fault("picture", path="/emojis$", method="POST")
    assert (await an_ai_line(venue)).avatar_url is None
    await refusal.struck()


async def test_after_a_crash_no_face_or_embed_is_sent_twice_and_no_countdown_runs_on(tmp_path):
    async with running(tmp_path, patience=60) as (discord, bot, _, _):
        slow = discord.fault("delay", path="/emojis$", method="POST", after=True, seconds=600)
        first = Venue(discord, bot)
        assert (await an_ai_line(first)).avatar_url is None
        first.guild.kick_bot()
        slow.stop()

        night = await Venue(discord, bot).party()
        counting = [night.latest]
        for user in night.users:
            counting.append(await user.sees(is_counting, where=user.dms))

        dealt = Venue(discord, bot)
        users = dealt.people(5)
        lobby = await dealt.lobby(users, board="1 wolf, 4 villagers")
        path = f"/channels/{dealt.channel.id}/messages$"
        hang = discord.fault("delay", path=path, body="begins", after=True, seconds=600)
        await users[0].click(lobby, EN("button-start"))
        await hang.struck(timeout=60)
        await bot.kill()
        discord.nonce_seconds = 0
        with closing(sqlite3.connect(bot.database)) as database, database:
            database.execute("UPDATE outbox SET letter = json_set(letter, '$.written', 1)")
        await bot.start()
        await bot.ready()

        # With the seed, the first table of a process has the same personas.
        [uploaded] = discord.emojis.values()
        second = Venue(discord, bot)
        await an_ai_line(second)
        await second.admin.sees(lambda message: discord.emoji_at(message.avatar_url) is uploaded)
        assert discord.traffic.requests[UPLOAD] == len(discord.emojis)

        await users[0].command(dealt.channel, "werewolf pause")
        await users[0].sees("Paused", where=dealt.channel)
        [opening] = [message for message in dealt.channel.messages if "begins" in message.text]
        assert opening.pictures
        assert offering(EN("button-seat"))(opening)

        assert all(is_counting(message) for message in counting)
        await night.first_day()
        await eventually(lambda: not any(is_counting(message) for message in counting))
        assert counting[0].embeds[0] == counting[0].as_posted.embeds[0]
        names = [f"countdown:{message.id}" for message in counting]
        await eventually(
            lambda: not any(dealt.stored("SELECT 1 FROM memos WHERE name = ?", n) for n in names)
        )
