"""The written lines of a language, and the choice of one that the table has not heard yet.

A slot is a thing to say; each of its lines is one way to say it. ``blunt: `` before a line keeps it for
that tone, ``[this|that]`` gives variants, and ``{name}`` is filled in by the voice.
"""

import itertools
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from nightcaller.games.werewolf.role import all_roles
from nightcaller_data import local_yaml
from nightcaller_data.role_texts import spoken_forms

TONES = ("analyst", "blunt", "warm", "joker", "timid", "casual")
BRIEF = "brief"
"""Not a persona's tone: the bare wordings that keep a crowded line short."""
_FILES = ("statements", "grounds", "manners")
_PUNCTUATION = " .,:!?。，：！？…～"


@dataclass(frozen=True, slots=True)
class Phrase:
    tone: str | None
    variants: tuple[str, ...]
    marks: tuple[str, ...]
    """For each variant, the words by which it is recognised in past talk."""

    def uses(self, talk: str) -> int:
        return sum(talk.count(mark) for mark in self.marks)


@dataclass(frozen=True, slots=True)
class Phrasebook:
    slots: Mapping[str, tuple[Phrase, ...]]
    words: Mapping[str, str]
    roles: Mapping[str, Sequence[str]]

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
def phrasebook(language: str) -> Phrasebook:
    slots = {
        slot: tuple(map(_phrase, lines.splitlines()))
        for name in _FILES
        for slot, lines in local_yaml(language, f"werewolf/lines/{name}.yaml").items()
    }
    roles = {role: spoken_forms(language, role) for role in all_roles()}
    return Phrasebook(slots, roles=roles, **local_yaml(language, "werewolf/lines/words.yaml"))


def _phrase(line: str) -> Phrase:
    label, _, rest = line.partition(": ")
    tone = label if label in (*TONES, BRIEF) else None
    parts = re.split(r"\[(.*?)\]", rest if tone else line)
    variants = tuple(map("".join, itertools.product(*(part.split("|") for part in parts))))
    return Phrase(tone, variants, tuple(map(_mark, variants)))


def _mark(variant: str) -> str:
    return max((part.strip(_PUNCTUATION) for part in re.split(r"\{\w+\}", variant)), key=len).lower()


def _turned(phrases: list[Phrase], dice: random.Random) -> list[Phrase]:
    start = int(dice.random() * len(phrases))
    return phrases[start:] + phrases[:start]
