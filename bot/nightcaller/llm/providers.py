"""The providers, and how a request has to be put to each.

Models of one provider differ too, and a compatible server may be anything. So a `Dialect` is only a first
guess: when a server refuses one of its parameters, the next plainer dialect is tried and remembered.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from nightcaller.llm.requests import Request

# The cap on a reply counts hidden reasoning too, so a model that cannot stop thinking needs more.
_THINKING_TOKENS = 1500


@dataclass(frozen=True, slots=True)
class Dialect:
    cap: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    json: Literal["json_schema", "json_object"] | None = "json_schema"
    extras: dict[str, Any] = field(default_factory=dict)
    may_think: bool = False

    def parameters(self, request: Request) -> dict[str, Any]:
        """The body of a chat completion, but for the model's name."""
        task = request.task
        body = {**self.extras, self.cap: request.most_tokens + _THINKING_TOKENS * self.may_think}
        if request.schema and self.json == "json_schema":
            schema = {"name": "answer", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.schema:
            task += f"\nReply with JSON that fits this schema: {request.schema_text}"
            if self.json:
                body["response_format"] = {"type": self.json}
        body["messages"] = [*request.fixed_messages, {"role": "user", "content": task}]
        return body

    def without(self, complaint: str) -> "Dialect | None":
        """The dialect to try after a server's complaint; None if it names nothing that can be given up."""
        complaint = complaint.lower()
        if self.json and any(word in complaint for word in ("response_format", "json_schema", "json_object")):
            return replace(self, json="json_object" if self.json == "json_schema" else None)
        if self.cap == "max_tokens" and "max_completion_tokens" in complaint:
            return replace(self, cap="max_completion_tokens")
        # A complaint may mention several parameters; it is about the first.
        named = [name for name in self.extras if name.partition("_")[0] in complaint]
        if name := min(named, key=lambda name: complaint.find(name.partition("_")[0]), default=None):
            extras = {key: value for key, value in self.extras.items() if key != name}
            return replace(self, extras=extras, may_think=self.may_think or name in _THINKING_SWITCHES)
        return None


_THINKING_SWITCHES = ("reasoning_effort", "reasoning", "thinking")


@dataclass(frozen=True, slots=True)
class Provider:
    title: str
    base_url: str
    model: str
    dialect: Dialect
    needs_key: bool = True


PROVIDERS = {
    "openai": Provider(
        "OpenAI",
        "https://api.openai.com/v1",
        "gpt-6-luna",
        # Without `store`, the project's logging setting would decide whether players' chat is kept.
        Dialect("max_completion_tokens", extras={"reasoning_effort": "none", "store": False}),
    ),
    "deepseek": Provider(
        "DeepSeek",
        "https://api.deepseek.com",
        "deepseek-flash",
        Dialect(json="json_object", extras={"thinking": {"type": "disabled"}}),
    ),
    "openrouter": Provider(
        "OpenRouter",
        "https://openrouter.ai/api/v1",
        "openai/gpt-6-luna",
        Dialect(extras={"reasoning": {"effort": "none"}}),
    ),
    "ollama": Provider(
        "Ollama",
        "http://localhost:11434/v1",
        "qwen3:8b",
        Dialect(extras={"reasoning_effort": "none"}),
        needs_key=False,
    ),
}

COMPATIBLE = replace(
    PROVIDERS["openai"],
    title="an OpenAI-compatible server",
    dialect=Dialect(extras={"reasoning_effort": "none"}),
    needs_key=False,
)
"""`openai` at another address."""
