"""The prompt of a `free` seat. However long the game, it fits: the oldest talk is left out first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from nightcaller.agents.brain import Seating
from nightcaller.agents.prompting import character_of, fitting, label, quoted
from nightcaller.agents.records import Spoke
from nightcaller.engine import Event, Prompt, all_of
from nightcaller.engine.facts import Out
from nightcaller.llm import Request, estimate_tokens
from nightcaller_data import local_yaml, read_yaml

PLACEHOLDERS = ("name", "character", "rules", "card", "players", "history")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ALWAYS_TOLD = ("card", "players", "history")
"""A seat cannot play without these, so they go before the question unless the prompt places them."""
_HISTORY_TOKENS = (600, 1200, 1800)
"""What the history may have grown to after the seat's secrets, after public facts, and after the talk."""
_LINE_TOKENS = 150
_MOST_PROMPT_TOKENS = 12_000


class Moderator(Protocol):
    """Words things as one seat is told them."""

    def rules(self) -> str: ...

    def card(self) -> str: ...

    def event(self, event: Event, before: Sequence[Event]) -> str: ...

    def question(self, prompt: Prompt) -> str: ...

    def choice(self, prompt_kind: str, choice: str) -> str: ...

    def gives_away(self, text: str) -> bool: ...


@dataclass(frozen=True, slots=True)
class _Entry:
    place: int
    round: int
    text: str


class Briefing:
    def __init__(self, seating: Seating, moderator: Moderator) -> None:
        self._seating, self._moderator = seating, moderator
        self.texts = local_yaml(seating.company.language, "prompts/free.yaml")
        self._facts: list[_Entry] = []
        self._secrets: list[_Entry] = []
        self._talk: list[_Entry] = []
        self._read = 0

    def request(self, task: str, most_tokens: int, schema: dict[str, Any]) -> Request:
        persona = self._seating.persona
        parts = {
            "name": label(self._seating.seat, self._seating.company),
            "character": character_of(persona),
            "rules": self._moderator.rules(),
            "card": self._moderator.card(),
            "players": self._players(),
            "history": self._history(),
        }
        prompt = persona.prompt or self.texts["prompt"]
        rest = [parts[name] for name in _ALWAYS_TOLD if name not in PLACEHOLDER.findall(prompt)]
        # In one pass, so that a player who types a placeholder gets nothing filled in.
        filled = PLACEHOLDER.sub(lambda found: parts.get(found[1], found[0]), prompt).strip()
        task = "\n\n".join([*rest, task])
        return Request(filled, task, most_tokens, schema, persona.model, limit=_MOST_PROMPT_TOKENS)

    def living(self) -> list[int]:
        out = {fact.seat for fact in all_of(self._seating.view.events, Out)}
        return [seat for seat in sorted(self._seating.company.names) if seat not in out]

    def line(self, seat: int, room: str, text: str) -> str:
        speaker = label(seat, self._seating.company)
        return str(self.texts["rooms"][room].format(speaker=speaker, text=quoted(text, _LINE_TOKENS)))

    def _players(self) -> str:
        company, living = self._seating.company, self.living()
        out = [seat for seat in sorted(company.names) if seat not in living]
        groups = []
        for heading, seats in (("living", living), ("out", out)):
            if seats:
                names = ", ".join(label(seat, company) for seat in seats)
                groups.append(self.texts[heading].format(seats=names))
        return "\n".join(groups)

    def _history(self) -> str:
        self._catch_up()
        kept: list[_Entry] = []
        for entries, up_to in zip((self._secrets, self._facts, self._talk), _HISTORY_TOKENS, strict=True):
            kept += _latest(entries, up_to - sum(estimate_tokens(f"{entry.text}\n") for entry in kept))
        lines, round = [], None
        for entry in sorted(kept, key=lambda entry: entry.place):
            if entry.round != round:
                round = entry.round
                lines.append(self.texts["round"].format(round=round))
            lines.append(entry.text)
        return "\n".join([self.texts["history"], *lines] if lines else [self.texts["no_history"]])

    def _catch_up(self) -> None:
        events = self._seating.view.events
        for place in range(self._read, len(events)):
            event = events[place]
            if isinstance(spoke := event.fact, Spoke):
                if spoke.text:
                    self._talk.append(
                        _Entry(place, event.round, self.line(spoke.seat, spoke.room, spoke.text))
                    )
                continue
            if event.text:
                event = replace(event, text=quoted(event.text, _LINE_TOKENS))
            if told := self._moderator.event(event, events[:place]):
                told = self.texts["events"].get(event.kind, "{told}").format(told=told)
                self._like(event).append(_Entry(place, event.round, told))
        self._read = len(events)

    def _like(self, event: Event) -> list[_Entry]:
        if event.kind in read_yaml("prompts/free.yaml")["like_talk"]:
            return self._talk
        return self._facts if event.reaches(None) else self._secrets


def _latest(entries: Sequence[_Entry], most_tokens: int) -> Sequence[_Entry]:
    count = len(fitting((entry.text for entry in reversed(entries)), most_tokens))
    return entries[len(entries) - count :]
