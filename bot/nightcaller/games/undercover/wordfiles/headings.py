"""Tells headers, titles and totals from pairs.

A column's name is either a label, which nobody would play as a word (`word1`, `spy_word`, 卧底词), or a plain
name, which somebody might (`spy`, 平民). A row with a label is a header wherever it stands. A row of plain
names is one only if it stands above all the pairs, which is for the caller to judge.
"""

import re
import unicodedata

from nightcaller.games.undercover.wordfiles.pairs import LONGEST_WORD, filled

_SIDE = (
    r"civilians?|citizens?|villagers?|undercovers?|spy|spies|impost[eo]rs?|majority|minority|decoy"
    r"|first|second|other|平民|好人|[卧臥]底|[间間][谍諜]|多[数數]派?|少[数數]派?|pingmin|wodi"
)
_KIND = r"common|normal|regular|main|real|fake|odd|similar|secret|正常|普通|相似|相近|近[义義]|干[扰擾]"
_WORD = r"words?|terms?|[词詞][语語汇彙条條]?|[单單][词詞]"
_NUMBER = r"[12ab一二]|one|two"
_COLUMN = r"col|column|wort|mot|palabra|palavra|列|単語"

_LABEL = re.compile(
    rf"(?:{_SIDE}|{_KIND}|{_NUMBER})(?:s|的|玩家)?(?:{_WORD})"
    rf"|(?:{_WORD})(?:for|of)?(?:{_SIDE})"
    rf"|(?:{_WORD}|{_COLUMN})(?:{_NUMBER})"
    r"|第[一二12](?:[个個]?[词詞][语語]?|列)"
)
_PLAIN_NAME = re.compile(
    rf"{_SIDE}|{_WORD}|[ab01]|(?:field|item|option|card|pair|team|group|side|player)(?:{_NUMBER})"
)
_IDENTIFIER = re.compile(r"\w+_(?i:words?|terms?)|(?i:words?|terms?)_\w+|[a-z]+(?:Word|Term)s?")
_SOME_WORD = re.compile(r".+[ -]words?", re.IGNORECASE)
_COMPANION = re.compile(rf"{_KIND}|pair|partner|match|.+[词詞][语語]?")
"""Such as `fake` or 歌词: a column's name only beside another."""
_STATISTIC = re.compile(r"count|length|type|class|id|number|category|difficulty", re.IGNORECASE)
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")
_TITLE = re.compile(
    r"\b\d{4}[-/.]\d\d?[-/.]\d|\b\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}年\d"
    r"|\bword ?(?:list|pairs|pack)\b|\bwho is the (?:undercover|spy)\b|\b(?:party|game|undercover) words\b"
    r"|\A(?:title|author|exported|generated|created|updated)(?: by| on| at|:)"
    r"|[谁誰]是[卧臥]底|[词詞](?:[库庫表]|[语語]表)",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"(?:total|count|[合总總共小][计計数數]|共)[\s:：]*\d+\s*(?:pairs?|rows?|[组組对對条條])?", re.I
)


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
