"""What is taken from the reply of a `free` seat's model. Each function raises `Rejected` for a bad one."""

from collections.abc import Sequence
from typing import Any

from nightcaller.llm import Rejected


def chosen(answer: object, choices: Sequence[str]) -> str:
    """The legal choice that is meant: "Vote 3" and a bare 3 are repaired, where only one choice fits."""
    said = ":".join(str(answer).lower().replace(":", " ").split())
    meant = [choice for choice in choices if said in (choice, choice.partition(":")[2] or choice)]
    if len(meant) != 1:
        raise Rejected("illegal-choice", "the choice must be exactly one of those listed")
    return meant[0]


def field(reply: dict[str, Any], name: str) -> str:
    text = reply.get(name)
    if not isinstance(text, str):
        raise Rejected("wrong-shape", f'"{name}" must be a string')
    return text


def beliefs(reply: dict[str, Any], seats: Sequence[int]) -> dict[int, float]:
    """They are only recorded, so a vote stands without them."""
    given = reply.get("suspicion")
    if not isinstance(given, dict):
        return {}
    found = {}
    for seat in seats:
        percent = given.get(str(seat))
        if isinstance(percent, int | float) and 0 <= percent <= 100:
            found[seat] = percent / 100
    return found
