"""Uses the French that test_fallback.py adds, and prints what players would see. It needs a process of its
own, since the languages are found when the data is first imported."""

import json

import discord
from discord import app_commands

from nightcaller.agents.werewolf.hearing import hear
from nightcaller.kits import GAMES, kit_for
from nightcaller.narration.words import Words
from nightcaller_cogs import localising
from nightcaller_cogs.slash import GameCommands
from tests.host.harness import ANN, run


def played(game):
    async def scene(club):
        table = await club.game([ANN], game, players=6, language="fr")
        await club.play_out(table)
        return {"winner": table.state.winner, "said": club.said(), "told": club.told(ANN)}

    return run(scene)


async def start_command(club):
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    group = GameCommands(club.handler, "werewolf")
    localising.describe(group)
    payload = await group.get_translated_payload(tree, localising.CatalogueTranslator())
    return next(command for command in payload["options"] if command["name"] == "start")


if __name__ == "__main__":
    heard = hear("I am the voyante", 1, {1: "Ann"}, "fr")
    seen = {
        "games": {game: played(game) for game in GAMES},
        "start": run(start_command),
        "board": kit_for("werewolf").rules.plan("1 loup, voyante, trois villagers", 5, {}, 0).roles,
        "claims": [statement.value for statement in heard],
        "seer": kit_for("werewolf").narrator.role_rules(Words("fr"), "seer"),
    }
    print(json.dumps(seen))
