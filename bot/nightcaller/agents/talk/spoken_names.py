"""People's names as they would be said: `xX_DarkLord_Xx` is DarkLord, and `Priya K` is Priya.

A form is used only if this table would hear it as that seat and no other. It holds nothing but letters,
digits and spaces, so it can be neither a ping nor markup.
"""

import re
import string
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache

from nightcaller.agents.brain import Company
from nightcaller.agents.names import mentioned
from nightcaller.agents.talk.phrasebook import small_words

IsInert = Callable[[str], bool]
"""Whether a name, read as mere words, says nothing about the game."""

_LONGEST = 20
_SHORTEST_FIRST_NAME = 3
_TAG = re.compile(r"[\[(【].*?[\])】]")
_FRAME = re.compile(r"^(?:xX|Xx)(?=[A-Z])|(?<=[a-z])(?:Xx|xX)$")
_TRIMMING = re.compile(r"x+|ttv|yt", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+(?:['-][^\W\d_]+)?")


def any_name(name: str) -> bool:
    return True


def spoken_name(seat: int, company: Company, is_inert: IsInert = any_name, *, addressed: bool = False) -> str:
    """What a seat is called. Where a language goes by seat numbers, a person is still addressed by name."""
    words = small_words(company.language)
    name = short_name(seat, company, is_inert)
    if name and addressed and seat in company.humans:
        return name
    if name:
        return words["named_seat"].format(number=seat, name=name)
    name = _wordlike_name(seat, company.names)
    return words["numbered_name" if name else "seat"].format(number=seat, name=name)


def short_name(seat: int, company: Company, is_inert: IsInert = any_name) -> str | None:
    """The shortest natural form of a name that can be taken for nothing else, if it has one."""
    return _short_name(seat, tuple(company.names.items()), is_inert)


def is_clear(form: str, seat: int, names: Mapping[int, str], is_inert: IsInert) -> bool:
    return mentioned(f"hmm {form} hmm", names) == {seat} and is_inert(form)


@lru_cache(maxsize=1024)
def _short_name(seat: int, names: tuple[tuple[int, str], ...], is_inert: IsInert) -> str | None:
    table = dict(names)
    for form in _forms(table[seat]):
        if is_clear(form, seat, table, is_inert):
            return form
    return None


def _wordlike_name(seat: int, names: Mapping[int, str]) -> str | None:
    """A name such as Will or Hunter, which is clear only beside its number."""
    for form in _forms(names[seat]):
        if form.isalpha() and form.istitle() and mentioned(f"@{form}", names) == {seat}:
            return form
    return None


def _forms(name: str) -> list[str]:
    """From the most familiar to the fullest."""
    name = unicodedata.normalize("NFKC", name)
    all_words = _WORD.findall(name)
    words = []
    for word in _WORD.findall(_TAG.sub(" ", name)):
        word = _FRAME.sub("", word.strip(string.digits))
        if len(word) > 1 and not _TRIMMING.fullmatch(word):
            words.append(word)
    forms = [" ".join(words), " ".join(all_words)]
    if words and words[0].istitle() and len(words[0]) >= _SHORTEST_FIRST_NAME:
        forms.insert(0, words[0])
    return [form for form in forms if 1 < len(form) <= _LONGEST and form[0].isalpha()]
