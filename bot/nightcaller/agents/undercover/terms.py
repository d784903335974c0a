"""The terms by which clues are compared: stems of words, or Chinese characters and pairs of them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import pairwise

from nightcaller.agents.names import HAN
from nightcaller.games.undercover.spelling import tokens
from nightcaller_data import local_yaml

_HAN = re.compile(f"[{HAN}]")
_PUNCTUATION = re.compile(r"[,.;:!?，。；：！？、|]")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ers?|ed|es|ly|(?<!s)s|e|y)$")


@cache
def _empty_words(language: str) -> frozenset[str]:
    return frozenset(local_yaml(language, "undercover/talk.yaml")["empty_words"].split())


@lru_cache(maxsize=512)
def terms_of(text: str, language: str) -> Mapping[str, str]:
    """Each term that says something, with the form in which it was first typed."""
    empty = _empty_words(language)
    found: dict[str, str] = {}
    for phrase in _PUNCTUATION.split(text):
        parts = tokens(phrase)
        for part in parts:
            if part not in empty and (len(part) > 1 or not part.isascii()):
                found.setdefault(stem(part), part)
        for one, other in pairwise(parts):
            pair = one + other
            if is_han(one) and is_han(other) and not empty & {one, other, pair}:
                found.setdefault(pair, pair)
    return found


def is_han(term: str) -> bool:
    return bool(_HAN.match(term))


@lru_cache(maxsize=1024)
def stem(word: str) -> str:
    bare = _ENDING.sub("", word)
    return bare[:-1] if len(bare) > 3 and bare[-1] == bare[-2] else bare
