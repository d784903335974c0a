"""Finds a Chinese word where it is spelt in pinyin, wholly or in part: "dì tiě", "ditie", "地tie"."""

import os
import re
from functools import lru_cache

_CHINESE_WORD = re.compile("[\u3400-\u9fff]+")
_LATIN = re.compile("[a-z]")


def in_characters(text: str, word: str) -> str:
    """The text with the word in place of its pinyin. Both are folded, without accents or punctuation."""
    if not (_CHINESE_WORD.fullmatch(word) and _LATIN.search(text)):
        return text
    return _pattern(word).sub(word, text)


@lru_cache(maxsize=256)
def _pattern(word: str) -> re.Pattern[str]:
    # The library's phrases take 44 MB, and serve only to choose among a character's readings. All count here.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    from pypinyin import Style, pinyin

    syllables = []
    for character in word:
        [readings] = pinyin(character, style=Style.NORMAL, heteronym=True)
        # The library writes ü as v. Without its accent it is u.
        spellings = [" ?".join(reading).replace("v", "[uv]") for reading in readings]
        syllables.append(f"(?:{character}|(?:{'|'.join(spellings)})(?: [1-5]\\b)?)")
    return re.compile(f"(?:(?<![a-z])|(?![a-z])){' ?'.join(syllables)}(?:(?<![a-z])|(?![a-z]))", re.ASCII)
