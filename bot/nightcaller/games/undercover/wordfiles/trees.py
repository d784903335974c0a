"""Finds the pairs in YAML or JSON."""

import re
from collections.abc import Iterator, Sequence

import yaml

from nightcaller import useryaml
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
    leave_out,
)
from nightcaller.userfiles import BadFile

DEEPEST_YAML = 8

_LIMITS = useryaml.Limits(depth=DEEPEST_YAML, aliases=0, keys=MOST_PAIRS)
_LIST_KEYS = ("game", "vocabulary", "pairs", "wordpairs", "words")
_NOTES = ("title", "name", "language", "lang", "version", "author", "description")


def read_yaml(text: str) -> Deck:
    try:
        return read_nodes(useryaml.documents(text, _LIMITS))
    except useryaml.TooMuch:
        raise Refusal("words-too-many", most=MOST_PAIRS) from None
    except BadFile as bad:
        raise Refusal("words-bad-yaml", line=bad.line) from None


def read_nodes(roots: Sequence[yaml.Node]) -> Deck:
    rows: list[Row] = []
    left_out = []
    for root in roots:
        for entry in _entries(root):
            if isinstance(entry, LeftOut):
                left_out.append(entry)
            elif headings.is_surely_header(entry[1]):
                left_out.append(leave_out(entry, "header"))
            elif len(rows) < MOST_PAIRS:
                rows.append(entry)
            else:
                raise Refusal("words-too-many", most=MOST_PAIRS)
    return deck_of(rows, left_out)


def _entries(node: yaml.Node) -> Iterator[Row | LeftOut]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            if item.value != "":
                yield _line(item), _cells(item)
    elif isinstance(node, yaml.MappingNode):
        yield from _mapping_entries(node)
    elif node.value:
        raise Refusal("words-bad-yaml", line=_line(node))


def _mapping_entries(node: yaml.MappingNode) -> Iterator[Row | LeftOut]:
    nested = [key for key, value in node.value if not isinstance(value, yaml.ScalarNode)]
    lists = {key for key in nested if _name(key) in _LIST_KEYS}
    for key, value in node.value:
        if lists and key not in lists:
            yield leave_out((_line(key), [_text(key)]), "other-key")
        elif not isinstance(value, yaml.ScalarNode):
            yield from _entries(value)
        elif nested and _name(key) in _NOTES:
            yield leave_out((_line(key), [_text(key)]), "other-key")
        else:
            yield _line(key), [_text(key), value.value]


def _cells(item: yaml.Node) -> list[str]:
    if isinstance(item, yaml.SequenceNode):
        return [_text(node) for node in item.value]
    if isinstance(item, yaml.MappingNode):
        keys = [_text(key) for key, _ in item.value]
        values = [_text(value) for _, value in item.value]
        if len(keys) == 1:
            return keys + values
        return [values[column] for column in headings.word_columns(keys) or range(len(values))]
    line = " ".join(item.value[:LONGEST_LINE].splitlines())
    # In [ice cream, frozen yogurt] each item is one word.
    return cells_of(_line(item), line, main_separator([line]), by_space=False)


def _name(key: yaml.Node) -> str:
    return re.sub(r"[\W_]", "", _text(key)[:LONGEST_WORD].lower())


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise Refusal("words-bad-yaml", line=_line(node))
    return str(node.value)


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
