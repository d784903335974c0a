"""Tells headers, titles and totals from pairs.

A column's name is either a label, which nobody would play as a word (`word1`, `spy_word`, 卧底词), or a plain
name, which somebody might (`spy`, 平民). A row with a label is a header wherever it stands. A row of plain
names is one only if it stands above all the pairs, which is for the caller to judge.
"""

import re
import unicodedata

from nightcaller.games.undercover.wordfiles.pairs import LONGEST_WORD, filled
from nightcaller_data import any_pattern


def _any(key: str) -> str:
    return any_pattern("undercover/headings.yaml", key)


_SIDE, _KIND, _WORD, _NUMBER = _any("side"), _any("kind"), _any("word"), _any("number")
_LABEL = re.compile(
    f"(?:{_SIDE}|{_KIND}|{_NUMBER}){_any('before_word')}?{_WORD}"
    f"|{_WORD}{_any('after_word')}?{_SIDE}"
    f"|(?:{_WORD}|{_any('column')}){_NUMBER}"
    f"|{_any('label')}"
)
_PLAIN_NAME = re.compile(f"{_SIDE}|{_WORD}|[ab01]|{_any('numbered')}{_NUMBER}")
_IDENTIFIER = re.compile(r"\w+_(?i:words?|terms?)|(?i:words?|terms?)_\w+|[a-z]+(?:Word|Term)s?")
_SOME_WORD = re.compile(r".+[ -]words?", re.IGNORECASE)
_COMPANION = re.compile(f"{_KIND}|{_any('companion')}")
"""Such as `fake` or 歌词: a column's name only beside another."""
_STATISTIC = re.compile(_any("statistic"), re.IGNORECASE)
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")
_DATE = r"\b\d{4}[-/.]\d\d?[-/.]\d|\b\d\d?[-/.]\d\d?[-/.]\d{4}"
_TITLE = re.compile(f"{_DATE}|{_any('title')}", re.IGNORECASE)
_TOTAL = re.compile(rf"{_any('total')}[\s:：]*\d+\s*{_any('total_unit')}?", re.IGNORECASE)


def word_columns(cells: list[str]) -> list[int] | None:
    """Where the two words are, if this row can be a header."""
    names = [_name(cell) for cell in cells]
    columns: list[int] = []
    # The surest names first, so that `Word` is not taken where two better ones stand.
    for fits in (_is_label, _is_plain_name):
        columns = sorted({*columns, *(i for i, name in enumerate(names) if fits(name))})
        if len(columns) >= 2:
            break
    if len(columns) == 1:
        columns = [i for i, name in enumerate(names) if i in columns or _COMPANION.fullmatch(_letters(name))]
    return columns if len(columns) == 2 else None


def is_surely_header(cells: list[str]) -> bool:
    names = [_name(cells[column]) for column in word_columns(cells) or ()]
    return any(map(_is_label, names)) and all(_is_label(name) or _is_plain_name(name) for name in names)


def is_title(cells: list[str]) -> bool:
    """Whether a row reads as a title, though a separator may have cut it in two."""
    return bool(_TITLE.search(" ".join(filled(cells))))


def is_total(cells: list[str]) -> bool:
    return bool(_TOTAL.fullmatch(" ".join(filled(cells))))


def _is_label(name: str) -> bool:
    if _IDENTIFIER.fullmatch(name):
        return not _STATISTIC.fullmatch(name.rpartition("_")[2])
    return bool(_LABEL.fullmatch(_letters(name)))


def _is_plain_name(name: str) -> bool:
    return bool(_PLAIN_NAME.fullmatch(_letters(name)) or _SOME_WORD.fullmatch(name))


def _name(cell: str) -> str:
    return _ASIDE.sub("", unicodedata.normalize("NFKC", cell.strip()[:LONGEST_WORD])).strip(" *`:")


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
