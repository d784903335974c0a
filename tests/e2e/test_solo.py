"""Games alone in a DM, through the bot's process, which has no privileged intent here."""

import asyncio

from tests.e2e.players import END, PATIENT, Loner, running
from tests.e2e.venue import EN, ZH, Venue, refusal

PACE = f"{PATIENT} witch=3600 shot=3600 typing=1 minimum=1"


async def test_a_game_of_each_kind_plays_through_a_kill_and_a_restart(tmp_path, cold_starts):
    async with running(tmp_path, message_content=False, patience=60) as (discord, bot, _, _):
        venue = Venue(discord, bot)
        mara, wen = venue.guild.member("Mara"), venue.guild.member("小文", locale="zh-CN")
        await mara.command(mara.dms, "werewolf start", players=6, pace=PACE)
        await wen.command(wen.dms, "undercover start", players=4, pace=PACE)
        players = [Loner(mara), Loner(wen, "zh")]
        night = await mara.sees(lambda message: message.options, where=mara.dms)
        await mara.select(night, players[0].pick(night, night.options))
        assert "Your role" in night.text and "✅" in night.text and not night.options
        talk = await mara.sees(lambda message: EN("choice-talk-done") in message.buttons)
        turn = await wen.sees(lambda message: ZH("undercover-choice-clue-write") in message.buttons)

        await bot.kill()
        await mara.dm("said while you were away")
        await wen.dm("不在的时候给的描述")
        await bot.restart()
        await wen.sees("🗨️.*不在的时候给的描述", where=wen.dms)
        await players[0].talk(talk)
        endings = await asyncio.gather(players[0].play(after=talk), players[1].play(after=turn))

        assert all("🏆" in ending.text and ending.files for ending in endings)
        assert venue.stored("SELECT count(*) FROM texts WHERE text = 'said while you were away'") == [(1,)]
        for user, begins in ((mara, "begins"), (wen, "开始**")):
            texts = [message.versions[0] for message in user.dms.messages if message.author.bot]
            assert sum(begins in text for text in texts) == sum(bool(END.search(text)) for text in texts) == 1
            assert not any("<@" in text for text in texts)
        assert not [
            route for route in discord.traffic.requests if "reactions" in route or "}/webhooks" in route
        ]
        assert (await mara.command(mara.dms, "werewolf leaderboard")).text == refusal("servers-only")
        assert "of 1" in (await mara.command(mara.dms, "werewolf stats")).text
        assert "has not finished" in (await mara.command(venue.channel, "werewolf stats")).text

        await mara.click(endings[0], EN("button-rematch"))
        await mara.sees("Your role", where=mara.dms, after=endings[0])
