"""Reads the `--config` file of `play` and `simulate`."""

import re
import sys
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import yaml

from nightcaller.engine import Card, Refusal
from nightcaller.errors import UserError
from nightcaller.games.undercover.wordfiles import read_nodes
from nightcaller.narration.decks import reading_notes
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.userfiles import naming, read_text
from nightcaller.useryaml import Mistake, document
from nightcaller_data import DEFAULT_LANGUAGE

LONGEST_NAME = 32
_LONGEST_KEY = 100
_KEYS = ("player_count", "vocabulary", "player_names")
_SHAPE = "write `game:`, and under it, indented, player_count, vocabulary or player_names"


@dataclass(frozen=True, slots=True)
class GameConfig:
    player_count: int | None = None
    vocabulary: tuple[Card, ...] = ()
    player_names: tuple[str, ...] = ()
    """In seat order. There may be fewer or more names than seats."""


def read_config(path: Path) -> GameConfig:
    """The settings under `game`. Other keys are left alone, so the file may serve other programs too."""
    try:
        with naming(path):
            return _parse(document(read_text(path)))
    except Refusal as refusal:
        raise UserError(f"{path}: {plain(Words(DEFAULT_LANGUAGE).refusal(refusal))}") from None


def _parse(root: yaml.Node) -> GameConfig:
    sections = _known(root, ("game", *_KEYS))
    if stray := next((key for key in _KEYS if key in sections), None):
        raise Mistake(sections[stray], f"{stray} belongs under `game:`, indented")
    settings = _known(sections["game"], _KEYS) if "game" in sections else {}
    if not settings:
        raise Mistake(root, _SHAPE)
    given = {key: node for key, node in settings.items() if not _is_blank(node)}
    return GameConfig(
        _count(given["player_count"]) if "player_count" in given else None,
        _pairs(given["vocabulary"]) if "vocabulary" in given else (),
        _names(given["player_names"]) if "player_names" in given else (),
    )


def _is_blank(node: yaml.Node) -> bool:
    return not node.value or node.value in ("null", "~")


def _known(node: yaml.Node, names: tuple[str, ...]) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise Mistake(node, _SHAPE)
    found = {}
    keys = [_name(key) for key, _ in node.value]
    missing = set(names) - set(keys)
    for name, (key, value) in zip(keys, node.value, strict=True):
        if name in found:
            raise Mistake(key, f"{name} is given twice")
        if name == "<<" and "game" not in names:
            raise Mistake(key, "settings cannot be merged in with <<; write them out")
        if name in names:
            found[name] = value
        elif meant := get_close_matches(name, missing, 1, cutoff=0.85):
            raise Mistake(key, f"there is no setting {key.value[:_LONGEST_KEY]}; write {meant[0]}")
    return found


def _name(key: yaml.Node) -> str:
    if not isinstance(key, yaml.ScalarNode):
        return ""
    return re.sub("[- ]", "_", key.value[:_LONGEST_KEY].strip().lower())


def _count(node: yaml.Node) -> int:
    number = isinstance(node, yaml.ScalarNode) and re.fullmatch(r"(\d{1,4})(\.0*)?", node.value.strip())
    if not number or not int(number[1]):
        raise Mistake(node, "player_count must be a whole number of seats, such as 6")
    return int(number[1])


def _pairs(node: yaml.Node) -> tuple[Card, ...]:
    if not isinstance(node, yaml.SequenceNode):
        raise Mistake(node, "vocabulary must be a list of pairs, such as [[sun, moon], [tea, coffee]]")
    deck = read_nodes([node])
    for note in reading_notes(Words(DEFAULT_LANGUAGE), deck):
        print(plain(note), file=sys.stderr)
    return tuple(deck)


def _names(node: yaml.Node) -> tuple[str, ...]:
    shape = "player_names must be a list of names, such as [Ann, Bo]"
    if not isinstance(node, yaml.SequenceNode):
        raise Mistake(node, shape)
    names: dict[str, str] = {}
    for item in node.value:
        if not isinstance(item, yaml.ScalarNode):
            raise Mistake(item, shape)
        # YAML takes a Chinese comma for part of a name.
        for typed in [item.value] if item.style else re.split("[，、]", item.value):
            name = " ".join(unicodedata.normalize("NFC", typed).split())
            name = "".join(c for c in name if unicodedata.category(c) not in ("Cc", "Cs")).strip("“”\u200b")
            if not 0 < len(name) <= LONGEST_NAME:
                raise Mistake(item, f"a name must have 1 to {LONGEST_NAME} characters")
            if name.casefold() in names:
                raise Mistake(item, f"two players are called {name}")
            names[name.casefold()] = name
    return tuple(names.values())
