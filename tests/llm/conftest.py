import os

import pytest

from nightcaller.llm import open_models
from tests.standins.llm import Llm


@pytest.fixture(autouse=True)
def no_ambient_provider(monkeypatch):
    for name in list(os.environ):
        if (
            name.startswith(("LLM_", "OPENAI_", "DEEPSEEK_", "OPENROUTER_", "OLLAMA_"))
            or "PROXY" in name.upper()
        ):
            monkeypatch.delenv(name)


@pytest.fixture
async def llm():
    async with Llm() as server:
        yield server


@pytest.fixture
def alerts():
    return []


@pytest.fixture
async def connect(llm, alerts):
    """Opens the stand-in as a provider, on a clock that a test moves by hand with `models.now`."""
    opened = []

    def open_stand_in(provider="openai", ledger=None, **settings):
        models = open_models(llm.settings(provider, **settings), ledger, lambda *alert: alerts.append(alert))
        models.now = 0
        models.clock = lambda: models.now
        opened.append(models)
        return models

    yield open_stand_in
    for models in opened:
        await models.close()
