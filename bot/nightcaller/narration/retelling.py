"""A game as the moderator has told it to one seat, in plain text for a model.

It uses the messages that a person in that seat would get, so a new role or event needs nothing here.
"""

import unicodedata
from collections.abc import Sequence

from nightcaller.engine import Event, Prompt, Setup, View, first_of
from nightcaller.engine.facts import Started
from nightcaller.narration.markup import plain
from nightcaller.narration.narrator import Narrator
from nightcaller.narration.words import Words

_PICTURES = ("So", "Cf")
_AS_EMOJI = "\ufe0f"


def _bare(text: str) -> str:
    """Without markup, and without emoji, which cost several tokens each."""
    kept = "".join(c for c in plain(text) if unicodedata.category(c) not in _PICTURES and c != _AS_EMOJI)
    return "\n".join(" ".join(line.split()) for line in kept.splitlines() if line.strip())


class Retelling:
    def __init__(self, narrator: Narrator, words: Words, view: View) -> None:
        self._narrator, self._words, self._view = narrator, words, view

    def rules(self) -> str:
        """The game's rules, and the roles and house rules of this table."""
        narrator, words = self._narrator, self._words
        started = first_of(self._view.events, Started)
        setup = Setup(started.board, tuple(started.roles), dict(started.options))
        roles = [role for role in dict.fromkeys(setup.roles) if words.has(f"role-{role}-does")]
        paragraphs = [
            narrator.say(words, "rules"),
            narrator.board(words, setup.roles),
            narrator.house_rules(words, setup),
            *(narrator.role_rules(words, role) for role in roles),
        ]
        return _bare("\n".join(paragraphs))

    def card(self) -> str:
        return _bare(self._narrator.card(self._words, self._view))

    def event(self, event: Event, before: Sequence[Event]) -> str:
        """Empty for one that is not told, or that the card has."""
        if event.kind == "dealt":
            return ""
        told = None
        if isinstance(event.audience, tuple):
            # The seat's own screen recalls more than is announced, such as whom it protected.
            told = next(iter(self._narrator.news(self._words, View(self._view.seat, [event]))), None)
        told = told or self._narrator.event(self._words, event, View(self._view.seat, [*before, event]))
        return _bare(told or "").replace("\n", " | ")

    def question(self, prompt: Prompt) -> str:
        return _bare(self._narrator.prompt(self._words, prompt, self._view.events[-1].round))

    def choice(self, prompt_kind: str, choice: str) -> str:
        return _bare(self._narrator.choice(self._words, prompt_kind, choice))

    def gives_away(self, text: str) -> bool:
        """As for a person: not where the word is also a player's name, which has to be sayable."""
        narrator, view = self._narrator, self._view
        if not narrator.gives_away(view, text):
            return False
        return not any(narrator.gives_away(view, name) for name in self._words.names.values())
