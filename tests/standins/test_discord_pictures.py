"""The limits on embeds' pictures, alt text, emojis and avatars."""

import io

import discord
import pytest
import resvg_py

from nightcaller.art import PERSON, face_svg
from tests.standins.discord_sample_bot import scene


def png(width=128):
    return resvg_py.svg_to_bytes(svg_string=face_svg(PERSON), width=width, skip_system_fonts=True)


def file(name="a.png", alt="a face", data=None):
    return discord.File(io.BytesIO(data or png()), name, description=alt)


def showing(name):
    return discord.Embed(description="x").set_image(url=f"attachment://{name}")


async def test_pictures_and_emojis_are_held_to_the_limits():
    async with scene() as s:
        s.world.spec = None
        channel = s.bot.get_partial_messageable(s.channel.id)
        sent = await channel.send(embed=showing("a.png"), file=file())
        assert s.channel.messages[-1].pictures[0].alt == "a face"
        assert sent.embeds[0].image.url == sent.attachments[0].url
        emoji = await s.bot.create_application_emoji(name="face_1", image=png())
        assert s.world.emoji_at(emoji.url).data == png()
        assert [each.name for each in await s.bot.fetch_application_emojis()] == ["face_1"]
        assert s.world.violations == []

        mistakes = [
            channel.send(embed=showing("b.png"), file=file()),
            channel.send(embed=showing("a.png"), file=file(alt="x" * 1025)),
            channel.send(embed=showing("a.png"), file=file(data=b"no picture")),
            channel.send(embed=showing("a.png"), files=[file(), file()]),
            channel.send(embed=discord.Embed(colour=1)),
            sent.edit(attachments=[]),
            sent.edit(embeds=sent.embeds),
            s.bot.create_application_emoji(name="face_1", image=png()),
            s.bot.create_application_emoji(name="a face", image=png()),
            s.bot.create_application_emoji(name="large", image=png(129)),
            s.bot.create_application_emoji(name="heavy", image=png() + bytes(256 * 1024)),
        ]
        for mistake in mistakes:
            with pytest.raises(discord.HTTPException):
                await mistake
        assert len(s.world.violations) == len(mistakes)
