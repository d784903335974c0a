"""The words that AI seats know, and what can be said of each.

It is read from a language's `undercover/properties.yaml` and `undercover/words/`. The pairs are in other
files, which nothing in this package reads: a seat has to work the other word out from what it hears.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from sys import intern

from nightcaller.games.undercover.english import number_forms
from nightcaller.games.undercover.spelling import bare_word, essence
from nightcaller_data import ROOT, first_with, load_yaml, local_yaml


@dataclass(frozen=True, slots=True)
class Property:
    """Something that is true of several words."""

    facet: str
    says: tuple[str, ...]
    """Its stock wordings as a clue, for a word that has none of its own."""
    cues: tuple[str, ...]
    """Terms by which other people's clues express it."""


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    theme: str
    properties: tuple[int, ...]
    """By number, the most characteristic first."""
    brings: tuple[str, ...]
    """What else it brings to mind."""
    own: tuple[str, ...]
    """Clues that are narrower than a property."""
    says: tuple[str, ...] = ()
    """For each of its properties, a wording that suits this word. Empty where nobody would say it."""

    def wording(self, property: int) -> str:
        return self.says[self.properties.index(property)] if property in self.properties else ""


class Vocabulary:
    def __init__(self, language: str) -> None:
        self.language = language
        folder = f"languages/{language}/undercover"
        listed = load_yaml(f"{folder}/properties.yaml")
        self.properties = tuple(
            Property(one["facet"], _split(one["says"], "|"), _split(one["cues"], ","))
            for one in listed.values()
        )
        numbers = {name: number for number, name in enumerate(listed)}
        self.entries = tuple(
            _entry(word, path.stem, written, numbers)
            for path in sorted((ROOT / folder / "words").glob("*.yaml"))
            for word, written in load_yaml(f"{folder}/words/{path.name}").items()
        )
        self._numbers = {essence(entry.word): number for number, entry in enumerate(self.entries)}
        self._said = {
            essence(wording): number for number, one in enumerate(self.properties) for wording in one.says
        }
        self._said_of_words: dict[str, int] = {}
        for entry in self.entries:
            self._said_of_words.update(zip(entry.says, entry.properties, strict=True))
        self._said_of_words.pop("", None)
        talk = local_yaml(language, "undercover/talk.yaml")
        self._fillers = frozenset(talk["fillers"])
        self._set_phrases = self._fillers.union(*(entry.own for entry in self.entries))
        self.uses = Counter(term for entry in self.entries for term in (entry.word, *entry.brings))
        """For each word or term, the entries that have it."""
        forms = (re.escape(form).replace(r"\{term\}", "(.+)") for form in talk["associations"])
        self._association = re.compile("|".join(forms))

    def number(self, word: str) -> int | None:
        """However it is typed: in any case or script, in the plural, or with a note in brackets."""
        spelling = essence(bare_word(word))
        forms = (spelling, *sorted(number_forms(spelling)))
        return next((self._numbers[form] for form in forms if form in self._numbers), None)

    def mentioning(self, word: str) -> list[int]:
        """The words that bring this one to mind."""
        forms = number_forms(bare_word(word))
        return [number for number, entry in enumerate(self.entries) if not forms.isdisjoint(entry.brings)]

    def is_filler(self, clue: str) -> bool:
        return clue in self._fillers

    def property_said(self, clue: str) -> int | None:
        """A seat hears only the property in a wording, and not which words it was written for."""
        if clue in self._said_of_words:
            return self._said_of_words[clue]
        return self._said.get(essence(clue))

    def term_named(self, clue: str) -> str | None:
        """The term in a clue such as "My hint is “whiskers”"."""
        found = self._association.fullmatch(clue)
        term = found[found.lastindex or 0] if found else None
        return term if term in self.uses else None

    def is_written(self, clue: str) -> bool:
        """Whether a clue is one that the game came with, and so nobody's own words."""
        return (
            clue in self._set_phrases or self.property_said(clue) is not None or bool(self.term_named(clue))
        )


def _split(text: str, between: str) -> tuple[str, ...]:
    return tuple(intern(part.strip()) for part in text.split(between))


def _entry(word: str, theme: str, written: Mapping[str, str], numbers: Mapping[str, int]) -> Entry:
    names = written["is"].split()
    properties = tuple(numbers[name] for name in names)
    wordings = dict(part.split("=") for part in written["says"].split(" | ")) if "says" in written else {}
    says = tuple(intern(wordings.get(name, "")) for name in names)
    own = _split(written["own"], "|") if "own" in written else ()
    return Entry(word, theme, properties, _split(written["brings"], ","), own, says)


_vocabulary = cache(Vocabulary)


def vocabulary(language: str) -> Vocabulary:
    """A language without words of its own shares its fallback's."""
    return _vocabulary(first_with(language, "undercover/words"))
