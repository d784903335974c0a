"""Which servers have the bot, so that the data of those that have removed it can be erased.

Discord tells of a removal only while the bot is connected, and discord.py's cache keeps a server that a
new session no longer lists. So each session's servers are counted afresh.
"""

import discord
from discord.ext import commands

from nightcaller.host.host import Host
from nightcaller_cogs.catching_up import shard_of


class Membership(commands.Cog):
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client, self._host = client, host
        self._servers: dict[int, set[int]] = {}
        """By shard."""
        self._counted: set[int] = set()
        """The shards whose session has listed all its servers."""
        host.retention.has_bot = self._has_bot

    def _has_bot(self, server: int) -> bool | None:
        shard = shard_of(self._client, server)
        return server in self._servers.get(shard, ()) if shard in self._counted else None

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._counted.discard(shard)
        self._servers[shard] = set()

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._servers.setdefault(guild.shard_id, set()).add(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        # A server in an outage still has the bot.
        in_outage = {guild.id for guild in self._client.guilds if guild.unavailable}
        self._servers.setdefault(shard, set()).update(in_outage)
        self._counted.add(shard)
        self._review(None)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        self._review([guild.id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._servers.get(guild.shard_id, set()).discard(guild.id)
        self._review([guild.id])

    def _review(self, servers: list[int] | None) -> None:
        self._host.tasks.spawn(self._host.retention.review(servers), "noting removed servers")
