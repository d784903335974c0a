"""Finds a Chinese word where it is spelt in pinyin, wholly or in part: "dì tiě", "ditie", "地tie"."""

import re
import unicodedata
from functools import lru_cache
from importlib.metadata import distribution
from pathlib import Path

_CHINESE_WORD = re.compile("[\u3400-\u9fff]+")
_LATIN = re.compile("[a-z]")


def in_characters(text: str, word: str) -> str:
    """The text with the word in place of its pinyin. Both are folded, without accents or punctuation."""
    if not (_CHINESE_WORD.fullmatch(word) and _LATIN.search(text)):
        return text
    return _pattern(word).sub(word, text)


@lru_cache(maxsize=256)
def _pattern(word: str) -> re.Pattern[str]:
    syllables = []
    for character in word:
        spellings = [" ?".join(reading).replace("v", "[uv]") for reading in readings_of(character)]
        syllables.append(f"(?:{character}|(?:{'|'.join(spellings)})(?: [1-5]\\b)?)")
    return re.compile(f"(?:(?<![a-z])|(?![a-z])){' ?'.join(syllables)}(?:(?<![a-z])|(?![a-z]))", re.ASCII)


def readings_of(character: str) -> list[str]:
    """Without tones, and with v for ü, as people type it.

    They are looked up in the table that `pypinyin` carries. To import the package would take 12 MB.
    """
    table = Path(str(distribution("pypinyin").locate_file("pypinyin/pinyin_dict.json"))).read_bytes()
    found = re.search(rb'"%d": *"([^"]+)"' % ord(character), table)
    if found is None:
        return [character]
    letters = unicodedata.normalize("NFD", found[1].decode()).replace("u\N{COMBINING DIAERESIS}", "v")
    return list(dict.fromkeys(letters.encode("ascii", "ignore").decode().split(",")))
