"""Names and descriptions of the commands. Each is a catalogue entry of the form "name | description"."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from nightcaller.narration.words import Words
from nightcaller_data import DEFAULT_LANGUAGE, language_for_locale

Command = app_commands.Command[Any, ..., Any] | app_commands.Group
_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


def _entry(language: str, command: Command, parameter: str | None = None) -> list[str]:
    game, *path = command.qualified_name.split()
    own = "-".join(["command", *(path or [game])])
    ids = [f"command-{game}-option-{parameter}", f"command-option-{parameter}"] if parameter else [own]
    entry = Words(language).first(ids)
    assert entry is not None, ids
    return entry.split(" | ")


def describe(group: app_commands.Group) -> None:
    """Give a group and everything in it the default language's descriptions."""
    for command in (group, *group.walk_commands()):
        command.description = _entry(DEFAULT_LANGUAGE, command)[1]
        if isinstance(command, app_commands.Command):
            # Only a `locale_str` is offered to the translator.
            texts = {
                option.name: app_commands.locale_str(_entry(DEFAULT_LANGUAGE, command, option.name)[1])
                for option in command.parameters
            }
            app_commands.describe(**texts)(command)


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_for_locale(locale.value)
        if language is None or language == DEFAULT_LANGUAGE:
            return None
        subject, part = context.data, 0 if context.location in _NAMES else 1
        if isinstance(subject, app_commands.Parameter):
            return _entry(language, subject.command, subject.name)[part]
        if isinstance(subject, app_commands.Command | app_commands.Group):
            return _entry(language, subject)[part]
        return Words(language).first(
            [
                f"{kind}-{string.message}"
                for kind in ("who", "option-ballot", "option-theme", "option-difficulty", "level")
            ]
        )
