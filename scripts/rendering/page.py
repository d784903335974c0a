"""The stand-in's messages as a page that imitates Discord. It has not been compared with the real client."""

import base64
import re
from html import escape
from pathlib import Path

from nightcaller.art import emblem_svg
from nightcaller.narration.markup import spans
from tests.standins.discord.messages import BUTTON, caption, embed_pictures

TIMES = {"en": {"R": "in 2 minutes", "T": "21:04:30"}, "zh": {"R": "2分钟内", "T": "21:04:30"}}
ONLY_YOU = {"en": "Only you can see this", "zh": "只有您能看到"}


def page(messages, user, language):
    blocks, previous = [], None
    for message in messages:
        moved = previous is None or previous.channel is not message.channel
        if moved:
            blocks.append(f'<div class="place">{escape(message.channel.label)}</div>')
        first = moved or message.ephemeral or previous.author.name != message.author.name
        blocks.append(_message(message, user, language, first))
        previous = message
    style = Path(__file__).with_name("discord.css").read_text(encoding="utf-8")
    head = f'<!doctype html><html lang="{language}"><meta charset="utf-8"><style>{style}</style>'
    return head + "".join(blocks)


def picture(data, kind, alt="", media="png"):
    source = f"data:image/{media};base64,{base64.b64encode(data).decode()}"
    return f'<img class="{kind}" src="{source}" alt="{escape(alt or "")}">'


def _message(message, user, language, first):
    parts = [_heading(message)] if first else []
    if message.content:
        parts.append(_text(message.content, message, language))
    loose = list(message.files)
    for embed in message.embeds:
        inside = f"<div>{_text(embed.get('description', ''), message, language)}</div>"
        for kind, address in embed_pictures(embed).items():
            file = message.attached(address)
            loose.remove(file)
            inside += picture(file.data, kind, file.alt)
        parts.append(f'<div class="embed" style="border-color: #{embed["color"]:06x}">{inside}</div>')
    # Discord puts loose files between the content and the embeds.
    at = len(parts) - len(message.embeds)
    parts[at:at] = [_file(file, message) for file in loose]
    parts += [
        f'<div class="row">{"".join(map(_control, row["components"]))}</div>' for row in message.components
    ]
    if message.reactions:
        counts = (
            f'<span class="reaction">{emoji} {len(by)}</span>' for emoji, by in message.reactions.items()
        )
        parts.append(f'<div class="row">{"".join(counts)}</div>')
    if message.ephemeral:
        parts.append(f"<small>👁 {ONLY_YOU[language]}</small>")
    classes = ["message", "first" * first, "pinged" * (user in message.pings)]
    return f'<div class="{" ".join(classes)}">{"".join(parts)}</div>'


def _heading(message):
    author = message.author
    if face := message.discord.emoji_at(message.avatar_url):
        avatar = picture(face.data, "avatar")
    elif author is message.discord.bot:
        avatar = picture(emblem_svg("blood_moon").encode(), "avatar", media="svg+xml")
    else:
        avatar = f'<div class="avatar">{escape(author.name[0])}</div>'
    tag = '<span class="tag">APP</span>' if author.bot else ""
    return f'{avatar}<div class="author">{escape(author.name)}{tag}</div>'


def _file(file, message):
    if file in message.pictures:
        return picture(file.data, "image", file.alt)
    return f'<div class="file">📄 {escape(file.name)}</div>'


def _control(item):
    if item["type"] == BUTTON:
        return f'<span class="button style-{item["style"]}">{escape(caption(item))}</span>'
    return f'<span class="menu">{escape(item["placeholder"])}</span>'


def _text(markdown, message, language):
    def mention(found):
        return f'<span class="mention">@{escape(message.discord.users[int(found[1])].name)}</span>'

    shown = []
    for line in markdown.split("\n"):
        html = "".join(f"<b>{escape(piece)}</b>" if bold else escape(piece) for piece, bold in spans(line))
        if line.startswith("-# "):
            html = re.sub(r"&lt;@(\d+)&gt;", mention, html)
            html = re.sub(
                r"&lt;t:\d+:(\w)&gt;", lambda t: f'<span class="time">{TIMES[language][t[1]]}</span>', html
            )
            html = f"<small>{html}</small>"
        shown.append(f'<div class="line">{html}</div>')
    return "".join(shown)
