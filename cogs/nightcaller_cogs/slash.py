"""The slash commands. Every game gets the same ones, under its own name."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from nightcaller._renamed import formerly
from nightcaller.agents.levels import LEVELS
from nightcaller.engine import Refusal
from nightcaller.host.messages import Message, Reply
from nightcaller.host.requests import admin, pings
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.retention import LINK_DAYS
from nightcaller.host.screens.boards import board_list
from nightcaller.host.updates import moves
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded
from nightcaller.reports import standings
from nightcaller.store import archive
from nightcaller_cogs import localising, permissions
from nightcaller_cogs.replies import answer, caller_of
from nightcaller_cogs.slash_admin import AiCommands, WordCommands, suggest_brains
from nightcaller_cogs.suggestions import (
    board_meant,
    brain_meant,
    pace_labels,
    pace_meant,
    suggest,
    suggest_boards,
)
from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES, language_of

Text = Range[str, 1, 200]
LANGUAGE_CHOICES = [Choice(name=language_of(code).name, value=code) for code in LANGUAGES]
LEVEL_CHOICES = [Choice(name=level, value=level) for level in LEVELS]


@formerly(handler="desk")
class GameCommands(app_commands.Group):
    def __init__(self, handler: RequestHandler, game: str) -> None:
        super().__init__(
            name=game,
            description=game,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self._handler, self._game, self._kit = handler, game, handler.services.kits[game]
        self._database = handler.services.database
        self.add_command(AiCommands(handler, game))
        if len(self._kit.rules.boards) == 1:
            self.remove_command("boards")
        if self._kit.rules.deck(DEFAULT_LANGUAGE):
            self.add_command(WordCommands(handler, game))
            self.add_command(self._start_with_cards(), override=True)

    @app_commands.command()
    @app_commands.choices(language=LANGUAGE_CHOICES, level=LEVEL_CHOICES)
    async def start(
        self,
        interaction: Interaction,
        players: Range[int, 1, 99] | None = None,
        board: Text | None = None,
        language: str | None = None,
        pace: Text | None = None,
        level: str | None = None,
    ) -> None:
        await self._start(interaction, players, board, language, pace, level, {})

    def _start_with_cards(self) -> app_commands.Command[Any, ..., None]:
        """`start` for a game that has a deck, from which the host may choose."""
        picking = [option for option in self._kit.rules.options if option.picks_cards]
        choices = {one.name: [Choice(name=value, value=value) for value in one.values] for one in picking}

        @app_commands.command()
        @app_commands.choices(language=LANGUAGE_CHOICES, level=LEVEL_CHOICES, **choices)
        async def start(
            interaction: Interaction,
            players: Range[int, 1, 99] | None = None,
            board: Text | None = None,
            language: str | None = None,
            pace: Text | None = None,
            level: str | None = None,
            theme: str | None = None,
            difficulty: str | None = None,
        ) -> None:
            given = {"theme": theme, "difficulty": difficulty}
            options = {name: value for name, value in given.items() if value}
            await self._start(interaction, players, board, language, pace, level, options)

        @start.autocomplete("board")
        async def boards(interaction: Interaction, typed: str) -> list[Choice[str]]:
            return suggest_boards(self._kit.narrator, caller_of(interaction).words(), typed)

        @start.autocomplete("pace")
        async def paces(interaction: Interaction, typed: str) -> list[Choice[str]]:
            return suggest(pace_labels(caller_of(interaction).words()), typed)

        return start

    async def _start(
        self,
        interaction: Interaction,
        players: int | None,
        board: str | None,
        language: str | None,
        pace: str | None,
        level: str | None,
        options: Mapping[str, str],
    ) -> None:
        async def open_lobby(caller: Caller) -> Reply:
            words = caller.words()
            await permissions.require_entry(interaction)
            notes = permissions.check(interaction, words)
            meant = board_meant(board, self._kit.narrator)
            await self._handler.start(
                caller, self._game, players, meant, language, pace_meant(pace), level, options
            )
            if not (self._handler.services.hears_chat or caller.solo):
                notes.insert(0, words("intent-missing", game=self._game))
            return Message(lines([words("lobby-opened"), *notes]))

        await answer(interaction, open_lobby)

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        await answer(interaction, _at_once(self._handler.status))

    @app_commands.command()
    async def role(self, interaction: Interaction) -> None:
        await answer(interaction, _at_once(self._handler.role))

    @app_commands.command()
    async def say(self, interaction: Interaction, text: Range[str, 1, 1000]) -> None:
        await answer(interaction, lambda caller: self._handler.say(caller, text))

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await answer(interaction, self._handler.leave)

    @app_commands.command()
    async def stop(self, interaction: Interaction) -> None:
        await answer(interaction, self._handler.stop)

    @app_commands.command()
    async def pause(self, interaction: Interaction) -> None:
        await answer(interaction, lambda caller: self._handler.as_host(caller, moves.pause))

    @app_commands.command()
    async def resume(self, interaction: Interaction) -> None:
        await answer(interaction, lambda caller: self._handler.as_host(caller, moves.resume))

    @app_commands.command()
    async def extend(self, interaction: Interaction, seconds: Range[int, 10, 600] = 60) -> None:
        await answer(
            interaction,
            lambda caller: self._handler.as_host(caller, lambda draft: moves.extend(draft, seconds)),
        )

    @app_commands.command()
    async def kick(self, interaction: Interaction, who: discord.User) -> None:
        await answer(interaction, lambda caller: self._handler.kick(caller, who.id))

    @app_commands.command()
    async def notify(self, interaction: Interaction) -> None:
        await answer(interaction, lambda caller: pings.switch(self._handler.host, caller, self._game))

    @app_commands.command()
    async def rules(self, interaction: Interaction, role: Text | None = None) -> None:
        narrator = self._kit.narrator

        def explain(caller: Caller) -> Message:
            if role is None:
                return Message("\n\n".join(narrator.rules_in_short(caller.words())))
            return Message(narrator.role_rules(caller.words(), narrator.find_role(caller.words(), role)))

        await answer(interaction, _at_once(explain))

    @app_commands.command()
    async def boards(self, interaction: Interaction, players: Range[int, 1, 99] | None = None) -> None:
        narrator = self._kit.narrator
        await answer(
            interaction, _at_once(lambda caller: Message(board_list(narrator, caller.words(), players)))
        )

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        days = self._handler.services.chat_days
        await answer(
            interaction, _at_once(lambda caller: Message(caller.words()("help", game=self._game, days=days)))
        )

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        services = self._handler.services

        def policy(caller: Caller) -> Message:
            text = caller.words()(
                "privacy",
                chat_days=f"{services.chat_days:g}",
                removal_days=f"{services.removal_days:g}",
                provider=services.models.provider if services.models else None,
                contact=Worded(services.contact) if services.contact else None,
            )
            if services.watch_link:
                return Message(f"{text}\n{caller.words()('web-privacy', days=LINK_DAYS)}")
            return Message(text)

        await answer(interaction, _at_once(policy))

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        await answer(
            interaction,
            lambda caller: _text(
                standings.stats_text(
                    self._database, caller.words(), self._game, caller.server, who.id, who.display_name
                )
            ),
        )

    @app_commands.command()
    async def leaderboard(self, interaction: Interaction) -> None:
        async def show(caller: Caller) -> Reply:
            caller.require_server()
            return Message(
                await standings.leaderboard_text(self._database, caller.words(), self._game, caller.server)
            )

        await answer(interaction, show)

    @app_commands.command()
    async def history(self, interaction: Interaction) -> None:
        await answer(
            interaction,
            lambda caller: _text(
                standings.history_text(self._database, caller.words(), self._game, caller.server, caller.user)
            ),
        )

    @app_commands.command(name="forget-me")
    async def forget_me(self, interaction: Interaction) -> None:
        async def forget(caller: Caller) -> Reply:
            return Message(
                caller.words()("forgotten", count=await archive.forget(self._database, caller.user))
            )

        await answer(interaction, forget)

    @app_commands.command()
    @app_commands.choices(language=LANGUAGE_CHOICES, level=LEVEL_CHOICES)
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        board: Text | None = None,
        rules: Text | None = None,
        pace: Text | None = None,
        ballot: Literal["reactions", "secret"] | None = None,
        channel: discord.TextChannel | discord.VoiceChannel | None = None,
        master: discord.Role | None = None,
        brain: Text | None = None,
        model_seats: Literal["admins", "everyone", "nobody"] | None = None,
        notebook: bool | None = None,
        enforce: bool | None = None,
        reset: bool = False,
        level: str | None = None,
    ) -> None:
        services = self._handler.services

        async def change(caller: Caller) -> Reply:
            settings = await admin.change_settings(
                *(services, caller, self._game),
                reset=reset,
                board=board_meant(board, self._kit.narrator),
                rules=rules,
                ballot=ballot,
                channel=channel.id if channel else None,
                language=language,
                pace=pace_meant(pace),
                master=master.id if master else None,
                brain=brain_meant(brain, self._kit.ai.brains),
                level=level,
                model_seats=model_seats,
                notebook=notebook,
                enforce=enforce,
            )
            channels = [f"<#{allowed}>" for allowed in settings.channels]
            role = Worded(f"<@&{settings.master_role}>") if settings.master_role else None
            return admin.describe_settings(services, caller.words(), self._game, settings, channels, role)

        await answer(interaction, change)

    @start.autocomplete("board")
    @settings.autocomplete("board")
    async def _boards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggest_boards(self._kit.narrator, caller_of(interaction).words(), typed)

    @start.autocomplete("pace")
    @settings.autocomplete("pace")
    async def _paces(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggest(pace_labels(caller_of(interaction).words()), typed)

    @settings.autocomplete("brain")
    async def _brains(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggest_brains(interaction, self._kit.ai.brains, typed)

    @rules.autocomplete("role")
    async def _roles(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        words = caller_of(interaction).words()
        return suggest({role: words.role(role) for role in self._kit.rules.role_sides}, typed)


def _at_once(look: Callable[[Caller], Message]) -> Callable[[Caller], Awaitable[Reply]]:
    async def work(caller: Caller) -> Reply:
        return look(caller)

    return work


async def _text(text: Awaitable[str]) -> Reply:
    return Message(await text)


async def _explain(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """A command that failed before it could run, such as one that Discord's client remembers wrongly."""

    async def fail(caller: Caller) -> Reply:
        outdated = app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        raise Refusal("outdated-command") if isinstance(error, outdated) else error

    await answer(interaction, fail)


@formerly(handler="desk")
class Slash(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot, handler: RequestHandler) -> None:
        self._bot, self._handler = bot, handler

    async def cog_load(self) -> None:
        for game in self._handler.services.kits:
            group = GameCommands(self._handler, game)
            localising.describe(group)
            self._bot.tree.add_command(group)
        self._bot.tree.error(_explain)
        await self._bot.tree.set_translator(localising.CatalogueTranslator())
