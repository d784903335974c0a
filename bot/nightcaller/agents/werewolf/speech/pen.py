"""Words one slot of the phrasebook at a time, as a persona would, and as the table has not yet heard it."""

import random
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any
from zlib import crc32

from nightcaller.agents.brain import Company, Persona
from nightcaller.agents.names import mentioned
from nightcaller.agents.personas import personas
from nightcaller.agents.talk.phrasebook import read_phrasebook
from nightcaller.agents.talk.spoken_names import short_name, spoken_name
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.agents.werewolf.hearing.grammar import CUES
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.circumstances import blanks_of
from nightcaller.agents.werewolf.speech.phrasebook import phrasebook
from nightcaller.games.werewolf.abilities import Check
from nightcaller_data import DEFAULT_LANGUAGE, local_yaml, pooled_yaml

THEY, YOU, NAMED = "they", "you", "named"
"""How a clause refers to its target. `NAMED` is by name the first time, and then as `THEY`."""

_ATTEMPTS = 12
_IN_STYLE = 0.4
"""How often a slot that has both is worded in the persona's style, and not in its tone."""
_JOKER, _PLAIN = "joker", "plain"
_PRONOUNS = ("{they}", "{them}", "{their}")
_PRONOUN = re.compile("|".join(map(re.escape, _PRONOUNS)))
_SEATS = {"t": "target", "u": "second", "o": "other"}
_NAMES = ("{t}", "{u}", "{o}", "{n}")
_ENDS = tuple(".!?。！？…")


class Pen:
    def __init__(
        self, seat: int, persona: Persona, company: Company, book: Notebook, talk: str, dice: random.Random
    ) -> None:
        """`talk` is all that has been said, in lower case."""
        self.seat, self.persona, self.company, self.today = seat, persona, company, book.day
        self._checkers = lineup.roles_with(book, Check)
        self.talk, self.dice = talk, dice
        self.phrases = phrasebook(company.language)
        self.called, self._all_clear = _table_names(company.language, tuple(company.names.items()))
        self._forms = forms(company.language)

    def sentence(self, slot: str, details: Mapping[str, Any], *, sober: bool = False) -> str:
        text = self.clause(slot, details, opens=True, sober=sober)
        return text if text.endswith(_ENDS) else text + self.phrases.words["stop"]

    def clause(
        self, slot: str, details: Mapping[str, Any], *, opens: bool, person: str = THEY, sober: bool = False
    ) -> str:
        """`opens`: it begins a sentence. `sober`: without a quip."""
        wording = self.typed(_in_person(self._wording(slot, sober=sober), person, self.company.language))
        text = wording.format_map(self._fillings(details))
        if not opens or self.persona.tone == "casual":
            return text
        # A name is spelt as its owner spells it.
        if wording.startswith(_NAMES) and not text.startswith("seat "):
            return text
        return text[0].upper() + text[1:]

    def typed(self, wording: str) -> str:
        return wording.lower() if self.persona.tone == "casual" else wording

    def is_fresh(self, slot: str) -> bool:
        return self.phrases.is_fresh(slot, self.persona.tone, self.talk)

    def _wording(self, slot: str, *, sober: bool) -> str:
        """A fresh wording, and where somebody is called Wolf, one that does not seem to name them."""
        names, label = self.company.names, self._label(slot, sober=sober)
        for _ in range(_ATTEMPTS):
            wording = self.phrases.pick(slot, label, self.talk, self.dice)
            is_borrowed = label == _JOKER and not _is_own_joke(
                wording, self.persona.name, self.company.language
            )
            if is_borrowed and self.phrases.is_fresh(slot, _PLAIN, self.talk):
                wording = self.phrases.pick(slot, _PLAIN, self.talk, self.dice)
            self.talk += "\n" + wording.lower()
            if self._all_clear or not mentioned(wording, names):
                break
        return wording

    def _label(self, slot: str, *, sober: bool) -> str:
        tone, style = self.persona.tone, self.persona.style
        if sober and tone == _JOKER:
            return style
        has_style = style in _labels(self.company.language, slot)
        return style if has_style and self.dice.random() < _IN_STYLE else tone

    def _fillings(self, details: Mapping[str, Any]) -> dict[str, str]:
        fillings = {blank: self.called[details[key]] for blank, key in _SEATS.items() if details.get(key)}
        if "to" in details:
            fillings["n"] = spoken_name(details["to"], self.company, is_inert, addressed=True)
        if details.get("role"):
            fillings["role"], fillings["a_role"] = self.phrases.roles[details["role"]]
        if self._checkers:
            fillings["seer"] = self.phrases.roles[self._checkers[0]][0]
        if details.get("said_on") == self.today:
            fillings["day"] = self.dice.choice(self._forms["lately"])
        elif day := details.get("day", details.get("said_on")):
            fillings["day"] = self._when(day)
        for blank in ("count", "rest"):
            if blank in details:
                fillings[blank] = self._number(details[blank])
        if fact := details.get("fact"):
            (phrase,) = read_phrasebook(self.company.language, "werewolf/answers").slots[f"fact_{fact.code}"]
            blanks = blanks_of(fact, self._naming("I"), self._naming("me"), self._when)
            fillings["fact"] = self.typed(phrase.variants[0]).format_map(blanks)
        return fillings

    def _naming(self, myself: str) -> Callable[[int], str]:
        return lambda seat: self.typed(self.phrases.words[myself]) if seat == self.seat else self.called[seat]

    def _when(self, day: int) -> str:
        word = {self.today: "today", self.today - 1: "yesterday"}.get(day, "day")
        return self.phrases.words[word].format(number=day)

    def _number(self, count: int) -> str:
        """In letters, since a digit is taken for a seat."""
        numbers = self._forms["numbers"].split()
        return str(numbers[count - 1] if count <= len(numbers) else count)


