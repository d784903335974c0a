"""A message's text and panels as Discord's content, embeds and pictures; and such a message read back."""

import io
import re
from dataclasses import dataclass, field

import discord
from yarl import URL

from nightcaller.host.messages import Message, Panel
from nightcaller.narration.words import Words
from nightcaller_cogs import rendering
from nightcaller_cogs.easel import EASEL

_MOST_EMBEDS = 9
"""Discord takes ten, and ten files, of which the replay page may be one."""
_MOST_ALT_TEXT = 1024
_PICTURE_SECONDS = 20
_FOOTER_LINE = re.compile(r"(\A|\n)-# [^\n]*(?<!\\)<(t:\d+:\w|@\d+)>[^\n]*\Z")
_COUNTDOWN = re.compile(r"(?<!\\)<t:\d+:R>")


@dataclass(frozen=True, slots=True)
class Allowed:
    embeds: bool = True
    files: bool = True

    @staticmethod
    def by(permissions: discord.Permissions | None) -> "Allowed":
        if permissions is None:
            return TEXT_ONLY
        return Allowed(permissions.embed_links, permissions.attach_files)


TEXT_ONLY = Allowed(embeds=False, files=False)


@dataclass(frozen=True, slots=True)
class Layout:
    content: str
    embeds: list[discord.Embed] = field(default_factory=list)
    files: list[discord.File] = field(default_factory=list)


async def lay_out(
    message: Message, words: Words, allowed: Allowed, *, counting: bool, patience: float = _PICTURE_SECONDS
) -> Layout:
    """`counting` shows the deadline as a countdown, which has to be stopped later, and not as a time."""
    panels = message.panels[:_MOST_EMBEDS]
    files = await _pictures(panels, patience) if allowed.files else {}
    if not (panels and allowed.embeds):
        return Layout(rendering.content(message, words, counting=counting), files=list(files.values()))
    lines = message.text.split("\n")
    ends = [*(panel.line for panel in panels[1:]), len(lines)]
    embeds = []
    for panel, end in zip(panels, ends, strict=True):
        text = "\n".join(lines[panel.line : end]).strip()
        embed = discord.Embed(description=text, colour=discord.Colour.from_str(panel.tone.colour))
        if panel in files:
            show = embed.set_thumbnail if panel.has_card else embed.set_image
            show(url=f"attachment://{files[panel].filename}")
        if text or panel in files:
            embeds.append(embed)
    if message.deadline and embeds:
        deadline = rendering.deadline(message.deadline, words, counting=counting)
        embeds[-1].description = f"{embeds[-1].description}{rendering.FOOTER}{deadline}"
    # A mention within an embed notifies nobody.
    content = rendering.content(Message("\n".join(lines[: panels[0].line]).strip(), ping=message.ping), words)
    return Layout(content.strip(), embeds, list(files.values()))


async def _pictures(panels: tuple[Panel, ...], patience: float) -> dict[Panel, discord.File]:
    files: dict[Panel, discord.File] = {}
    for panel in panels:
        if panel.picture and (png := await EASEL.draw(panel.picture.subject, patience)):
            name = f"{'card' if panel.has_card else 'table'}-{len(files) + 1}.png"
            alt = panel.picture.alt[:_MOST_ALT_TEXT]
            files[panel] = discord.File(io.BytesIO(png), name, description=alt)
    return files


def _texts(sent: discord.Message) -> list[str]:
    return [sent.content, *(embed.description or "" for embed in _own_embeds(sent))]


def _own_embeds(sent: discord.Message) -> list[discord.Embed]:
    return [embed for embed in sent.embeds if embed.type in ("rich", None)]


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def shown_lines(sent: discord.Message) -> list[str]:
    """A sent message's words, however they were laid out, without the deadline and the mentions."""
    return [line for text in _texts(sent) for line in lines_of(_FOOTER_LINE.sub("", text))]


def is_counting(sent: discord.Message) -> bool:
    return bool(_COUNTDOWN.search(_texts(sent)[-1]))


def without_deadline(sent: discord.Message, addition: str = "") -> Layout:
    """A sent message with something else, or nothing, in place of its deadline. It keeps its pictures."""
    ending = f"{_FOOTER_LINE.sub('', _texts(sent)[-1])}\n{addition}".strip()
    embeds = [_as_sent(embed) for embed in _own_embeds(sent)]
    if not embeds:
        return Layout(ending)
    embeds[-1].description = ending
    return Layout(sent.content, embeds)


def _as_sent(received: discord.Embed) -> discord.Embed:
    """Discord gives a picture its own address. Sent back under that, it would show a second time."""
    embed = discord.Embed(description=received.description, colour=received.colour)
    if received.image.url:
        embed.set_image(url=f"attachment://{URL(received.image.url).name}")
    if received.thumbnail.url:
        embed.set_thumbnail(url=f"attachment://{URL(received.thumbnail.url).name}")
    return embed
