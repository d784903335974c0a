"""Builds prompts of bounded size, in which whatever players wrote is quoted data."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence

from nightcaller.agents.brain import Company, Persona
from nightcaller.engine import Event, View
from nightcaller.llm import estimate_tokens
from nightcaller_data import local_yaml

_LONGEST_NAME = 24
_LONGEST_CHARACTER = 300
# Mentions, custom emoji and links carry Discord ids, and `<|...|>` is how chat templates mark a new speaker.
_NOT_FOR_MODELS = re.compile(r"<(?:@[!&]?|#|a?:\w{1,32}:|/[\w -]{1,99}:)\d+>|https?://\S+|\d{15,}|[<>|｜]")


def plain(text: str, most_tokens: int) -> str:
    """A player's text on one line, without ids or control characters, and cut in the middle to size."""
    visible = "".join(c for c in " ".join(text.split()) if unicodedata.category(c)[0] != "C")
    data = " ".join(_NOT_FOR_MODELS.sub(" ", visible).replace("\\", "/").replace('"', "'").split()).encode()
    if len(data) <= 3 * most_tokens:
        return data.decode()
    # A speech opens with its claim and ends with its vote.
    half = 3 * (most_tokens - 1) // 2
    return f"{data[:half].decode(errors='ignore')}…{data[-half:].decode(errors='ignore')}"


def quoted(text: str, most_tokens: int) -> str:
    return json.dumps(plain(text, most_tokens), ensure_ascii=False)


def name_of(seat: int, company: Company) -> str:
    """A seat's name, without the punctuation that could make it pass for part of a prompt."""
    name = plain(company.names.get(seat, ""), _LONGEST_NAME)
    name = " ".join(re.sub(r"[^\w'-]", " ", name).split())
    return name.encode()[:_LONGEST_NAME].decode(errors="ignore") or str(seat)


def label(seat: int, company: Company) -> str:
    form: str = local_yaml(company.language, "prompts/common.yaml")["seat"]
    return form.format(number=seat, name=name_of(seat, company))


def character_of(persona: Persona) -> str:
    return plain(persona.character or persona.tone, _LONGEST_CHARACTER)


def lines_in(view: View, room: str) -> list[Event]:
    """What was said in a room, oldest first."""
    return [
        event for event in view.events if event.kind == "said" and event.data["room"] == room and event.text
    ]


def transcript(lines: Sequence[Event], company: Company, most_tokens: int, each: int = 60) -> list[str]:
    """The latest lines that fit, oldest first, each behind its true speaker's label."""
    latest = (f"{label(line.data['seat'], company)}: {quoted(line.text or '', each)}" for line in lines[::-1])
    return fitting(latest, most_tokens)[::-1]


def fitting(lines: Iterable[str], most_tokens: int) -> list[str]:
    """As many of the first lines as fit, with a line break after each."""
    kept = []
    for line in lines:
        most_tokens -= estimate_tokens(f"{line}\n")
        if most_tokens < 0:
            break
        kept.append(line)
    return kept
