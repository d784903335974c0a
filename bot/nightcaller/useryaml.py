"""Users' YAML as nodes, within limits.

Nodes, unlike loaded values, know their lines and leave `no` and `007` as they were typed. A few hundred
bytes of aliases can stand for a billion values, and composing recurses, so the parser's events are
measured first, with each alias counted as all that it stands for.
"""

import json
import re
from dataclasses import dataclass

import yaml

from nightcaller.userfiles import BadFile, line_at

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PASTED = re.compile(r"[\u00a0\u3000]|^```\w*$", re.MULTILINE)
"""Pasted text comes with code fences, and with spaces that YAML does not count as such."""
_ESCAPED_EMOJI = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
"""JSON escapes an emoji in two halves, which YAML refuses."""


@dataclass(frozen=True, slots=True)
class Limits:
    depth: int = 20
    aliases: int = 1_000
    keys: int = 1_000
    """Of one mapping."""
    values: int = 100_000


class Mistake(BadFile):
    def __init__(self, place: yaml.Node | yaml.Event, problem: str) -> None:
        super().__init__(problem, place.start_mark.line + 1 if place.start_mark else 1)


class TooMuch(Mistake):
    """More keys or values than the limits allow."""


@dataclass(slots=True)
class _Collection:
    start: yaml.CollectionStartEvent
    values_before: int
    children: int = 0


def documents(text: str, limits: Limits) -> list[yaml.Node]:
    """The documents that are not empty. Raises `BadFile`."""
    text = _ESCAPED_EMOJI.sub(lambda escaped: json.loads(f'"{escaped[0]}"'), _PASTED.sub(" ", text))
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        raise BadFile("this is not YAML text: it has a control character", line_at(text, control.start()))
    try:
        _measure(text, limits)
        return [root for root in yaml.compose_all(text, Loader=_LOADER) if root.value != ""]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cure = "Indent with spaces, not tabs, and close every quote and bracket"
        raise BadFile(f"not valid YAML ({error.problem}). {cure}", line) from None


def document(text: str) -> yaml.Node:
    """The one document of a file of settings. Raises `BadFile`."""
    roots = documents(text, Limits())
    if not roots:
        raise BadFile("the file is empty")
    if len(roots) > 1:
        raise Mistake(roots[1], "a second document starts here; remove the --- above it")
    return roots[0]


def _measure(text: str, limits: Limits) -> None:
    inside: list[_Collection] = []
    sizes: dict[str | None, int] = {}  # By anchor.
    values = aliases = 0
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.CollectionEndEvent):
            ended = inside.pop()
            sizes[ended.start.anchor] = values - ended.values_before
        if not isinstance(event, yaml.NodeEvent):
            continue
        if inside:
            _count_child(inside[-1], event, limits)
        if isinstance(event, yaml.CollectionStartEvent):
            inside.append(_Collection(event, values))
        if isinstance(event, yaml.AliasEvent):
            if any(outer.start.anchor == event.anchor for outer in inside):
                raise Mistake(event, "an alias stands inside the value that it names")
            aliases += 1
            values += sizes.get(event.anchor, 1)
        else:
            values += 1
        if len(inside) > limits.depth:
            raise Mistake(event, f"not valid YAML here: it is nested more than {limits.depth} deep")
        if aliases > limits.aliases:
            raise Mistake(event, f"the file has more than {limits.aliases:,} aliases")
        if values > limits.values:
            raise TooMuch(event, f"the file has more than {limits.values:,} values, with aliases written out")


def _count_child(parent: _Collection, child: yaml.Event, limits: Limits) -> None:
    parent.children += 1
    if isinstance(parent.start, yaml.MappingStartEvent) and parent.children > 2 * limits.keys:
        raise TooMuch(child, f"there are more than {limits.keys:,} keys in one mapping")
