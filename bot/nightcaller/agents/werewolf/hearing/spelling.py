"""Mends typos and slang, and reduces punctuation to "," between clauses and "." or "?" after sentences."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from nightcaller.agents.names import HAN
from nightcaller_data import read_yaml

_SEAT = "\ue000-\ue0ff"
_WORD = re.compile("[a-z]{4,}")
_REPEAT = re.compile(r"(.)\1+")
_PUNCTUATION = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\.{2,}|…|[(\[【)\]】~—]| - ", ","),
        (r"[!。;\n]", "."),
        (r"(?<=[a-z]): ?(?=[\ue100-\ue1ff] ?[,.])", ","),
        (r"-?>|[-:=→#@]", " "),
        (r"[^\w ,.?、/+%\ue000-\ue1ff]+", ","),
        (r" +", " "),
        (
            r" (?=(?:but|because|since|(?<!is )(?<!are )(?<!re )(?<!s )so(?! far)"
            r"|and (?:i|im|my|ill)|then) )",
            ",",
        ),
        # Chinese chat puts a space where a comma would go, but also around a number or a name.
        (
            rf"(?<=[{HAN}]) (?=[{_SEAT}](?: |$|[,.?]))(?<![杀水局吧] )|(?<=[是投给验我]) (?=[\ue000-\ue1ff])",
            "",
        ),
        (rf"(?<=[{_SEAT}]) (?=[是和跟的吧了号]|(?:查杀|金水|银水|出局)(?![{_SEAT}]))", ""),
        (rf"(?<=[,.?][{_SEAT}]) (?![我你投出票别跟快])(?=[{HAN}])", ""),
        (rf"(?<=[{HAN}]) | (?=[{HAN}])", ","),
        (r" ?[,.?][ ,.?]*", lambda run: "?" if "?" in run[0] else "." if "." in run[0] else ","),
    )
]


def respell(text: str) -> str:
    """The text with its words spelled as the patterns expect."""
    text = re.sub(f"(?<=[{_SEAT}])'?s(?![a-z])", " s", text)
    text = text.replace("we're", "we are").replace("we'll", "we will").replace("'", "")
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
    table = read_yaml("hearing/spelling.yaml")[key]
    choices = "|".join(f"({forms})" for forms in table.values())
    return re.compile(f"(?<![a-z])(?:{choices})(?![a-z])" if key == "words" else choices), list(table)


@lru_cache(maxsize=4096)
def _mend(word: str) -> str:
    data = read_yaml("hearing/spelling.yaml")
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
