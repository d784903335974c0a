"""Reads the `--config` file of `play` and `simulate`.

It reads YAML's nodes, not its values: nodes know their lines, and leave `no` and `007` as they were typed.
"""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import yaml

from nightcaller.engine import Card, Refusal
from nightcaller.errors import UserError
from nightcaller.games.undercover.encodings import decode
from nightcaller.games.undercover.wordfiles import MOST_BYTES, read_pairs
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words

LONGEST_NAME = 32
_KEYS = ("player_count", "vocabulary", "player_names")
_SHAPE = "write `game:`, and under it, indented, player_count, vocabulary or player_names"


@dataclass(frozen=True, slots=True)
class GameConfig:
    player_count: int | None = None
    vocabulary: tuple[Card, ...] = ()
    player_names: tuple[str, ...] = ()
    """In seat order. There may be fewer or more names than seats."""


class _Mistake(Exception):
    def __init__(self, node: yaml.Node, problem: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {problem}")


def read_config(path: Path) -> GameConfig:
    """The settings under `game`. Other keys are left alone, so the file may serve other programs too."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise UserError(f"{path} is larger than 1 MB.")
    try:
        return _parse(decode(content))
    except _Mistake as mistake:
        raise UserError(f"{path}, {mistake}.") from None
    except Refusal as refusal:
        raise UserError(f"{path}: {plain(Words('en').refusal(refusal))}") from None
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise UserError(
            f"{place}: not valid YAML. Indent with spaces, not tabs, and close every quote and bracket."
        ) from None


def _parse(text: str) -> GameConfig:
    # Pasted text comes with code fences, and with spaces that YAML does not count as such.
    text = re.sub(r"[\u00a0\u3000]|^```\w*$", " ", text, flags=re.MULTILINE)
    root = yaml.compose(text, Loader=yaml.BaseLoader)
    if root is None:
        raise UserError(f"The config file is empty: {_SHAPE}.")
    sections = _known(root, ("game", *_KEYS))
    if stray := next((key for key in _KEYS if key in sections), None):
        raise _Mistake(sections[stray], f"{stray} belongs under `game:`, indented")
    settings = _known(sections["game"], _KEYS) if "game" in sections else {}
    if not settings:
        raise _Mistake(root, _SHAPE)
    given = {key: node for key, node in settings.items() if not _is_blank(node)}
    return GameConfig(
        _count(given["player_count"]) if "player_count" in given else None,
        _pairs(given["vocabulary"], text) if "vocabulary" in given else (),
        _names(given["player_names"]) if "player_names" in given else (),
    )


def _is_blank(node: yaml.Node) -> bool:
    return not node.value or node.value in ("null", "~")


def _known(node: yaml.Node, names: tuple[str, ...]) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise _Mistake(node, _SHAPE)
    found = {}
    keys = [
        re.sub("[- ]", "_", key.value.strip().lower()) if isinstance(key, yaml.ScalarNode) else ""
        for key, _ in node.value
    ]
    for name, (key, value) in zip(keys, node.value, strict=True):
        if name in found:
            raise _Mistake(key, f"{name} is given twice")
        if name in names:
            found[name] = value
        elif meant := get_close_matches(name, set(names) - set(keys), 1, cutoff=0.85):
            raise _Mistake(key, f"there is no setting {key.value}; write {meant[0]}")
    return found


def _count(node: yaml.Node) -> int:
    number = isinstance(node, yaml.ScalarNode) and re.fullmatch(r"(\d{1,4})(\.0*)?", node.value.strip())
    if not number or not int(number[1]):
        raise _Mistake(node, "player_count must be a whole number of seats, such as 6")
    return int(number[1])


def _pairs(node: yaml.Node, text: str) -> tuple[Card, ...]:
    if not isinstance(node, yaml.SequenceNode):
        raise _Mistake(node, "vocabulary must be a list of pairs, such as [[sun, moon], [tea, coffee]]")
    # The list keeps its place, so that a bad pair is named by its line in the whole file.
    start, end = node.start_mark, node.end_mark
    alone = "\n" * start.line + " " * start.column + text[start.index : end.index]
    return tuple(read_pairs(alone.encode("utf-8-sig"), "vocabulary.yaml"))


def _names(node: yaml.Node) -> tuple[str, ...]:
    shape = "player_names must be a list of names, such as [Ann, Bo]"
    if not isinstance(node, yaml.SequenceNode):
        raise _Mistake(node, shape)
    names: dict[str, str] = {}
    for item in node.value:
        if not isinstance(item, yaml.ScalarNode):
            raise _Mistake(item, shape)
        # YAML takes a Chinese comma for part of a name.
        for typed in [item.value] if item.style else re.split("[，、]", item.value):
            name = " ".join(unicodedata.normalize("NFC", typed).split())
            name = "".join(c for c in name if unicodedata.category(c) not in ("Cc", "Cs")).strip("“”\u200b")
            if not 0 < len(name) <= LONGEST_NAME:
                raise _Mistake(item, f"a name must have 1 to {LONGEST_NAME} characters")
            if name.casefold() in names:
                raise _Mistake(item, f"two players are called {name}")
            names[name.casefold()] = name
    return tuple(names.values())
