"""What the bot needs in a channel, and what it can do better with more."""

import discord

from nightcaller.engine import Refusal
from nightcaller.narration.words import Words

OPTIONAL = ("add_reactions", "read_message_history", "attach_files", "manage_messages", "manage_webhooks")
INVITE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, **dict.fromkeys(OPTIONAL, True)
)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE)


def held(client: discord.Client, channel_id: int) -> discord.Permissions | None:
    """The bot's permissions in a channel, if it knows the channel."""
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.abc.GuildChannel) or (
        isinstance(channel, discord.Thread) and channel.parent
    ):
        return channel.permissions_for(channel.guild.me)
    return None


def check(interaction: discord.Interaction, words: Words) -> list[str]:
    """Refuse a channel where no game can be run. Otherwise, a note on each permission that is missing."""
    has = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    if missing := [words(f"permission-{name}") for name in needed if not getattr(has, name)]:
        raise Refusal("missing-permissions", names=words.join(missing))
    return [
        words("permission-note", name=words(f"permission-{name}"), effect=words(f"without-{name}"))
        for name in OPTIONAL
        if not getattr(has, name)
    ]
