"""Reads an operator's own personas from a YAML file; docs/models.md gives the format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from nightcaller.agents.brain import Persona
from nightcaller.agents.free.briefing import PLACEHOLDER, PLACEHOLDERS
from nightcaller.agents.names import normalise
from nightcaller.agents.personas import personas
from nightcaller.agents.talk.phrasebook import STYLES
from nightcaller.userfiles import naming, read_text
from nightcaller.useryaml import Mistake, document
from nightcaller_data import DEFAULT_LANGUAGE

MOST_PERSONAS = 1_000

_TRAITS = ("boldness", "loyalty", "chattiness", "openness")
_LONGEST = {"name": 32, "character": 300, "tone": 20, "style": 20, "brain": 200, "model": 200, "prompt": 6000}
_BRAIN = re.compile(r"\w+|[\w.]+:\w+")


def load_personas(path: str | Path) -> tuple[Persona, ...]:
    """Raises `UserError`, naming the line, for the first mistake."""
    path = Path(path).expanduser()
    with naming(path):
        return tuple(_personas(document(read_text(path))))


def _personas(root: yaml.Node) -> Iterator[Persona]:
    if isinstance(root, yaml.MappingNode) and [key.value for key, _ in root.value] == ["personas"]:
        root = root.value[0][1]
    if not isinstance(root, yaml.SequenceNode) or not root.value:
        raise Mistake(root, 'expected a list of personas, each starting with "- name:"')
    if len(root.value) > MOST_PERSONAS:
        raise Mistake(root.value[MOST_PERSONAS], f"there are more than {MOST_PERSONAS:,} personas")
    names = set()
    for node in root.value:
        persona = read_persona(node)
        if normalise(persona.name) in names:
            raise Mistake(node, f"the name {persona.name} is used twice")
        names.add(normalise(persona.name))
        yield persona


def read_persona(node: yaml.Node, name: str = "") -> Persona:
    """Raises `Mistake`. One that is given a `name` here needs no field at all."""
    if not isinstance(node, yaml.MappingNode):
        raise Mistake(node, 'a persona needs "name:" and "character:"')
    fields: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise Mistake(key, "the name of a field must be a plain word")
        if key.value not in (*_LONGEST, *_TRAITS):
            known = ", ".join((*_LONGEST, *_TRAITS))
            raise Mistake(key, f"{key.value[:40]!r} is not a field of a persona; they are {known}")
        if key.value in fields:
            raise Mistake(key, f'{key.value} is given twice; does the next persona lack its "- "?')
        fields[key.value] = _field(key.value, value)
    fields = {field: value for field, value in fields.items() if value != ""}
    if name:
        return Persona(**{"name": name, **fields})
    if "name" not in fields:
        raise Mistake(node, "this persona has no name")
    if "character" not in fields and "prompt" not in fields:
        raise Mistake(node, "this persona has no character")
    return Persona(**fields)


def _prompt(node: yaml.Node) -> str:
    """It keeps its lines."""
    for placeholder in PLACEHOLDER.findall(node.value):
        if placeholder not in PLACEHOLDERS:
            known = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)
            raise Mistake(node, f"a prompt cannot hold {{{placeholder[:40]}}}; it may hold {known}")
    return "\n".join(line.rstrip() for line in node.value.strip().splitlines())


def _field(name: str, node: yaml.Node) -> str | float:
    if not isinstance(node, yaml.ScalarNode):
        raise Mistake(node, f"{name} must be a single value; put it in quotes")
    text = " ".join(node.value.split())
    if name in _TRAITS:
        if not re.fullmatch(r"0?\.\d+|0|1(\.0*)?", text):
            raise Mistake(node, f"{name} must be a number from 0 to 1")
        return float(text)
    if len(text) > _LONGEST[name]:
        raise Mistake(node, f"{name} is longer than {_LONGEST[name]} characters")
    if name == "prompt":
        return _prompt(node)
    if name == "name" and re.search(r"[@<>`]|://", text):
        raise Mistake(node, "a name cannot hold @, <, >, ` or a link")
    if (
        name == "tone"
        and text
        and text not in (tones := sorted({own.tone for own in personas(DEFAULT_LANGUAGE)}))
    ):
        raise Mistake(node, f"tone must be one of {', '.join(tones)}")
    if name == "style" and text and text not in STYLES:
        raise Mistake(node, f"style must be one of {', '.join(STYLES)}")
    if name == "brain" and text and not _BRAIN.fullmatch(text):
        raise Mistake(node, "brain must be a name such as hybrid or llm, or module:Class")
    return text.lower() if name == "brain" and ":" not in text else text
