"""Keeps a model's words about its task away from the table: preambles, reasoning and closing offers.

A line is asked for as a field of a JSON object, and whatever surrounds the object is dropped. But some
servers ignore the request and answer in prose, where nothing marks the end of a preamble. Cutting it off
would be a guess, and a wrong one could post the reasoning. So a line is used whole or not at all, and
prose has to look like nothing but the line. Refusing a good line costs little: a written one stands in.
"""

import json
import re
import unicodedata
from typing import Any

from nightcaller.agents.names import HAN
from nightcaller.llm import Rejected, estimate_tokens, object_schema
from nightcaller.llm.replies import read_object
from nightcaller_data import any_pattern

FIELD_TOKENS = 15
"""What the JSON round a line adds to a reply."""
_EXTRA_PROSE_TOKENS = 25
_MOST_CLUE_WORDS = 14
_MOST_CLUE_CHARACTERS = 25

_SIGNS = "model-replies.yaml"
_TASK_TALK = re.compile(any_pattern(_SIGNS, "task_talk"))
_PROSE_TALK = re.compile(any_pattern(_SIGNS, "prose_talk"))
_FRAMING = re.compile(r"""[:"“”「」『』()]|(?<!\w)['‘](?=\w)|-{3}|→""")
_INTRODUCTION = re.compile(rf""":\s*["“「']|{any_pattern(_SIGNS, "introduction")}""")
_OPENING = re.compile(rf"\W*{any_pattern(_SIGNS, 'opening')}")
_CLUE_TALK = re.compile(any_pattern(_SIGNS, "clue_talk"))
_SECOND_SENTENCE = re.compile(r"(?:[!?。;]|\.[\s.]|[—–]|\s-\s)\W*\w")


def line_schema(field: str) -> dict[str, Any]:
    return object_schema(**{field: {"type": "string"}})


def as_field(field: str, line: str) -> str:
    """A line as a model should send it, for a prompt's examples."""
    return json.dumps({field: line}, ensure_ascii=False)


def line_in(reply: str, field: str) -> str:
    """The field of a reply; or all of it, if it is prose."""
    if _is_prose(reply):
        return reply
    line = read_object(reply).get(field)
    if not isinstance(line, str):
        raise Rejected("wrong-shape", f'"{field}" must be a string')
    return line


def check_wording(line: str, reply: str, draft: str) -> None:
    """Raises `Rejected` if `line`, taken from `reply`, holds an aside. What the draft has is none."""
    patterns = [_TASK_TALK, _INTRODUCTION]
    if _is_prose(reply):
        patterns += [_PROSE_TALK, _FRAMING]
        if "\n" in reply.strip() or estimate_tokens(line) > estimate_tokens(draft) + _EXTRA_PROSE_TOKENS:
            raise _aside()
    for pattern in patterns:
        if len(pattern.findall(_folded(line))) > len(pattern.findall(_folded(draft))):
            raise _aside()


def check_clue(line: str, written: str) -> None:
    """Raises `Rejected` unless a clue or a guess is one short phrase. `written` is it before tidying."""
    text = _folded(line)
    if len(text.split()) > _MOST_CLUE_WORDS or len(re.findall(f"[{HAN}]", text)) > _MOST_CLUE_CHARACTERS:
        raise Rejected("too-long", "it was too long")
    patterns = (_TASK_TALK, _PROSE_TALK, _FRAMING, _CLUE_TALK, _SECOND_SENTENCE)
    if "\n" in written.strip() or any(pattern.search(text) for pattern in patterns):
        raise _aside()


def check_opening(text: str) -> None:
    """Raises `Rejected` if a longer text opens with an aside. It may well speak of tone or of clues."""
    if _OPENING.match(_folded(text)):
        raise Rejected("aside", "leave out any introduction or reasoning")


def _is_prose(reply: str) -> bool:
    return "{" not in reply


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def _aside() -> Rejected:
    return Rejected("aside", "give only the player's words, with no introduction, reasoning or comment")
