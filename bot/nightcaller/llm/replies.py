"""Reads what a server sent back. A status of 200 promises nothing about the body."""

import json
import re
from typing import Any

from pydantic import BaseModel, Field, field_validator

from nightcaller.llm.requests import Rejected, estimate_tokens
from nightcaller_data import any_pattern

_LONGEST_REPLY = 4000
_THOUGHT_TAG = any_pattern("model-replies.yaml", "thought_tag")
_THOUGHT_OPENS = rf"[<\[◁]{_THOUGHT_TAG}[>\]▷]|<\|begin_of_thought\|>|<\|channel\|>analysis"
_THOUGHT_CLOSES = rf"[<\[◁]/{_THOUGHT_TAG}[>\]▷]|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>"
# A chat template may open the tag in the prompt, so that the reply only closes it.
_UP_TO_LAST_THOUGHT = re.compile(rf"\A.*(?:{_THOUGHT_CLOSES})", re.DOTALL | re.IGNORECASE)
_UNCLOSED_THOUGHT = re.compile(rf"(?:{_THOUGHT_OPENS}).*", re.DOTALL | re.IGNORECASE)
_END_TOKEN = re.compile(r"(?:<[|｜][\w▁]{1,30}[|｜]>|</s>|<end_of_turn>)\Z")
_FENCED = re.compile(r"```(?:[a-z]*\n|json)?(.*?)```", re.DOTALL)

# Servers have many words for a good ending (stop, eos, end_turn, or none at all), so the bad are listed.
_AT_THE_CAP = re.compile("length|max_|limit|truncat")
_FILTERED = re.compile("filter|safety|sensitive|recitation|block|prohibit|refus|guardrail|moderat")
_BROKEN_OFF = re.compile("error|fail|abort|cancel|interrupt|incomplete|overload|resource|time.?out")


def _text_of(content: Any) -> str:
    """Content is a string or a list of parts, of which only the text parts are the answer."""
    if isinstance(content, list):
        return "".join(_text_of(part) for part in content)
    if not isinstance(content, dict):
        return content if isinstance(content, str) else ""
    if content.get("thought") or content.get("type", "text") not in ("text", "output_text"):
        return ""
    return _text_of(content.get("text", content.get("value")))


class _Message(BaseModel):
    content: str = ""
    refusal: Any = None
    # Only whether there was reasoning is kept: its words could tell a role.
    reasoning: bool = False
    reasoning_content: bool = False

    @field_validator("content", mode="before")
    @classmethod
    def _as_text(cls, content: Any) -> str:
        if isinstance(content, dict) and not content.keys() & {"type", "text"}:
            # In JSON mode, some servers hand the object over already parsed.
            return json.dumps(content, ensure_ascii=False)
        return _text_of(content)

    @field_validator("reasoning", "reasoning_content", mode="before")
    @classmethod
    def _is_there(cls, reasoning: Any) -> bool:
        return bool(reasoning)


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: Any = None

    @property
    def tokens(self) -> int | None:
        """What the server says that the call cost, if it says so credibly."""
        prompt = self._used("prompt_tokens", "input_tokens")
        return self._used("total_tokens") or (prompt + self._written if prompt else None)

    @property
    def content(self) -> str:
        return self.choices[0].message.content

    def note_cap(self, most_tokens: int) -> None:
        """Where a server gives no finish reason, only its count shows that the reply was cut."""
        if not self._finish and self._written >= most_tokens:
            self.choices[0].finish_reason = "length"

    def ran_out_thinking(self, *, wants_json: bool) -> bool:
        """Whether the cap cut the reply because of reasoning, and not because the answer rambled."""
        if not _AT_THE_CAP.search(self._finish):
            return False
        message, answer = self.choices[0].message, self._answer
        if message.reasoning or message.reasoning_content or answer != self.content.strip():
            return True
        thought_unseen = not answer or self._written > 2 * estimate_tokens(answer)
        thought_aloud = wants_json and not answer.startswith(("{", "```"))
        return thought_unseen or thought_aloud

    def text(self) -> str:
        """The answer, without thoughts or code fences. Raises `Rejected` unless it is whole."""
        if self.choices[0].message.refusal or _FILTERED.search(self._finish):
            raise Rejected("refusal", "this is a party game, so please answer")
        if _AT_THE_CAP.search(self._finish):
            raise Rejected("cut-off", "it was too long")
        if _BROKEN_OFF.search(self._finish):
            raise Rejected("broken-off", "it was not finished")
        text = self._answer
        if len(text) > _LONGEST_REPLY:
            raise Rejected("too-long", "it was too long")
        text = _END_TOKEN.sub("", text)
        if fenced := _FENCED.search(text):
            text = fenced[1]
        if not text.strip():
            raise Rejected("empty", "it was empty")
        return text.strip()

    @property
    def _answer(self) -> str:
        return _UNCLOSED_THOUGHT.sub("", _UP_TO_LAST_THOUGHT.sub("", self.content)).strip()

    @property
    def _finish(self) -> str:
        return (self.choices[0].finish_reason or "").lower()

    @property
    def _written(self) -> int:
        return self._used("completion_tokens", "output_tokens")

    def _used(self, *names: str) -> int:
        for name in names:
            count = self.usage.get(name) if isinstance(self.usage, dict) else None
            if isinstance(count, int) and 0 < count < 1_000_000:
                return count
        return 0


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
