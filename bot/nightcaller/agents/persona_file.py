"""Reads an operator's own personas from a YAML file; docs/models.md gives the format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from nightcaller.agents.brain import Persona
from nightcaller.agents.names import normalise
from nightcaller.agents.personas import personas
from nightcaller.charsets import encoding_of
from nightcaller.errors import UserError

_TRAITS = ("boldness", "loyalty", "chattiness")
_LONGEST = {"name": 32, "character": 300, "tone": 20, "brain": 200, "model": 200}
_LARGEST_FILE = 1_000_000
_BRAIN = re.compile(r"\w+|[\w.]+:\w+")


class _Mistake(Exception):
    def __init__(self, node: yaml.Node, problem: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {problem}")


def load_personas(path: str | Path) -> tuple[Persona, ...]:
    """Raises `UserError`, naming the line, for the first mistake."""
    path = Path(path).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise UserError(f"The persona file {path} cannot be read: {error.strerror}.") from None
    if len(content) > _LARGEST_FILE:
        raise UserError(f"The persona file {path} is larger than 1 MB.")
    try:
        # Nodes keep their line, and keep a name such as "No" or "007" as text.
        root = yaml.compose(content.decode(encoding_of(content)), yaml.BaseLoader)
        if root is None:
            raise UserError(f"The persona file {path} is empty.")
        return tuple(_personas(root))
    except _Mistake as mistake:
        raise UserError(f"{path}, {mistake}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(f"{path}, line {line}: this is not valid YAML ({error.problem}).") from None
    except (yaml.YAMLError, UnicodeError, RecursionError):
        raise UserError(f"The persona file {path} is not YAML text: save it as UTF-8.") from None


def _personas(root: yaml.Node) -> Iterator[Persona]:
    if isinstance(root, yaml.MappingNode) and [key.value for key, _ in root.value] == ["personas"]:
        root = root.value[0][1]
    if not isinstance(root, yaml.SequenceNode) or not root.value:
        raise _Mistake(root, 'expected a list of personas, each starting with "- name:"')
    names = set()
    for node in root.value:
        persona = _persona(node)
        if normalise(persona.name) in names:
            raise _Mistake(node, f"the name {persona.name} is used twice")
        names.add(normalise(persona.name))
        yield persona


def _persona(node: yaml.Node) -> Persona:
    if not isinstance(node, yaml.MappingNode):
        raise _Mistake(node, 'a persona needs "name:" and "character:"')
    fields: dict[str, Any] = {}
    for key, value in node.value:
        if key.value not in (*_LONGEST, *_TRAITS):
            known = ", ".join((*_LONGEST, *_TRAITS))
            raise _Mistake(key, f"{str(key.value)[:40]!r} is not a field of a persona; they are {known}")
        if key.value in fields:
            raise _Mistake(key, f'{key.value} is given twice; does the next persona lack its "- "?')
        fields[key.value] = _field(key.value, value)
    for needed in ("name", "character"):
        if not fields.get(needed):
            raise _Mistake(node, f"this persona has no {needed}")
    return Persona(**{name: value for name, value in fields.items() if value != ""})


def _field(name: str, node: yaml.Node) -> str | float:
    if not isinstance(node, yaml.ScalarNode):
        raise _Mistake(node, f"{name} must be a single value; put it in quotes")
    text = " ".join(node.value.split())
    if name in _TRAITS:
        if not re.fullmatch(r"0?\.\d+|0|1(\.0*)?", text):
            raise _Mistake(node, f"{name} must be a number from 0 to 1")
        return float(text)
    if len(text) > _LONGEST[name]:
        raise _Mistake(node, f"{name} is longer than {_LONGEST[name]} characters")
    if name == "name" and re.search(r"[@<>`]|://", text):
        raise _Mistake(node, "a name cannot hold @, <, >, ` or a link")
    if name == "tone" and text and text not in (tones := sorted({own.tone for own in personas("en")})):
        raise _Mistake(node, f"tone must be one of {', '.join(tones)}")
    if name == "brain" and text and not _BRAIN.fullmatch(text):
        raise _Mistake(node, "brain must be a name such as hybrid or llm, or module:Class")
    return text.lower() if name == "brain" and ":" not in text else text
