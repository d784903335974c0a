"""A line that a seat is answering, and the means to word the answer."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from nightcaller.agents.brain import Company, Persona
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.phrasebook import Phrasebook
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.spoken_names import IsInert, spoken_name
from nightcaller.engine import Fact, View
from nightcaller.engine.facts import Started

F = TypeVar("F", bound=Fact)

_ATTEMPTS = 8
_BLANK = re.compile(r"\{\w+\}")


@dataclass(slots=True)
class Asked:
    line: Utterance
    seat: int
    """The seat that answers."""
    persona: Persona
    company: Company
    public: View
    conversation: Conversation
    """Of the public view."""
    phrases: Phrasebook
    dice: random.Random
    heard: str
    """All that this room has heard, in lower case, so that no wording comes twice while another is left."""
    is_inert: IsInert
    is_taboo: Callable[[str], bool]
    """Whether a text holds what this seat must not say."""
    spoken_of: list[int] = field(default_factory=list)
    """The seats that this answer has dealt with so far, for an answerer that would not repeat itself."""

    @property
    def asker(self) -> int:
        return self.line.seat

    @property
    def started(self) -> Started:
        return self.told(Started)[0][1]

    def told(self, kind: type[F]) -> list[tuple[int, F]]:
        """The public facts of one kind, each with its day."""
        events = [event for event in self.public.events if event.kind == kind.kind]
        return [(event.round, event.fact) for event in events if isinstance(event.fact, kind)]

    def say(self, slot: str, **blanks: object) -> str:
        """A slot's least heard wording in the persona's tone. `{n}` is filled with the asker's name."""
        asker = spoken_name(self.asker, self.company, self.is_inert, addressed=True)
        before = self.heard
        for _ in range(_ATTEMPTS):
            wording = self.phrases.pick(slot, self.persona.tone, self.heard, self.dice)
            self.heard += "\n" + wording.lower()
            text = self.in_tone(wording, n=asker, **blanks)
            if text[:-1].lower() not in before and not self.is_taboo(_BLANK.sub(" ", wording)):
                break
        return text

    def in_tone(self, wording: str, **blanks: object) -> str:
        """A sentence with its blanks filled, and its capitals as the persona types them."""
        if self.persona.tone == "casual":
            return wording.lower().format_map(blanks)
        text = wording.format_map(blanks)
        return text[:1].upper() + text[1:]

    def word(self, key: str, **blanks: object) -> str:
        """One of the small words, or a slot that is only a part of a sentence."""
        if key in self.phrases.slots:
            wording = self.phrases.slots[key][0].variants[0]
        else:
            wording = self.phrases.words[key]
        if self.persona.tone == "casual":
            wording = wording.lower()
        return wording.format_map(blanks)

    def name(self, seat: int) -> str:
        return spoken_name(seat, self.company, self.is_inert)

    def whom(self, seat: int) -> str:
        """A seat as the object of a sentence: "you", "me" or its name."""
        if seat == self.seat:
            return self.word("me")
        return self.word("you") if seat == self.asker else self.name(seat)

    def who(self, seat: int) -> str:
        """A seat as the subject, of a verb that is the same for all: "you", "I" or its name."""
        return self.word("I") if seat == self.seat else self.whom(seat)

    def whom_all(self, seats: Iterable[int]) -> str:
        return self.listed(map(self.whom, self._myself_last(seats)))

    def who_all(self, seats: Iterable[int]) -> str:
        return self.listed(map(self.who, self._myself_last(seats)))

    def _myself_last(self, seats: Iterable[int]) -> list[int]:
        return sorted(seats, key=lambda seat: seat == self.seat)

    def listed(self, items: Iterable[str]) -> str:
        """As in "a, b and c"."""
        *others, last = items
        if not others:
            return last
        return self.word("comma").join(others) + self.word("last_comma") + last

    def clauses(self, parts: Iterable[str]) -> str:
        return self.word("semicolon").join(parts)

    def sentences(self, *parts: str | None) -> str:
        return self.word("space").join(part for part in parts if part)

    def when(self, day: int) -> str:
        days_ago = self.conversation.day - day
        return self.word({0: "today", 1: "yesterday"}.get(days_ago, "day"), number=day)


Answerer = Callable[[Act, Asked], Speech | str | None]
"""A `Speech` is for an answer that also makes statements, or has a reading with acts or grounds."""
