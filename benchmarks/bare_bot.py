"""The least that discord.py can do with a click: the yardstick of benchmarks/overhead.py."""

import os

import discord
import yarl

discord.http.Route.BASE = os.environ["DISCORD_API_BASE"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)


class Ballot(discord.ui.View):
    @discord.ui.select(options=[discord.SelectOption(label=f"Seat {seat}") for seat in range(1, 10)])
    async def vote(self, interaction, menu):
        await interaction.response.send_message(f"You voted for {menu.values[0]}.", ephemeral=True)


@tree.command()
async def ballot(interaction: discord.Interaction):
    await interaction.response.send_message("Vote", view=Ballot(timeout=None))


@client.event
async def setup_hook():
    await tree.sync()


client.run(os.environ["DISCORD_TOKEN"])