@cache
def forms(language: str) -> Mapping[str, Any]:
    """A language's pronouns, numbers and sentence shapes."""
    found: Mapping[str, Any] = local_yaml(language, "werewolf/shapes.yaml")
    return found


@cache
def _in_person(wording: str, person: str, language: str) -> str:
    def form(person: str) -> Callable[[re.Match[str]], str]:
        return lambda match: str(forms(language)[person][_PRONOUNS.index(match[0])])

    if person == NAMED:
        wording, person = _PRONOUN.sub(form(NAMED), wording, count=1), THEY
    return _PRONOUN.sub(form(person), wording)


@cache
def _labels(language: str, slot: str) -> frozenset[str | None]:
    return frozenset(phrase.tone for phrase in phrasebook(language).slots[slot])


@lru_cache(maxsize=1024)
def _is_own_joke(wording: str, speaker: str, language: str) -> bool:
    """A language's jokes are shared out among its jokers, so each is rare and is one persona's."""
    jokers = [other.name for other in personas(language) if other.tone == _JOKER]
    return speaker not in jokers or jokers[crc32(wording.encode()) % len(jokers)] == speaker


@lru_cache(maxsize=256)
def _table_names(language: str, names: tuple[tuple[int, str], ...]) -> tuple[Mapping[int, str], bool]:
    """What each seat is called, and whether no name could be taken for a word of a written line."""
    company = Company(language, dict(names))
    called = {seat: spoken_name(seat, company, is_inert) for seat, _ in names}
    return called, all(short_name(seat, company, is_inert) == name for seat, name in names)


@lru_cache(maxsize=128)
def is_inert(name: str) -> bool:
    """Whether a name, read as mere words, says nothing about the game."""
    trials = [line.format(name=name) for line in pooled_yaml(CUES)["name_trials"]]
    return not any(hear(line, 1, {1: "", 2: ""}, DEFAULT_LANGUAGE) for line in trials)
