"""How a request is put to one model, and how that changes when its server objects.

Models of one provider differ, and a compatible server may be anything, so a `Dialect` starts as a guess.
Servers share no error codes: all there is to go by is the text of a complaint. That may mention several
things, or even echo the whole request, and is taken to be about the first one that it names.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from nightcaller.llm.requests import Request
from nightcaller_data import any_pattern

_EFFORTS = ("none", "minimal", "low", "medium", "high")
_THINKING_SWITCHES = ("reasoning_effort", "reasoning", "thinking", "enable_thinking")
_LEAST_THINKING_TOKENS = 200

_JSON_MODE = r"response.?format|json.?(?:schema|object|mode)|structured.output|guided.(?:json|decoding)"
_SYSTEM_MESSAGE = any_pattern("model-replies.yaml", "no_system_message")
_CAP_TOO_LARGE = (
    r"max_\w*tokens.{0,60}(?:too large|less than|at most|exceed|range|<=)|context (?:length|size)"
)
_UNKNOWN_PARAMETER = r"(?:unsupported|unknown|unrecognized) (?:parameter|field|request)|extra inputs"


@dataclass(frozen=True, slots=True)
class Dialect:
    cap: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    json: Literal["json_schema", "json_object"] | None = "json_schema"
    extras: dict[str, Any] = field(default_factory=dict)
    """Parameters that are given up if the server refuses them."""
    may_think: bool = False
    thinking_tokens: int = 1500
    """Added to the cap of a model that may think, since the cap counts hidden reasoning too."""
    most_thinking_tokens: int = 6000
    system_role: bool = True
    required: dict[str, Any] = field(default_factory=dict)
    """Parameters that are never given up. They replace any others, and None takes one out."""

    def most_tokens(self, request: Request) -> int:
        return request.most_tokens + (self.thinking_tokens if self.may_think else 0)

    def parameters(self, request: Request) -> dict[str, Any]:
        """The body of a chat completion, but for the model's name."""
        task = request.task
        body = {**self.extras, self.cap: self.most_tokens(request)}
        if request.schema and self.json == "json_schema":
            schema = {"name": "answer", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.schema:
            task += f"\nReply with JSON that fits this schema: {request.schema_text}"
            if self.json:
                body["response_format"] = {"type": self.json}
        messages = [*request.fixed_messages, {"role": "user", "content": task}]
        if not self.system_role:
            rules, first, *rest = messages
            messages = [{"role": "user", "content": f"{rules['content']}\n\n{first['content']}"}, *rest]
        body = {**body, **self.required, "messages": messages}
        return {name: value for name, value in body.items() if value is not None}

    def with_room_to_think(self) -> "Dialect | None":
        """The dialect to try after thinking used up the cap; None if the cap may grow no more."""
        if not self.may_think:
            return replace(self, may_think=True)
        if 2 * self.thinking_tokens > self.most_thinking_tokens:
            return None
        return replace(self, thinking_tokens=2 * self.thinking_tokens)

    def without(self, complaint: str) -> "Dialect | None":
        """The dialect to try after a server's complaint; None if it names nothing that can be changed."""
        complaint = complaint.lower()
        named = []
        for pattern, dialect in self._remedies(complaint).items():
            if found := re.search(pattern, complaint):
                named.append((found.start(), dialect))
        return min(named, key=lambda remedy: remedy[0])[1] if named else None

    def _remedies(self, complaint: str) -> dict[str, "Dialect"]:
        """What to try next, by the words that call for it."""
        remedies = {}
        if self.json:
            remedies[_JSON_MODE] = replace(self, json="json_object" if self.json == "json_schema" else None)
        if self.system_role:
            remedies[_SYSTEM_MESSAGE] = replace(self, system_role=False)
        if self.may_think and self.thinking_tokens > _LEAST_THINKING_TOKENS:
            half = self.thinking_tokens // 2
            remedies[_CAP_TOO_LARGE] = replace(self, thinking_tokens=half, most_thinking_tokens=half)
        if self.cap == "max_tokens":
            remedies["max_completion_tokens"] = replace(self, cap="max_completion_tokens")
        else:
            remedies["max_completion_tokens"] = replace(self, cap="max_tokens")
        if "enable_thinking" not in self.extras:
            remedies["enable_thinking"] = replace(self, extras={**self.extras, "enable_thinking": False})
        for name in self.extras:
            if name in ("reasoning_effort", "reasoning"):
                remedies[r"reasoning|effort|\bthink"] = self._with_more_effort(name, complaint)
            else:
                remedies[rf"(?<![a-z_]){name}"] = self._dropping(name)
        return remedies

    def _with_more_effort(self, name: str, complaint: str) -> "Dialect":
        """Left to its default, a model thinks past the deadline, so the lowest effort is looked for."""
        nested = name == "reasoning"
        effort = self.extras[name]["effort"] if nested else self.extras[name]
        higher = _EFFORTS[_EFFORTS.index(effort) + 1 :]
        offered = [other for other in higher if re.search(rf"\b{other}\b", complaint)]
        to_try = offered or [other for other in higher if other in ("minimal", "low")]
        if not to_try or (not offered and re.search(_UNKNOWN_PARAMETER, complaint)):
            return self._dropping(name)
        value = {"effort": to_try[0]} if nested else to_try[0]
        return replace(self, extras={**self.extras, name: value}, may_think=True)

    def _dropping(self, name: str) -> "Dialect":
        extras = {key: value for key, value in self.extras.items() if key != name}
        return replace(self, extras=extras, may_think=self.may_think or name in _THINKING_SWITCHES)
