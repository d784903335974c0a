"""The catalogues of one language and its fallbacks, and how the details of an event become words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from nightcaller.engine import Refusal
from nightcaller.narration.markup import escape
from nightcaller_data import folder_of, with_fallbacks

_CODE = re.compile(r"[a-z]+(_[a-z]+)*")
_SEAT_KEYS = ("seat", "target", "other", "lover", "after", "last")
_ROLE_KEYS = ("role", "other_role")
_LONGEST_FOR_FLUENT = 100
_STAND_IN = re.compile("\x1f(\\w+)\x1f")
"""No text can forge one: `escape` takes this character for a space."""


class Worded(str):
    """Text that came from the catalogues, so it is not escaped when another message takes it in."""

    __slots__ = ()


@cache
def _resources(language: str) -> list[ast.Resource]:
    paths = sorted(folder_of(language).rglob("*.ftl"))
    parser = FluentParser(with_spans=False)  # Spans take time and memory, and serve only editors.
    return [parser.parse(path.read_text(encoding="utf-8")) for path in paths]


@cache
def _bundle(language: str) -> FluentBundle:
    """A message may refer to one that only a fallback has. Of two with one id, a bundle keeps the first."""
    bundle = FluentBundle(list(with_fallbacks(language)), use_isolating=False)
    for code in with_fallbacks(language):
        for resource in _resources(code):
            bundle.add_resource(resource)
    return bundle


@cache
def _catalogue(language: str) -> dict[str, FluentBundle]:
    """Each message's id, and the bundle of the language that it is written in, whose plurals it follows."""
    bundles: dict[str, FluentBundle] = {}
    for code in with_fallbacks(language):
        for resource in _resources(code):
            for entry in resource.body:
                if isinstance(entry, ast.Message):
                    bundles.setdefault(entry.id.name, _bundle(code))
    return bundles


@lru_cache(maxsize=256)
def _seat_label(language: str, number: int, name: str) -> Worded:
    """Kept, since a click on a ballot waits while every seat is named three times."""
    return Worded(Words(language)("seat", number=str(number), name=name).strip())


def _hyphens(message_id: str) -> str:
    return message_id.replace("_", "-")


@dataclass(frozen=True, slots=True)
class Words:
    """Words messages for one table.

    Details are converted by name: `seat`, `target` and the like become a seat's label, `role` and
    `other_role` a role's name, a list of seats a list of labels (and `<name>_count`), None "none", and
    a boolean "yes" or "no". Any other string is escaped, unless it is `Worded`.

    For a game alone in a DM (`solo`), a message `solo-<id>` stands in for `<id>`.
    """

    language: str
    names: Mapping[int, str] = field(default_factory=dict)
    solo: bool = False

    def __call__(self, message_id: str, /, **details: Any) -> Worded:
        if self.solo and self.has(f"solo-{message_id}"):
            message_id = f"solo-{message_id}"
        bundle = _catalogue(self.language)[_hyphens(message_id)]
        pattern = bundle.get_message(_hyphens(message_id)).value
        assert pattern is not None
        arguments = self._arguments(details)
        # Fluent refuses a part of over 2,500 characters, so long text goes in after it has done.
        stand_ins = {
            name: f"\x1f{name}\x1f"
            for name, value in arguments.items()
            if isinstance(value, str) and len(value) > _LONGEST_FOR_FLUENT
        }
        text, errors = bundle.format_pattern(pattern, arguments | stand_ins)
        if errors:
            raise ValueError(f"message {message_id} ({self.language}): {errors[0]}")
        return Worded(_STAND_IN.sub(lambda found: arguments[found[1]], str(text)))

    def has(self, message_id: str) -> bool:
        return _hyphens(message_id) in _catalogue(self.language)

    def ids(self, prefix: str) -> list[str]:
        return [message_id for message_id in _catalogue(self.language) if message_id.startswith(prefix)]

    def first(self, message_ids: Iterable[str], /, **details: Any) -> Worded | None:
        """The first of these messages that the catalogue has."""
        return next((self(name, **details) for name in message_ids if self.has(name)), None)

    def seat(self, number: int) -> Worded:
        return _seat_label(self.language, number, self.names.get(number, ""))

    def role(self, role: str) -> Worded:
        return self(f"role-{role}")

    def join(self, items: Iterable[str]) -> Worded:
        """A list of things that are already worded."""
        return Worded(self("list-separator").join(items))

    def seats(self, numbers: Sequence[int]) -> Worded:
        """Seats as a sentence lists them: "2 Fiona, 4 Nadia and 6 Suki"."""
        if len(numbers) < 2:
            return self.join(map(self.seat, numbers))
        others = self.join(map(self.seat, numbers[:-1]))
        return self("list-with-last", others=others, last=self.seat(numbers[-1]))

    def refusal(self, refusal: Refusal) -> Worded:
        return self(f"refusal-{refusal.code}", **refusal.details)

    def _arguments(self, details: Mapping[str, Any]) -> dict[str, Any]:
        arguments: dict[str, Any] = {}
        for name, value in details.items():
            if isinstance(value, list | tuple):
                arguments[f"{name}_count"] = len(value)
                seats = all(isinstance(item, int) for item in value)
                arguments[name] = self.seats(value) if seats else ""
            elif not isinstance(value, dict):
                arguments[name] = self._argument(name, value)
        return arguments

    def _argument(self, name: str, value: Any) -> Any:
        if value is None:
            return "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, Worded):
            return value
        if name in _SEAT_KEYS and isinstance(value, int):
            return self.seat(value)
        if name in _ROLE_KEYS and self.has(f"role-{value}"):
            return self.role(value)
        if isinstance(value, str):
            # Codes such as `last_words` select a variant. An underscore inside a word is not markup.
            return value if _CODE.fullmatch(value) else escape(value)
        return value
