import subprocess
import sys

import pytest

from nightcaller.errors import UserError
from nightcaller.llm import LlmSettings, Request, open_models


@pytest.fixture
def environ(monkeypatch):
    def set_all(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_all


@pytest.mark.parametrize(
    "variables",
    [{}, {"OPENAI_API_KEY": ""}, {"OPENAI_API_KEY": " "}, {"LLM_PROVIDER": "None", "OPENAI_API_KEY": "k"}],
)
def test_no_provider(environ, variables):
    environ(**variables)
    assert open_models() is None


@pytest.mark.parametrize(
    ("variables", "title", "url"),
    [
        ({"OPENAI_API_KEY": "k"}, "OpenAI", "https://api.openai.com/v1"),
        ({"DEEPSEEK_API_KEY": "k"}, "DeepSeek", "https://api.deepseek.com"),
        ({"OPENROUTER_API_KEY": "k"}, "OpenRouter", "https://openrouter.ai/api/v1"),
        ({"LLM_PROVIDER": " Ollama "}, "Ollama", "http://localhost:11434/v1"),
        ({"LLM_PROVIDER": "ollama", "OLLAMA_BASE_URL": "http://box:11434/"}, "Ollama", "http://box:11434/v1"),
        (
            {"LLM_PROVIDER": "openai", "OPENAI_BASE_URL": "http://box/v1/chat/completions"},
            "an OpenAI-compatible server",
            "http://box/v1",
        ),
        (
            {"DEEPSEEK_API_KEY": "k", "OPENAI_BASE_URL": "http://box/v1"},
            "DeepSeek",
            "https://api.deepseek.com",
        ),
    ],
)
def test_the_address_follows_the_provider(environ, variables, title, url):
    environ(**variables)
    endpoint = LlmSettings.read().endpoint()
    assert (endpoint.provider.title, endpoint.base_url) == (title, url)


def test_openai_is_asked_not_to_think_or_store(environ):
    environ(OPENAI_API_KEY="k")
    body = LlmSettings.read().endpoint().provider.dialect.parameters(Request("rules", "task", 50))
    del body["messages"]
    assert body == {"max_completion_tokens": 50, "reasoning_effort": "none", "store": False}


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"LLM_PROVIDER": "sk-secret"}, "LLM_PROVIDER"),
        ({"LLM_PROVIDER": "deepseek", "OPENAI_API_KEY": "sk-secret"}, "DEEPSEEK_API_KEY"),
        ({"OPENAI_API_KEY": "sk-secret", "DEEPSEEK_API_KEY": "sk-secret"}, "LLM_PROVIDER"),
        ({"OPENAI_API_KEY": "“sk-secret”"}, "OPENAI_API_KEY"),
        ({"OPENAI_API_KEY": "k", "OPENAI_BASE_URL": "sk-secret"}, "OPENAI_BASE_URL"),
        ({"OPENAI_API_KEY": "k", "OPENAI_BASE_URL": "http://box:port/v1"}, "OPENAI_BASE_URL"),
        ({"LLM_DEADLINE": "sk-secret"}, "LLM_DEADLINE"),
        ({"LLM_DEADLINE": "inf"}, "LLM_DEADLINE"),
        ({"LLM_CONCURRENCY": "0"}, "LLM_CONCURRENCY"),
        ({"LLM_BOT_BUDGET": "-1"}, "LLM_BOT_BUDGET"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(environ, variables, named):
    environ(**variables)
    with pytest.raises(UserError, match=named) as error:
        open_models()
    assert "sk-secret" not in str(error.value) and "\n" not in str(error.value)


def test_settings_do_not_print_keys(environ):
    environ(OPENAI_API_KEY="sk-secret")
    settings = LlmSettings.read()
    assert "sk-secret" not in f"{settings!r} {settings.endpoint()!r}"


@pytest.mark.parametrize("provider", ["deepseek", "openrouter", "ollama"])
async def test_nothing_of_openais_goes_to_another_provider(environ, llm, connect, provider):
    environ(
        OPENAI_API_KEY="theirs",
        OPENAI_ADMIN_KEY="theirs",
        OPENAI_ORG_ID="theirs",
        OPENAI_PROJECT_ID="theirs",
        OPENAI_BASE_URL=f"{llm.url}/theirs",
        OPENAI_CUSTOM_HEADERS="X-Proxy-Key: theirs\nauthorization: Bearer theirs",
    )
    keyless = {"ollama_api_key": None} if provider == "ollama" else {}
    assert await connect(provider, **keyless).check() is None
    [call] = llm.calls
    assert "theirs" not in f"{call.path} {call.headers}"
    assert call.headers["authorization"] == f"Bearer {'none' if keyless else llm.key}"


def test_openai_is_not_imported_before_the_first_call():
    script = (
        "import sys; from nightcaller.llm import LlmSettings, open_models;"
        "open_models(LlmSettings(openai_api_key='k')).for_game('g', 1); sys.exit('openai' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
