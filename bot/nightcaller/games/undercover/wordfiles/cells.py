"""Cuts a line into cells, as a spreadsheet or a person separated them."""

import csv
import re

from nightcaller.engine import Refusal
from nightcaller.games.undercover.wordfiles.pairs import tidy

_SEPARATORS = "\t,;|，；｜、/／"
_LOOSE_SEPARATOR = re.compile(
    r"\s(?:[-–—]|vs\.?)\s|[—:：=]+|(?<=[^\x00-\x7f])[-–－]+(?=[^\x00-\x7f])", re.IGNORECASE
)
_BULLET = re.compile(
    r"\s*(?:[-*•]\s|[(（]\d{1,5}[)）]|\d{1,5}(?:[.)]\s|[.．、）)](?=[A-Za-z]|[^\x00-\x7f])))"
)
_BRACKETED = re.compile(r"\s*[\[(（【]([^\[\]()（）【】]*)[\])）】],?\s*")


def main_separator(lines: list[str]) -> str | None:
    """The one that splits most lines, so that "AC/DC, Queen" is two words in a file of commas."""
    lines = [_without_bullet(line) for line in lines]
    counts = {mark: sum(_parts_words(mark, line) for line in lines) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def cells_of(number: int, line: str, separator: str | None, *, by_space: bool = True) -> list[str]:
    line = _without_bullet(line)
    if line.count('"') % 2 and re.search(rf'(?:^|[{_SEPARATORS}])\s*"', line):
        raise Refusal("words-open-quote", line=number)
    if separator and separator in line and len(cells := _split(line, separator)) > 1:
        return cells
    # A list that was typed changes separator from line to line; one pasted into a column is quoted whole.
    line = tidy(line.replace("\t", " ")) if line.count('"') == 2 else line
    cells = re.split(f"[{_SEPARATORS}]", line)
    if len(cells) == 1 and not separator:
        cells = _LOOSE_SEPARATOR.split(line)
        return cells if len(cells) > 1 or not by_space else line.split()
    return cells


def _without_bullet(line: str) -> str:
    """Without the marks of a list: a bullet or number before the pair, and brackets round it."""
    bullet = _BULLET.match(line)
    rest = line[bullet.end() :] if bullet else line
    has_two = re.search(rf"[\s{_SEPARATORS}]", rest.strip()) or _LOOSE_SEPARATOR.search(rest)
    line = rest if has_two else line
    return inside[1] if (inside := _BRACKETED.fullmatch(line)) else line


def _parts_words(separator: str, line: str) -> bool:
    return separator in line and len([cell for cell in _split(line, separator) if cell.strip()]) > 1


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
