"""A choice is a verb, or a verb aimed at a seat: "pass", "vote:3".

Plain strings go unchanged into stored states, menus and a model's list of legal answers.
"""

from collections.abc import Iterable

PASS = "pass"
DONE = "done"
WRITE = "write"
"""The choice that comes with free text, such as a clue."""


def aim(verb: str, target: int) -> str:
    return f"{verb}:{target}"


def aimed(verb: str, targets: Iterable[int]) -> tuple[str, ...]:
    return tuple(f"{verb}:{target}" for target in targets)


def verb_of(choice: str) -> str:
    return choice.partition(":")[0]


def target_of(choice: str) -> int | None:
    target = choice.partition(":")[2]
    return int(target) if target else None
