"""What is asked of a model, how large that is, and how a caller turns a reply down."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

MOST_PROMPT_TOKENS = 1500
_FRAMING_TOKENS = 20
_MESSAGE_TOKENS = 4
_RETRY_TOKENS = 70
_LONGEST_REASON = 150


def estimate_tokens(text: str) -> int:
    """A token for every three bytes of UTF-8: three English letters, or one Chinese character."""
    return -(-len(text.encode(errors="replace")) // 3)


class Rejected(Exception):
    """A reply that cannot be used. `code` is counted; `reason` is told to the model if it is asked again."""

    def __init__(self, code: str, reason: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.reason = reason or code


@dataclass(frozen=True, slots=True)
class Request:
    rules: str
    """The part that is the same in every such call. It goes first, so that providers can cache it."""
    task: str
    most_tokens: int = 120
    """The cap on the reply."""
    schema: dict[str, Any] | None = None
    model: str | None = None
    """A persona's own model, in place of the provider's."""
    examples: Sequence[Sequence[str]] = ()
    """Pairs of a task and a good reply. They belong to the fixed part."""
    limit: int = MOST_PROMPT_TOKENS
    """A prompt of more tokens is not sent."""

    @property
    def fixed_messages(self) -> list[dict[str, str]]:
        shown = [
            {"role": role, "content": text}
            for example in self.examples
            for role, text in zip(("user", "assistant"), example, strict=True)
        ]
        return [{"role": "system", "content": self.rules}, *shown]

    @property
    def schema_text(self) -> str:
        return json.dumps(self.schema, ensure_ascii=False, separators=(",", ":")) if self.schema else ""

    @property
    def tokens(self) -> int:
        texts = [*(message["content"] for message in self.fixed_messages), self.task + self.schema_text]
        return _FRAMING_TOKENS + sum(_MESSAGE_TOKENS + estimate_tokens(text) for text in texts)

    @property
    def room(self) -> int:
        """The tokens that may still be added to the prompt, leaving enough for a second try's reason."""
        return self.limit - _RETRY_TOKENS - self.tokens

    def again(self, rejected: Rejected) -> "Request":
        reason = rejected.reason.encode()[:_LONGEST_REASON].decode(errors="ignore")
        return replace(self, task=f"{self.task}\nYour last reply was refused: {reason}. Try again.")


@dataclass(frozen=True, slots=True)
class Exchange:
    """One try at a question. It holds what the seat knows, so it is kept only of games without people."""

    request: Request
    model: str
    reply: str | None
    """As it came, or None if none did."""
    outcome: str
    """Either "accepted", or why not."""
    tokens: int
    seconds: float


def object_schema(**properties: dict[str, Any]) -> dict[str, Any]:
    """An object as strict structured output wants it: every key required, and no other."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def one_of(values: Iterable[str] | Iterable[int]) -> dict[str, Any]:
    listed = list(values)
    return {"type": "string" if isinstance(listed[0], str) else "integer", "enum": listed}
