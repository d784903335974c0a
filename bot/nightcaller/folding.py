"""Brings typed text to the one spelling in which it is compared.

Folding goes character by character, so a word folds the same alone as inside a sentence, and a place in the
folded text can be traced to the typed one. The result is for matching, never for showing.
"""

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

LONGEST_TEXT = 2000
"""As much as Discord lets most people type."""

_LONGEST_LIGATURE = 3
"""Enough for "ﬃ" and "…". Unicode would spell "ﷺ" out in 18 letters."""
_BLANK_LETTERS_AND_MARKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def fold(text: str, most: int = LONGEST_TEXT) -> str:
    """Lower case, ordinary width and Simplified characters, without invisible ones.

    At most `most` characters are read, and at most as many are returned: folding can lengthen a text.
    """
    folded = "".join(map(_fold_character, text[:most]))
    return unicodedata.normalize("NFC", folded[:most])[:most]


def is_invisible(character: str) -> bool:
    if _BLANK_LETTERS_AND_MARKS.match(character):
        return True
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and not character.isspace()


@lru_cache(maxsize=8192)
def _fold_character(character: str) -> str:
    if is_invisible(character):
        return ""
    plain = unicodedata.normalize("NFKC", character).casefold()
    if len(plain) > _LONGEST_LIGATURE:
        return character
    if plain.isascii():
        return plain
    return str(_simplifier().convert(plain))


@cache
def _simplifier() -> OpenCC:
    # Hong Kong's table adds variants such as 衞 to the standard one. Taiwan's would change Simplified 么.
    return OpenCC("hk2s")
