"""Finds variables that look meant for the model but are not read: misspelt, or another program's.

Only their names are ever shown, since a value may be a key.
"""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from nightcaller.llm.providers import PROVIDERS

_MISSPELT = 0.86
"""How alike two names must be for one to be a slip for the other."""
_OURS = re.compile(r"(?:^|_)(LLM|OPEN_?AI|OPENAPI|DEEP_?SEEK|OPEN_?ROUTER|OLLAMA)_")
_READ_BY_OTHERS = re.compile(
    r"OPENAI_(?:ORG\w+|PROJECT\w*|ADMIN_KEY|CUSTOM_HEADERS|WEBHOOK_SECRET|LOG|PROXY|AGENTS_\w+)|OLLAMA_MODELS"
    r"|\w+_(?:SERVICE_HOST|PORT)(?:_\w+)?"  # Kubernetes sets these for each of its services.
)
_PROVIDER_SETTINGS = {
    "BASE_URL": r"URL|URI|BASE|HOST|ENDPOINT|ADDR",
    "API_KEY": r"KEY|SECRET|TOKEN$",
    "MODEL": r"MODEL(?:_?NAME|_ID)?$",
}
_SHARED_SETTINGS = {"LLM_DEADLINE": "TIMEOUT", "LLM_TEMPERATURE": "TEMP", "LLM_EXTRA_BODY": "EXTRA|PARAM"}
_BARE_ADDRESS = re.compile(r"(?:AI_|MODEL_|GPT_)?(?:BASE_?URL|API_BASE(?:_URL)?|API_URL)")
_OTHER_KEYS = re.compile(
    r"(?:ANTHROPIC|CLAUDE|GEMINI|GROQ|MISTRAL|XAI|TOGETHER|DASHSCOPE|QWEN|MOONSHOT|KIMI|ZHIPU(?:AI)?|SILICONFLOW)"
    r"_API_KEY|API_KEY"
)


def misspelling_of(name: str, known: Collection[str], alike: float = _MISSPELT) -> str | None:
    return next(iter(get_close_matches(name, known, 1, alike)), None)


def find_strays(environment: Mapping[str, str], known: Collection[str], provider: str) -> dict[str, str]:
    """For each stray, the setting that was probably meant, or "". `provider` is the one in force."""
    strays = {}
    for name, value in environment.items():
        if name in known or _READ_BY_OTHERS.fullmatch(name):
            continue
        meant = _meant(name, value, known, provider)
        if meant is not None and environment.get(meant) != value:
            strays[name] = meant
    return strays


def bare_addresses(environment: Mapping[str, str]) -> list[str]:
    """Names such as BASE_URL may be anybody's, so they count only if they hold a model API's address."""
    api = re.compile(r"/v\d|openai|deepseek|openrouter")
    return [
        name for name, value in environment.items() if _BARE_ADDRESS.fullmatch(name) and api.search(value)
    ]


def other_keys(environment: Mapping[str, str]) -> list[str]:
    """The keys of providers that can be reached only as compatible servers."""
    return [name for name in environment if _OTHER_KEYS.fullmatch(name)]


def _meant(name: str, value: str, known: Collection[str], provider: str) -> str | None:
    ours = _OURS.search(name)
    if ours is None:
        return misspelling_of(name, known)
    owner, rest = ours[1].replace("_", ""), name[ours.end() :]
    if owner == "OLLAMA" and rest == "HOST" and re.search(r"localhost|127\.0\.0\.1|0\.0\.0\.0|^:", value):
        return None  # Where Ollama listens on this machine, and no address to call.
    prefix = owner if owner.lower() in PROVIDERS else provider.upper()
    if slip := misspelling_of(name, [other for other in known if other.startswith((owner, "LLM_"))]):
        return slip
    if value.startswith("http") and owner != "OLLAMA":
        return f"{prefix}_BASE_URL"
    for suffix, pattern in _PROVIDER_SETTINGS.items():
        if re.search(pattern, rest):
            return f"{prefix}_{suffix}"
    if owner == "OLLAMA" or ours.start() > 0:
        return None  # Ollama's server has many settings of its own, as has any other program.
    for setting, pattern in _SHARED_SETTINGS.items():
        if re.search(pattern, rest):
            return setting
    return ""
