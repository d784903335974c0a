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
        ({"OPENAI_API_KEY": "k", "LLM_SERVERS": "sk-secret"}, "LLM_SERVERS"),
        ({"OPENAI_API_KEY": "k", "LLM_EXTRA_BODY": "key=sk-secret"}, "LLM_EXTRA_BODY"),
        ({"OPENAI_API_KEY": "k", "LLM_EXTRA_BODY": '{"stream": true}'}, "LLM_EXTRA_BODY"),
        ({"LLM_BOT_BUDGET": "-1"}, "LLM_BOT_BUDGET"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(environ, variables, named):
    environ(**variables)
    with pytest.raises(UserError, match=named) as error:
        open_models()
    assert "sk-secret" not in str(error.value) and "\n" not in str(error.value)


RELAY = "https://relay.invalid/sk-secret/v1"


@pytest.mark.parametrize(
    ("variables", "cure"),
    [
        *(
            ({name: RELAY}, "OPENAI_BASE_URL")
            for name in (
                *("OPENAI_API_BASE", "OPENAI_API_BASE_URL", "OPENAI_URL", "OPENAI_BASE_ULR", "OPENAI_HOST"),
                *("LLM_BASE_URL", "LLM_ENDPOINT", "OPEN_AI_BASE_URL", "OPNEAI_BASE_URL", "openai_api_base"),
                *("BASE_URL", "AZURE_OPENAI_ENDPOINT", "DEEPSEEK_BASE_URL", "DEEPSEEK_API_BASE"),
            )
        ),
        ({"OPENAI_MODEL": "deepseek-flash"}, "OPENAI_BASE_URL"),
        ({"OPENAI_API_KEY": "sk-or-v1-sk-secret"}, "OPENAI_BASE_URL"),
        (
            {"LLM_PROVIDER": "deepseek", "DEEPSEEK_API_KEY": "k", "DEEPSEEK_API_BASE": RELAY},
            "DEEPSEEK_BASE_URL",
        ),
    ],
)
def test_a_key_is_not_sent_when_another_address_seems_meant(environ, variables, cure):
    environ(**{"OPENAI_API_KEY": "sk-secret", **variables})
    with pytest.raises(UserError, match=f"Set {cure}") as error:
        open_models()
    assert "sk-secret" not in str(error.value)


@pytest.mark.parametrize(
    ("variables", "cure"),
    [
        ({"OPENAI_BASE_URL": RELAY, "OPENAI_MODEL": "m"}, "LLM_PROVIDER=openai"),
        ({"OLLAMA_MODEL": "m"}, "LLM_PROVIDER=ollama"),
        ({"DEEPSEEK_MODEL": "m"}, "DEEPSEEK_API_KEY"),
        ({"LLM_SERVER_BUDGT": "5"}, "LLM_SERVER_BUDGET"),
        ({"LMM_PROVIDER": "ollama"}, "LLM_PROVIDER"),
        ({"LLM_API_KEY": "sk-secret"}, "OPENAI_API_KEY"),
        ({"DEEPSEEK_KEY": "sk-secret"}, "DEEPSEEK_API_KEY"),
        ({"LLM_PROVIDER": "ollama", "LLM_MODEL": "m"}, "OLLAMA_MODEL"),
        ({"LLM_PROVIDER": "ollama", "OLLAMA_HOST": "box:11434"}, "OLLAMA_BASE_URL"),
        ({"OPENAI_API_KEY": "k", "OPENAI_MODEL_NAME": "m"}, "OPENAI_MODEL"),
        ({"OPENAI_API_KEY": "k", "LLM_TIMEOUT": "5"}, "LLM_DEADLINE"),
        ({"OPENAI_API_KEY": "k", "LLM_MAX_TOKENS": "5"}, "docs/models.md"),
    ],
)
def test_a_variable_without_effect_is_named_with_its_cure(environ, caplog, variables, cure):
    environ(**variables)
    open_models()
    assert list(variables)[-1] in caplog.text and cure in caplog.text
    assert "sk-secret" not in caplog.text


@pytest.mark.parametrize(
    "variables",
    [
        {
            "OPENAI_API_BASE": "https://api.openai.com/v1",
            "OPENAI_API_KEY": "k",
            "BASE_URL": "https://blog.invalid",
        },
        {"OPENAI_API_BASE": RELAY, "OPENAI_BASE_URL": RELAY, "OPENAI_API_KEY": "k", "OPENAI_ORG_ID": "o"},
        {
            "LLM_PROVIDER": "ollama",
            "OLLAMA_HOST": "0.0.0.0",
            "OLLAMA_MODELS": "/m",
            "OLLAMA_KEEP_ALIVE": "1h",
        },
        {"LLM_PROVIDER": "deepseek", "DEEPSEEK_API_KEY": "k", "OPENAI_API_BASE": RELAY, "OLLAMA_MODEL": "m"},
    ],
)
def test_other_programs_variables_do_not_stop_the_model(environ, variables):
    environ(**variables)
    assert open_models() is not None


@pytest.mark.parametrize(
    "variables",
    [{"OPENROUTER_API_KEY": "k"}, {"OPENAI_API_KEY": "k", "OPENAI_BASE_URL": "https://openrouter.ai/api/v1"}],
)
def test_openrouter_is_told_to_avoid_providers_that_train(environ, variables):
    environ(**variables, LLM_EXTRA_BODY='{"provider": {"sort": "price"}}')
    body = LlmSettings.read().endpoint().provider.dialect.parameters(Request("rules", "task"))
    assert body["provider"] == {"data_collection": "deny", "sort": "price"}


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
