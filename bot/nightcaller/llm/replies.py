"""Reads what a server sent back. A status of 200 promises nothing about the body."""

import re
from typing import Any

from pydantic import BaseModel, Field

from nightcaller.llm.requests import Rejected

_LONGEST_REPLY = 4000
_THOUGHT_TAG = "(?:think|thinking|thought|reasoning)"
# A chat template may open the tag in the prompt, so that the reply only closes it.
_UP_TO_LAST_THOUGHT = re.compile(rf"\A.*</{_THOUGHT_TAG}>", re.DOTALL | re.IGNORECASE)
_UNCLOSED_THOUGHT = re.compile(rf"<{_THOUGHT_TAG}>.*", re.DOTALL | re.IGNORECASE)
_FENCED = re.compile(r"```(?:[a-z]*\n|json)?(.*?)```", re.DOTALL)


class _Message(BaseModel):
    """The fields that hold a model's reasoning are left unread: they could tell a role."""

    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: Any = None

    @property
    def tokens(self) -> int | None:
        """What the server says that the call cost, if it says so credibly."""
        total = self.usage.get("total_tokens") if isinstance(self.usage, dict) else None
        return total if isinstance(total, int) and 0 < total < 1_000_000 else None

    @property
    def content(self) -> str:
        return self.choices[0].message.content or ""

    def text(self) -> str:
        """The answer, without thoughts or code fences. Raises `Rejected` unless it is whole."""
        choice = self.choices[0]
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise Rejected("refusal", "this is a party game, so please answer")
        if choice.finish_reason != "stop":
            raise Rejected("cut-off", "it was too long")
        text = _UNCLOSED_THOUGHT.sub("", _UP_TO_LAST_THOUGHT.sub("", self.content))
        if len(text) > _LONGEST_REPLY:
            raise Rejected("too-long", "it was too long")
        if fenced := _FENCED.search(text):
            text = fenced[1]
        if not text.strip():
            raise Rejected("empty", "it was empty")
        return text.strip()


def read_object(text: str) -> dict[str, Any]:
    """The JSON object in a reply, with slips such as single quotes or a trailing comma repaired."""
    import json_repair

    # Repair would complete a cut "vote:12" as "vote:1", so an object has to be closed.
    start, end = text.find("{"), text.rfind("}")
    try:
        found = json_repair.loads(text[start : end + 1]) if 0 <= start < end else None
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Rejected("not-json", "it was not one JSON object")
    return found
