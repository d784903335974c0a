"""When two texts are the same, and when a text holds a word, however either is typed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from nightcaller.folding import fold
from nightcaller.games.undercover import english, pinyin
from nightcaller_data import any_pattern, pooled_yaml

LONGEST_CLUE = 100
LEAST_COMPOUND_PART = english.LEAST_COMPOUND_PART

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
"""Scripts that are written without spaces."""
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|[^\W\d_{_UNSPACED}]+")
_WORDS = "undercover/guesses.yaml"
_ARTICLE = re.compile(rf"\A\s*{any_pattern(_WORDS, 'article')}", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")
_ONE_CHARACTER = re.compile(f"[{_UNSPACED}]")


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", fold(text))
    if letters.isascii():
        return letters
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")


@lru_cache(maxsize=256)
def tokens(text: str) -> tuple[str, ...]:
    """The folded words of a text; each Chinese character is one."""
    return tuple(_TOKEN.findall(_unaccented(text)))


def essence(text: str) -> str:
    """What is left without case, width, spacing and punctuation. A text of emoji alone keeps them."""
    return "".join(tokens(text)) or "".join(_unaccented(text).split())


@lru_cache(maxsize=256)
def bare_word(word: str) -> str:
    """The word without a note on which sense is meant: 娃哈哈 for 娃哈哈(饮料)."""
    core = _ASIDE.sub(" ", fold(word)).strip()
    return core if tokens(core) else word


def _forms(word: str) -> frozenset[str]:
    return english.number_forms(essence(word))


def is_word(guess: str, word: str) -> bool:
    return any(essence(text) in _forms(word) for text in (guess, _ARTICLE.sub("", guess)))


def guesses_word(guess: str, word: str) -> bool:
    """Whether a guess names the word and no other: "is it burger?" does, "burger or pizza" does not."""
    if is_word(guess, word):
        return True
    parts = _tokens_to_search(guess, word)
    for start, end in _places(parts, word):
        before, after = parts[:start], parts[end:]
        runs_on = bool(after) and after[0] in pooled_yaml(_WORDS)["word_endings"]
        if not before and runs_on and _ONE_CHARACTER.fullmatch(bare_word(word)):
            continue
        if _is_padding(before) and _is_padding(after):
            return True
    return False


def holds_word(text: str, word: str) -> bool:
    """ "Suns", "s u n", "sunny" and "sunshine" hold "sun"; "tsunami" does not."""
    base = essence(bare_word(word))
    if not tokens(word):
        return base in _unaccented(text)
    parts = _tokens_to_search(text, word)
    return any(_places(parts, word)) or any(english.is_made_from(part, base) for part in parts)


def says_word(text: str, word: str) -> bool:
    """Whether a line of talk has the word itself. Unlike a clue, it may have "Sunday" or 马上 by chance."""
    core = bare_word(word)
    if not tokens(word):
        return holds_word(text, word)
    if _ONE_CHARACTER.fullmatch(core):
        before = any_pattern(_WORDS, "before_lone_character")
        after = any_pattern(_WORDS, "after_lone_character")
        alone = rf"(?:(?<![{_UNSPACED}])|{before}){core}(?:(?![{_UNSPACED}])|{after})"
        return bool(re.search(alone, fold(text)))
    return any(_places(_tokens_to_search(text, word), word))


def _tokens_to_search(text: str, word: str) -> tuple[str, ...]:
    """The text's tokens, with the word's characters wherever it is spelt in pinyin."""
    return tuple(_TOKEN.findall(pinyin.in_characters(" ".join(tokens(text)), essence(bare_word(word)))))


def _places(parts: Sequence[str], word: str) -> Iterator[tuple[int, int]]:
    """Each run of tokens that spells the word or its plural."""
    forms = _forms(word) | _forms(bare_word(word))
    for start in range(len(parts)):
        joined = ""
        for end in range(start + 1, len(parts) + 1):
            joined += parts[end - 1]
            if joined in forms and not _is_by_chance(parts[start:end], word):
                yield start, end
            if not any(form.startswith(joined) for form in forms):
                break


def _is_by_chance(run: Sequence[str], word: str) -> bool:
    """ "It can be an animal" does not say "bean"."""
    return len(run) == 2 and run[0] in english.listed("small_words") and run[0] != tokens(word)[0]


def _is_padding(parts: Sequence[str]) -> bool:
    """Whether the tokens are nothing but phrases such as "I think" and 是不是."""
    ends = {0}
    for start in range(len(parts)):
        if start in ends:
            ends.update(
                start + len(phrase) for phrase in _padding() if phrase == parts[start:][: len(phrase)]
            )
    return len(parts) in ends


@cache
def _padding() -> list[tuple[str, ...]]:
    return [tokens(phrase) for phrase in pooled_yaml(_WORDS)["padding"].split()]
