"""Reads a list of word pairs as people and spreadsheets save one: text, CSV, TSV or YAML.

Nothing is guessed silently: a row that is not plainly two words is refused, and named by its line.
"""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator

import yaml

from nightcaller.engine import Card, Refusal
from nightcaller.games.undercover.encodings import decode
from nightcaller.games.undercover.spelling import essence, is_word

MOST_BYTES = 1024 * 1024
MOST_PAIRS = 10_000
LONGEST_WORD = 40
LONGEST_LINE = 2000
MOST_TITLE_ROWS = 10
DEEPEST_YAML = 8
ROWS_SAMPLED = 200

Row = tuple[int, list[str]]
"""A line's number and its cells."""

_SEPARATORS = "\t,;|，；｜、/／"
_LOOSE_SEPARATOR = re.compile(
    r"\s(?:[-–—]|vs\.?)\s|[—:：=]+|(?<=[^\x00-\x7f])[-–－]+(?=[^\x00-\x7f])", re.IGNORECASE
)
_IGNORED = re.compile(r"\s*(?:#(?:\s|#|$)|//|```|sep=.$)|[-\s,;|，；｜、/／:=\"]*$")
_BULLET = re.compile(
    r"\s*(?:[-*•]\s|[(（]\d{1,5}[)）]|\d{1,5}(?:[.)]\s|[.．、）)](?=[A-Za-z]|[^\x00-\x7f])))"
)
_BRACKETED = re.compile(r"\s*[\[(（【]([^\[\]()（）【】]*)[\])）】],?\s*")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")
_WORD_HEADING = re.compile(
    r"(?:civilians?|citizens?|undercovers?|spy|spies|impost[eo]r|majority|minority|first|second|other)"
    r"(?:words?)?|(?:common|normal|regular|main|real|fake|odd|similar)words?"
    r"|(?:words?|terms?|col|column)(?:[12ab]|one|two)?|[ab]"
    r"|(?:平民|好人|卧底|臥底)的?(?:词语?|词汇|詞語?)?|(?:词语?|词汇|单词|詞語?)[12ab一二]?"
)
_LIST_KEYS = ("game", "vocabulary", "pairs", "wordpairs", "words")
_NOTES = ("title", "name", "language", "lang", "version", "author", "description")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_pairs(content: bytes, filename: str) -> list[Card]:
    """The file's pairs, in order. One that comes again, either way round, is kept once."""
    if len(content) > MOST_BYTES:
        raise Refusal("words-too-big")
    text = decode(content)
    structured = filename.lower().endswith((".yaml", ".yml", ".json"))
    pairs: dict[frozenset[str], Card] = {}
    for line, cells in _yaml_rows(text) if structured else _table_rows(text):
        pair = _pair(line, cells)
        pairs.setdefault(frozenset(map(essence, pair)), pair)
    if not pairs:
        raise Refusal("words-none")
    return list(pairs.values())


def _pair(line: int, cells: list[str]) -> Card:
    words = [word for cell in cells if (word := _tidy(cell))]
    shown = " | ".join(words)[:60]
    if len(words) != 2:
        raise Refusal("words-not-a-pair", line=line, row=shown, count=len(words))
    if max(map(len, words)) > LONGEST_WORD:
        raise Refusal("words-too-long", line=line, most=LONGEST_WORD)
    if not all(any(letter.isalnum() for letter in word) for word in words):
        raise Refusal("words-no-letters", line=line, row=shown)
    if is_word(words[0], words[1]):
        raise Refusal("words-same", line=line, row=shown)
    return tuple(words)


def _tidy(cell: str) -> str:
    visible = "".join(c for c in cell[:LONGEST_LINE] if unicodedata.category(c) not in ("Cf", "Cs"))
    word = " ".join(unicodedata.normalize("NFC", visible).split())
    return word[1:-1].strip() if word[:1] + word[-1:] in ('""', "“”", "''", "‘’") else word


def _limit(count: int) -> None:
    if count > MOST_PAIRS:
        raise Refusal("words-too-many", most=MOST_PAIRS)


def _table_rows(text: str) -> list[Row]:
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if not _IGNORED.match(line)]
    _limit(len(lines) - MOST_TITLE_ROWS)
    if overlong := next((n for n, line in lines if len(line) > LONGEST_LINE), None):
        raise Refusal("words-too-long", line=overlong, most=LONGEST_WORD)
    separator = _main_separator([line for _, line in lines[:ROWS_SAMPLED]])
    if separator and lines and separator not in lines[0][1] and re.search(r"\d/\d", lines[0][1]):
        del lines[0]  # A title with a date, whose slash is no separator.
    rows = _without_headings([(n, _cells(n, line, separator)) for n, line in lines])
    _limit(len(rows))
    return rows


