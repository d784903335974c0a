"""A line, with what is needed to place it: its words, its seats, and the shared reader's reading."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.names import find_seats, normalise
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.understanding.context import Context
from nightcaller.agents.undercover.hearing import LONGEST_LINE
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.agents.undercover.understanding.allusions import clues_raised
from nightcaller.engine import View
from nightcaller_data import pooled_yaml

Understood = tuple[tuple[Statement, ...], Reading]


@cache
def _cues(group: str) -> dict[str, re.Pattern[str]]:
    entries = pooled_yaml("undercover/points.yaml")[group]
    return {name: re.compile("|".join(lines.splitlines()), re.ASCII) for name, lines in entries.items()}


@dataclass(frozen=True, slots=True)
class Heard:
    line: Line
    statements: tuple[Statement, ...]
    reading: Reading
    """With the statements, what the shared reader made of it."""
    book: Notebook
    text: str
    """With @ for each seat that it names."""
    named: tuple[int, ...]
    quoted: tuple[int, ...]
    """The givers of the clues that it raises. The speaker is not among these, or the named."""
    partner: int | None
    """The seat that the speaker is in an exchange with."""

    def has(self, sign: str) -> bool:
        return bool(_cues("signs")[sign].search(self.text))

    def points(self) -> Iterator[str]:
        return (point for point, cue in _cues("points").items() if cue.search(self.text))

    @property
    def act(self) -> Act:
        return next(iter(self.reading.acts), Act("chatter"))

    @property
    def called(self) -> tuple[int, ...]:
        """Who is plainly spoken to. The reader's addressee may be only a guess from the exchange."""
        if self.named and (self.text.startswith("@") or self.has("you")):
            return self.named[:1]
        return self.reading.to if self.line.to or self.line.replies_to or self.has("you") else ()

    def meaning(self, kind: str, point: str | None, about: tuple[int, ...], to: tuple[int, ...]) -> Reading:
        follows = self.reading.follows if to == self.reading.to else None
        return Reading(to=to, acts=(Act(kind, about, point),), follows=follows)


def heard_in(line: Line, understood: Understood, view: View, company: Company) -> Heard:
    book = Notebook(view)
    text, named = _without_names(normalise(line.text)[:LONGEST_LINE], company.names)
    named = tuple(seat for seat in named if seat != line.seat)
    clues = clues_raised(text, book, company.language, named)
    quoted = tuple(clue.seat for clue in clues if clue.seat != line.seat)
    partner = Context(line, Conversation(view), company.names).partner()
    return Heard(line, *understood, book, text, named, quoted, partner)


def _without_names(text: str, names: Mapping[int, str]) -> tuple[str, tuple[int, ...]]:
    mentions = find_seats(text, names)
    for mention in reversed(mentions):
        text = text[: mention.start] + "@" + text[mention.end :]
    return text, tuple(dict.fromkeys(mention.seat for mention in mentions))
