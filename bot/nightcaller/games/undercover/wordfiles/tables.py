"""Finds the pairs in text, CSV or TSV, among comments, titles, headers and columns of other things."""

import re
from itertools import pairwise

from nightcaller.engine import Refusal
from nightcaller.engine.decks import Deck, LeftOut
from nightcaller.games.undercover.wordfiles import headings
from nightcaller.games.undercover.wordfiles.cells import cells_of, main_separator
from nightcaller.games.undercover.wordfiles.pairs import (
    LONGEST_LINE,
    LONGEST_WORD,
    MOST_PAIRS,
    Row,
    deck_of,
    filled,
    leave_out,
    tidy,
)

MOST_TITLE_ROWS = 10
MOST_COMMENTS = 10_000
ROWS_SAMPLED = 200

_BLANK = re.compile(r"[-\s,;|，；｜、/／:=\"]*")
_COMMENT = re.compile(r"\s*(?:\"?#(?:\s|#|$)|//|```|\"?sep=.\"?[,;\t]*$)")


def read_table(text: str) -> Deck:
    lines, left_out = _lines(text)
    separator = main_separator([line for _, line in lines[:ROWS_SAMPLED]])
    if separator and lines and separator not in lines[0][1] and re.search(r"\d/\d", lines[0][1]):
        number, title = lines.pop(0)  # It has a date, whose slash is no separator.
        left_out.append(leave_out((number, [title]), "title"))
    rows = [(number, cells_of(number, line, separator)) for number, line in lines]
    titles = _count_titles(rows)
    left_out += [leave_out(row, "title") for row in rows[:titles]]
    rows = rows[titles:]
    if len(rows) > 1 and headings.is_total(rows[-1][1]):
        left_out.append(leave_out(rows.pop(), "total"))
    rows, headers = _apply_headers(rows)
    left_out += [leave_out(row, "header") for row in headers]
    return deck_of(_without_numbers(rows), left_out)


def _lines(text: str) -> tuple[list[tuple[int, str]], list[LeftOut]]:
    """The lines that may hold pairs, with their numbers, and the comments."""
    lines, comments = [], []
    for number, line in enumerate(text.split("\n"), 1):
        if _BLANK.fullmatch(line):
            continue
        if _COMMENT.match(line):
            comments.append(LeftOut(number, "comment", tidy(line)))
        elif len(line) > LONGEST_LINE:
            raise Refusal("words-too-long", line=number, most=LONGEST_WORD)
        else:
            lines.append((number, line))
        if len(lines) > MOST_PAIRS + MOST_TITLE_ROWS:
            raise Refusal("words-too-many", most=MOST_PAIRS)
        if len(comments) > MOST_COMMENTS:
            raise Refusal("words-too-many-comments", most=MOST_COMMENTS)
    return lines, comments


def _count_titles(rows: list[Row]) -> int:
    """How many rows stand above the header or, if there is none, above the first pair."""
    top = [cells for _, cells in rows[:MOST_TITLE_ROWS]]
    for index, cells in enumerate(top):
        if headings.word_columns(cells) and _are_titles(top[:index], header=cells):
            return index
    first = next((i for i, cells in enumerate(top) if _may_be_words(cells)), 0)
    if first > 1 and all(len("".join(cells).split()) == 2 for cells in top[:first]):
        return 0  # These are likelier to be pairs that lack their separator than titles.
    return first


def _may_be_words(cells: list[str]) -> bool:
    return len(filled(cells)) > 1 and not headings.is_title(cells)


def _are_titles(above: list[list[str]], header: list[str]) -> bool:
    """If not, two lists were joined, or what looks like a header is a pair."""
    doubtful = [filled(cells) for cells in above if _may_be_words(cells)]
    if all(len(words) != len(filled(header)) for words in doubtful):
        return True
    if len(doubtful) > 1 or not headings.is_surely_header(header):
        return False
    # A lone row above a header, such as "Friday night, room 3".
    return not all(re.fullmatch(r"[^\W\d]+(?:[ '-][^\W\d]+)?", word) for word in doubtful[0])


def _apply_headers(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows without the columns that their header gives to other things, and the headers."""
    kept: list[Row] = []
    headers: list[Row] = []
    others: set[int] = set()
    for line, cells in rows:
        columns = headings.word_columns(cells)
        is_first = line == rows[0][0]
        is_repeated = bool(headers) and cells == headers[-1][1]
        if columns and (is_first or is_repeated or headings.is_surely_header(cells)):
            headers.append((line, cells))
            others = {i for i, cell in enumerate(cells) if cell.strip()} - set(columns)
        else:
            kept.append((line, filled(cell for i, cell in enumerate(cells) if i not in others)))
    return kept, headers


def _without_numbers(rows: list[Row]) -> list[Row]:
    """Drops a first column that only counts the rows."""
    if len(rows) < 2 or not all(len(cells) == 3 and cells[0].isdecimal() for _, cells in rows):
        return rows
    if all(before < after for before, after in pairwise(int(cells[0]) for _, cells in rows)):
        return [(line, cells[1:]) for line, cells in rows]
    return rows
