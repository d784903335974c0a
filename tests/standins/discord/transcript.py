"""A game as one user saw it, free of ids and times so that it can be recorded."""

import re
from dataclasses import dataclass

from .messages import BUTTON, SELECT, caption, embed_lines

MARKUP = re.compile(r"<(@!?|@&|#)(\d+)>|<t:-?\d+(?::\w)?>|<(/[^:<>]+):\d+>")
LINK = re.compile(r"https://discord\.com/channels/[\w@]+/\d+(?:/\d+)?")


@dataclass
class Action:
    """Something that the user did, other than writing a message."""

    id: int
    channel: object
    words: str


def readable(text, channel):
    """Show mentions as Discord's client does."""
    discord = channel.discord

    def shown(match):
        sigil, number, command = match.groups()
        if not sigil:
            return command or "<time>"
        roles = channel.guild.roles if channel.guild else {}
        thing = {"#": discord.channels, "@&": roles}.get(sigil, discord.users).get(int(number))
        if sigil == "#":
            return thing.label if thing else "#unknown"
        return f"@{thing.name if thing else 'unknown'}"

    return LINK.sub("<link>", MARKUP.sub(shown, text))


def render(user, where=None):
    entries = (entry for entry in user.feed.timeline.values() if where in (None, entry.channel))
    return "\n\n".join(block(entry, user) for entry in entries) + "\n"


def block(entry, user):
    """One message, or one of the user's own actions."""
    if isinstance(entry, Action):
        return f"[{entry.channel.label}] > {user.name} {readable(entry.words, entry.channel)}"
    return _message(entry)


def _message(message):
    notes = [message.channel.label]
    notes += ["only you"] if message.ephemeral else []
    notes += ["deleted"] if message.deleted else []
    lines = ["(thinking)"] if message.loading else message.content.splitlines()
    for number, embed in enumerate(message.embeds):
        lines += [""] if number else []
        lines += [f"| {line}" for line in "\n".join(embed_lines(embed)).splitlines()]
    lines += [f"(file: {file.name}{f', {file.alt}' if file.alt else ''})" for file in message.files]
    lines += [" ".join(map(_control, row["components"])) for row in message.components]
    if reactions := message.reactions:
        lines.append(f"(reactions: {', '.join(f'{emoji} {len(by)}' for emoji, by in reactions.items())})")
    body = [f"  {readable(line, message.channel)}".rstrip() for line in lines]
    return "\n".join([f"[{', '.join(notes)}] {message.author.name}:", *body])


def _control(item):
    state = " (disabled)" if item.get("disabled") else ""
    if item["type"] == BUTTON:
        return f"[{caption(item)}{state}]"
    options = " / ".join(map(caption, item["options"])) if item["type"] == SELECT else "..."
    return f"[{item.get('placeholder') or 'Menu'}{state} ▾ {options}]"
