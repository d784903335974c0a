"""The written lines of a language, and the choice of one that the table has not heard yet.

A slot is a thing to say; each of its lines is one way to say it. ``blunt: `` before a line keeps it for
that tone, ``[this|that]`` gives variants, and ``{name}`` is filled in by the voice.
"""

import itertools
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from nightcaller_data import DEFAULT_LANGUAGE, folder_of, local_yaml

TONES = ("analyst", "blunt", "warm", "joker", "timid", "casual")
STYLES = ("chronicler", "logician", "confronter", "counter", "doubter", "minimalist")
"""Ways of arguing. They label lines as tones do."""
BRIEF = "brief"
"""Not a persona's tone: the bare wordings that keep a crowded line short."""
_PUNCTUATION = " .,:!?。，：！？…～"


@dataclass(frozen=True, slots=True)
class Phrase:
    tone: str | None
    variants: tuple[str, ...]
    marks: tuple[str, ...]
    """For each variant, the words by which it is recognised in past talk."""

    def uses(self, talk: str) -> int:
        return sum(map(talk.count, self.marks))


@dataclass(frozen=True, slots=True)
class Phrasebook:
    slots: Mapping[str, tuple[Phrase, ...]]
    words: Mapping[str, str]
    roles: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def pick(self, slot: str, tone: str, talk: str, dice: random.Random) -> str:
        """The wording least heard in `talk` (lower case), the tone's own before the common ones."""
        own = [phrase for phrase in self.slots[slot] if phrase.tone == tone]
        common = [phrase for phrase in self.slots[slot] if phrase.tone is None]
        heard = []
        for phrase in _turned(own, dice) + _turned(common, dice):
            if not (uses := phrase.uses(talk)):
                return dice.choice(phrase.variants)
            heard.append((uses, phrase))
        _, phrase = min(heard, key=lambda entry: entry[0] / len(entry[1].variants) ** 0.5)
        return min(zip(phrase.marks, phrase.variants, strict=True), key=lambda v: talk.count(v[0]))[1]

    def is_fresh(self, slot: str, tone: str, talk: str) -> bool:
        """Whether the tone has a line left that has not been heard."""
        return any(phrase.tone in (None, tone) and not phrase.uses(talk) for phrase in self.slots[slot])

    def uses(self, slot: str, talk: str) -> int:
        return sum(phrase.uses(talk) for phrase in self.slots[slot])


@cache
def read_phrasebook(language: str, *folders: str) -> Phrasebook:
    """The slots of every file in these folders of a language. A later folder's replace an earlier one's."""
    slots = {}
    for folder in folders:
        for path in sorted((folder_of(DEFAULT_LANGUAGE) / folder).glob("*.yaml")):
            for slot, lines in local_yaml(language, f"{folder}/{path.name}").items():
                slots[slot] = tuple(map(_phrase, lines.splitlines()))
    return Phrasebook(slots, small_words(language))


def small_words(language: str) -> Mapping[str, str]:
    words: Mapping[str, str] = local_yaml(language, "talk/words.yaml")
    return words


def _phrase(line: str) -> Phrase:
    label, _, rest = line.partition(": ")
    tone = label if label in (*TONES, *STYLES, BRIEF) else None
    parts = re.split(r"\[(.*?)\]", rest if tone else line)
    variants = tuple(map("".join, itertools.product(*(part.split("|") for part in parts))))
    return Phrase(tone, variants, tuple(map(_mark, variants)))


def _mark(variant: str) -> str:
    return max((part.strip(_PUNCTUATION) for part in re.split(r"\{\w+\}", variant)), key=len).lower()


def _turned(phrases: list[Phrase], dice: random.Random) -> list[Phrase]:
    start = int(dice.random() * len(phrases))
    return phrases[start:] + phrases[:start]
