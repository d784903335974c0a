"""Autocomplete. Discord's client may send a suggestion's label for its value, so each is read back too."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from discord.app_commands import Choice

from nightcaller.engine import Refusal
from nightcaller.host.durations import PACES
from nightcaller.host.screens import lobby as lobby_screen
from nightcaller.narration.narrator import Narrator
from nightcaller.narration.words import Words
from nightcaller_data import LANGUAGES

LONGEST_SUGGESTION = 100
_MOST_SUGGESTIONS = 25


def suggest(labels: Mapping[str, str], typed: str) -> list[Choice[str]]:
    """The values whose name or label holds what has been typed."""
    wanted = typed.strip().casefold()
    found = (
        Choice(name=label[:LONGEST_SUGGESTION], value=value)
        for value, label in labels.items()
        if wanted in f"{value} {label}".casefold()
    )
    return list(found)[:_MOST_SUGGESTIONS]


def _same(label: str, sent: str) -> bool:
    return label.casefold().split() == sent.casefold().split()


def _value_of(sent: str | None, labels: Callable[[Words], Mapping[str, str]]) -> str | None:
    """The value whose label was sent, in any language, or else what was sent."""
    for language in LANGUAGES:
        for value, label in labels(Words(language)).items():
            if sent and (_same(label, sent) or _same(label[:LONGEST_SUGGESTION], sent)):
                return value
    return sent


def pace_labels(words: Words) -> dict[str, str]:
    return {pace: words(f"pace-{pace}") for pace in PACES}


def pace_meant(sent: str | None) -> str | None:
    return _value_of(sent, pace_labels)


def brain_labels(words: Words, brains: Iterable[str]) -> dict[str, str]:
    return {brain: words.first([f"brain-{brain}", "brain-other"], name=brain) or brain for brain in brains}


def brain_meant(sent: str | None, brains: Iterable[str]) -> str | None:
    return _value_of(sent, lambda words: brain_labels(words, brains))


def suggest_boards(narrator: Narrator, words: Words, typed: str) -> list[Choice[str]]:
    named = suggest(lobby_screen.board_labels(narrator, words), typed)
    if named or len(typed) > LONGEST_SUGGESTION:
        return named
    # A board of one's own is shown as it is understood, before it is sent.
    try:
        label = lobby_screen.board_label(narrator, words, typed)
    except Refusal:
        return []
    # A label that is cut has lost some of its roles, and would come back as another board.
    if len(label) > LONGEST_SUGGESTION or board_meant(label, narrator) == label:
        label = typed
    return suggest({typed: label}, "")


def board_meant(sent: str | None, narrator: Narrator) -> str | None:
    if sent is None or sent in narrator.rules.boards:
        return sent
    named = _value_of(sent, lambda words: lobby_screen.board_labels(narrator, words))
    if named != sent:
        return named
    # The label of a board of one's own ends with its roles.
    roles = re.split("[:：]", sent, maxsplit=1)[-1].strip()
    with suppress(Refusal):
        return _value_of(sent, lambda words: {roles: lobby_screen.board_label(narrator, words, roles)})
    return sent
