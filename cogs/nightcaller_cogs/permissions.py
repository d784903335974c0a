"""What the bot needs in a channel, and what it can do better with more."""

import discord

from nightcaller.engine import Refusal
from nightcaller.narration.words import Worded, Words

OPTIONAL = (
    "add_reactions",
    "read_message_history",
    "embed_links",
    "attach_files",
    "manage_messages",
    "manage_webhooks",
)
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


async def require_entry(interaction: discord.Interaction) -> None:
    """Refuse a place where the bot can answer a command, but whatever its permissions cannot post."""
    client, thread = interaction.client, interaction.channel
    if interaction.guild_id is None:
        return
    if client.get_guild(interaction.guild_id) is None:
        # The commands were installed without the bot: by a user for themselves, or by a link that lacks it.
        raise Refusal("not-in-server", link=Worded(f"<{invite_link(interaction.application_id)}>"))
    if not isinstance(thread, discord.Thread) or interaction.app_permissions.manage_threads:
        return
    if thread.locked:
        raise Refusal("thread-locked")
    if thread.is_private():
        # Discord is asked, since the cache keeps a thread that the bot has been taken out of.
        try:
            await client.http.get_channel(thread.id)
        except discord.Forbidden:
            raise Refusal("not-in-thread", bot=Worded(f"<@{client.user and client.user.id}>")) from None


def check(interaction: discord.Interaction, words: Words) -> list[str]:
    """Refuse a channel where no game can be run. Otherwise, a note on each permission that is missing."""
    if interaction.guild_id is None:
        return []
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
