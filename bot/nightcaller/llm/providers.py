"""The providers, each with a first guess at how a request has to be put to it."""

from dataclasses import dataclass, replace

from nightcaller.llm.dialect import Dialect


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
        # Unless it is told not to, OpenRouter may route players' chat to a provider that trains on it.
        Dialect(extras={"reasoning": {"effort": "none"}}, required={"provider": {"data_collection": "deny"}}),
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
