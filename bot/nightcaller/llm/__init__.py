"""The one place that talks to a model provider.

A model only proposes: each call has a hard deadline, its reply goes through the caller's check, and
whatever goes wrong, the caller gets None and plays by rules. `openai` is imported on the first call.
"""

from nightcaller.llm.ledger import Ledger, MemoryLedger
from nightcaller.llm.models import Model, Models, Providers, open_models
from nightcaller.llm.requests import (
    MOST_PROMPT_TOKENS,
    Exchange,
    Rejected,
    Request,
    estimate_tokens,
    object_schema,
    one_of,
)
from nightcaller.llm.settings import LlmSettings

__all__ = [
    "MOST_PROMPT_TOKENS",
    "Exchange",
    "Ledger",
    "LlmSettings",
    "MemoryLedger",
    "Model",
    "Models",
    "Providers",
    "Rejected",
    "Request",
    "estimate_tokens",
    "object_schema",
    "one_of",
    "open_models",
]