def _main_separator(lines: list[str]) -> str | None:
    """The one that splits most lines, so that "AC/DC, Queen" is two words in a file of commas."""
    lines = [_without_bullet(line) for line in lines]
    counts = {mark: sum(len(_filled(_split(line, mark))) > 1 for line in lines) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def _without_bullet(line: str) -> str:
    """Without the marks of a list: a bullet or number before the pair, and brackets round it."""
    bullet = _BULLET.match(line)
    rest = line[bullet.end() :] if bullet else line
    has_two = re.search(rf"[\s{_SEPARATORS}]", rest.strip()) or _LOOSE_SEPARATOR.search(rest)
    line = rest if has_two else line
    return inside[1] if (inside := _BRACKETED.fullmatch(line)) else line


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _cells(number: int, line: str, separator: str | None, *, by_space: bool = True) -> list[str]:
    line = _without_bullet(line)
    if line.count('"') % 2 and re.search(rf'(?:^|[{_SEPARATORS}])\s*"', line):
        raise Refusal("words-open-quote", line=number)
    if separator and separator in line and len(cells := _split(line, separator)) > 1:
        return cells
    # A list that was typed changes separator from line to line; one pasted into a column is quoted whole.
    line = _tidy(line.replace("\t", " ")) if line.count('"') == 2 else line
    cells = re.split(f"[{_SEPARATORS}]", line)
    if len(cells) == 1 and not separator:
        cells = _LOOSE_SEPARATOR.split(line)
        return cells if len(cells) > 1 or not by_space else line.split()
    return cells


def _word_columns(cells: list[str]) -> list[int] | None:
    """Where the two words are, if this row is a header."""
    names = (essence(_ASIDE.sub("", cell[:LONGEST_WORD])) for cell in cells)
    columns = [i for i, name in enumerate(names) if _WORD_HEADING.fullmatch(name)]
    return columns if len(columns) == 2 else None


def _without_headings(rows: list[Row]) -> list[Row]:
    """Drop the title and the header, and any column that is not one of the two words."""
    for index, (_, header) in enumerate(rows[:MOST_TITLE_ROWS]):
        if columns := _word_columns(header):
            # Several pairs above a header, or two bare words, are no title: two lists were joined.
            above = [row for row in rows[:index] if len(_filled(row[1])) == 2]
            others = {i for i, cell in enumerate(header) if cell.strip()} - set(columns)
            is_title = len(above) == 1 and not all(cell.strip().isalpha() for cell in _filled(above[0][1]))
            return ([] if is_title else above) + [
                (line, [cell for i, cell in enumerate(cells) if i not in others])
                for line, cells in rows[index + 1 :]
                if cells != header
            ]
    first = next((i for i, (_, cells) in enumerate(rows[:MOST_TITLE_ROWS]) if len(_filled(cells)) > 1), 0)
    if first > 1 and all(len("".join(cells).split()) == 2 for _, cells in rows[:first]):
        first = 0  # These are likelier to be pairs that lack their separator than titles.
    rows = [(line, _filled(cells)) for line, cells in rows[first:]]
    numbered = len(rows) > 1 and all(
        len(cells) == 3 and cells[0].strip() == str(count) for count, (_, cells) in enumerate(rows, 1)
    )
    return [(line, cells[numbered:]) for line, cells in rows]


def _yaml_rows(text: str) -> list[Row]:
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    try:
        _check_yaml_size(text)
        # Nodes, unlike loaded values, know their lines and leave `no` and `007` as they were typed.
        documents = list(yaml.compose_all(text, Loader=_LOADER))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal("words-bad-yaml", line=mark.line + 1 if mark else 1) from None
    rows = [row for document in documents for row in _entries(document)]
    _limit(len(rows))
    return rows


def _check_yaml_size(text: str) -> None:
    """Composing recurses and follows aliases, so a file is measured before it is composed."""
    depth = scalars = 0
    for event in yaml.parse(text, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        scalars += isinstance(event, yaml.ScalarEvent)
        _limit(scalars // 8)
        if depth > DEEPEST_YAML or isinstance(event, yaml.AliasEvent):
            raise Refusal("words-bad-yaml", line=event.start_mark.line + 1 if event.start_mark else 1)


def _entries(node: yaml.Node) -> Iterator[Row]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            if item.value != "":
                yield item.start_mark.line + 1, _yaml_cells(item)
    elif isinstance(node, yaml.MappingNode):
        nested = [(key, value) for key, value in node.value if not isinstance(value, yaml.ScalarNode)]
        listed = [value for key, value in nested if essence(_text(key)) in _LIST_KEYS]
        if listed:
            yield from (row for value in listed for row in _entries(value))
            return
        for key, value in node.value:
            if not isinstance(value, yaml.ScalarNode):
                yield from _entries(value)
            elif not (nested and essence(_text(key)) in _NOTES):
                yield key.start_mark.line + 1, [_text(key), value.value]
    elif node.value:
        raise Refusal("words-bad-yaml", line=node.start_mark.line + 1)


def _yaml_cells(item: yaml.Node) -> list[str]:
    if isinstance(item, yaml.SequenceNode):
        return [_text(node) for node in item.value]
    if isinstance(item, yaml.MappingNode):
        keys, values = ([_text(entry[side]) for entry in item.value] for side in (0, 1))
        if len(keys) == 1:
            return keys + values
        return [values[column] for column in _word_columns(keys) or range(len(values))]
    line = " ".join(item.value[:LONGEST_LINE].splitlines())
    # In [ice cream, frozen yogurt] each item is one word.
    return _cells(item.start_mark.line + 1, line, _main_separator([line]), by_space=False)


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise Refusal("words-bad-yaml", line=node.start_mark.line + 1)
    return str(node.value)
