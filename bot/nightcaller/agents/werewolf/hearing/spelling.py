"""Mends typos and slang, and reduces punctuation to "," between clauses and "." or "?" after sentences."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from nightcaller.agents.names import HAN
from nightcaller.agents.werewolf.hearing.grammar import FOLDER, cue
from nightcaller_data import pooled_yaml

_WORDS = f"{FOLDER}/spelling.yaml"
_SEAT = "\ue000-\ue0ff"
_WORD = re.compile("[a-z]{4,}")
_REPEAT = re.compile(r"(.)\1+")
_PUNCTUATION_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"\.{2,}|…|[(\[【)\]】~—]| - ", ","),
    (r"[!。;\n]", "."),
    (r"(?<=[a-z]): ?(?=[\ue100-\ue1ff] ?[,.])", ","),
    (r"-?>|[-:=→#@]", " "),
    (r"[^\w ,.?、/+%\ue000-\ue1ff]+", ","),
    (r" +", " "),
    (f" (?={cue('new_clause')} )", ","),
    *((idle_space, "") for idle_space in pooled_yaml(_WORDS)["idle_spaces"].splitlines()),
    (rf"(?<=[{HAN}]) | (?=[{HAN}])", ","),
    (r" ?[,.?][ ,.?]*", lambda run: "?" if "?" in run[0] else "." if "." in run[0] else ","),
]
_PUNCTUATION = [(re.compile(pattern), replacement) for pattern, replacement in _PUNCTUATION_RULES]


def respell(text: str) -> str:
    """The text with its words spelled as the patterns expect."""
    text = re.sub(f"(?<=[{_SEAT}])'?s(?![a-z])", " s", text)
    for contraction, in_full in pooled_yaml(_WORDS)["contractions"].items():
        text = text.replace(contraction, in_full)
    text = text.replace("'", "")
    text = _WORD.sub(lambda word: _mend(word[0]), text)
    for key in ("symbols", "words"):
        pattern, spellings = _replacements(key)
        text = pattern.sub(lambda match, to=spellings: to[(match.lastindex or 1) - 1], text)  # type: ignore[misc]
    return text


def punctuate(text: str) -> str:
    """The text between two full stops, with no space beside any stop."""
    text = f".{text}."
    for pattern, replacement in _PUNCTUATION:
        text = pattern.sub(replacement, text)
    return text


@cache
def _replacements(key: str) -> tuple[re.Pattern[str], list[str]]:
    table = pooled_yaml(_WORDS)[key]
    choices = "|".join(f"({'|'.join(forms.splitlines())})" for forms in table.values())
    return re.compile(f"(?<![a-z])(?:{choices})(?![a-z])" if key == "words" else choices), list(table)


@lru_cache(maxsize=4096)
def _mend(word: str) -> str:
    data = pooled_yaml(_WORDS)
    keywords = data["keywords"].split()
    if word in keywords or word in data["not_typos"].split():
        return word
    return next((keyword for keyword in keywords if _is_typo(word, keyword)), word)


def _is_typo(word: str, keyword: str) -> bool:
    if word[0] != keyword[0]:
        return False
    if len(word) > len(keyword) and _REPEAT.sub(r"\1", word) == _REPEAT.sub(r"\1", keyword):
        return True
    if OSA.distance(word, keyword, score_cutoff=1) > 1:
        return False
    # One wrong letter turns a short word into another word ("vote", "note"); a swap seldom does.
    return len(keyword) > 5 or sorted(word) == sorted(keyword)
