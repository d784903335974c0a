"""The subcommands for AI seats and word lists.

Discord applies default permissions only to whole commands, so the host checks who may use these.
"""

from collections.abc import Iterable

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from nightcaller._renamed import formerly
from nightcaller.engine import Refusal
from nightcaller.host.messages import Message, Reply
from nightcaller.host.requests import admin
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.updates import decks
from nightcaller.narration.markup import escape
from nightcaller.narration.narrator import lines
from nightcaller.store import servers
from nightcaller_cogs.replies import answer, caller_of
from nightcaller_cogs.suggestions import LONGEST_SUGGESTION, brain_labels, brain_meant, suggest
from nightcaller_cogs.transport import NETWORK_FAULTS

Name = Range[str, 1, LONGEST_SUGGESTION]
_CARDS_A_PAGE = 40


def suggest_brains(interaction: Interaction, brains: Iterable[str], typed: str) -> list[Choice[str]]:
    return suggest(brain_labels(caller_of(interaction).words(), brains), typed)


@formerly(handler="desk")
class AiCommands(app_commands.Group):
    def __init__(self, handler: RequestHandler, game: str) -> None:
        super().__init__(name="ai", description="ai")
        self._handler, self._game = handler, game

    async def _add(
        self, interaction: Interaction, count: int | None, brain: str | None, persona: str | None
    ) -> None:
        async def add(caller: Caller) -> Reply:
            meant = brain_meant(brain, self._handler.services.kits[self._game].ai.brains)
            added = await self._handler.add_ai(caller, count, meant, persona)
            return Message(caller.words()("ai-added", count=added))

        await answer(interaction, add)

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        count: Range[int, 1, 17] = 1,
        brain: Name | None = None,
        persona: Name | None = None,
    ) -> None:
        await self._add(interaction, count, brain, persona)

    @app_commands.command()
    async def fill(self, interaction: Interaction, brain: Name | None = None) -> None:
        await self._add(interaction, None, brain, None)

    @app_commands.command()
    async def remove(self, interaction: Interaction, count: Range[int, 1, 17] = 1) -> None:
        async def remove(caller: Caller) -> Reply:
            return Message(caller.words()("ai-removed", count=await self._handler.remove_ai(caller, count)))

        await answer(interaction, remove)

    @app_commands.command()
    async def usage(self, interaction: Interaction) -> None:
        await answer(interaction, lambda caller: admin.usage(self._handler.services, caller))

    @add.autocomplete("brain")
    @fill.autocomplete("brain")
    async def _brains(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggest_brains(interaction, self._handler.services.kits[self._game].ai.brains, typed)

    @add.autocomplete("persona")
    async def _personas(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggest({persona.name: persona.name for persona in self._handler.services.personas}, typed)


@formerly(handler="desk")
class WordCommands(app_commands.Group):
    def __init__(self, handler: RequestHandler, game: str) -> None:
        super().__init__(name="words", description="words")
        self._handler, self._services, self._game = handler, handler.services, game

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        async def read(caller: Caller) -> Reply:
            caller.require_master(await self._handler.settings(caller.server))
            if file.size > decks.MOST_FILE_BYTES:
                raise Refusal("file-too-big")
            try:
                content = await file.read()
            except (discord.HTTPException, *NETWORK_FAULTS):
                raise Refusal("file-not-fetched") from None
            report = await decks.import_and_report(
                self._services, caller.server, self._game, content, file.filename, caller.words()
            )
            return Message(report)

        await answer(interaction, read)

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction, page: Range[int, 1, 999] = 1) -> None:
        async def show(caller: Caller) -> Reply:
            caller.require_master(await self._handler.settings(caller.server))
            cards = await servers.own_cards(self._services.database, caller.server, self._game)
            if not cards:
                return Message(caller.words()("words-none-yet"))
            pages = -(-len(cards) // _CARDS_A_PAGE)
            shown = min(page, pages)
            rows = (escape(" / ".join(card)) for card in cards[(shown - 1) * _CARDS_A_PAGE :][:_CARDS_A_PAGE])
            return Message(
                lines([caller.words()("words-list", total=len(cards), page=shown, pages=pages), *rows])
            )

        await answer(interaction, show)

    @app_commands.command()
    async def remove(
        self, interaction: Interaction, word: Name | None = None, everything: bool = False
    ) -> None:
        async def remove(caller: Caller) -> Reply:
            caller.require_master(await self._handler.settings(caller.server))
            if (word is None) != everything:
                raise Refusal("remove-what")
            count = await decks.remove_cards(self._services, caller.server, self._game, word)
            return Message(caller.words()("words-removed", count=count))

        await answer(interaction, remove)
