"""The settings of the model provider, and the one address and key that follow from them."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from nightcaller.errors import UserError
from nightcaller.llm.providers import COMPATIBLE, PROVIDERS, Provider


@dataclass(frozen=True, slots=True)
class Endpoint:
    """An address with the key and the model that were set for it, and for no other."""

    name: str
    provider: Provider
    base_url: str
    model: str
    key: SecretStr | None

    def setting(self, suffix: str) -> str:
        return f"{self.name.upper()}_{suffix}"


class LlmSettings(BaseSettings):
    """Each field is read from the environment variable of its name in capitals."""

    model_config = SettingsConfigDict(
        env_ignore_empty=True, hide_input_in_errors=True, str_strip_whitespace=True, allow_inf_nan=False
    )

    llm_provider: str | None = None
    llm_deadline: float = Field(default=12, gt=0)
    """The seconds that one question to a model may take, with its queueing and retries."""
    llm_concurrency: int = Field(default=8, ge=1)
    llm_temperature: float | None = Field(default=None, ge=0, le=2)
    """Sent only if set, since reasoning models refuse it."""
    llm_game_budget: int = Field(default=300_000, ge=0)
    llm_server_budget: int = Field(default=2_000_000, ge=0)
    llm_bot_budget: int = Field(default=10_000_000, ge=0)

    openai_api_key: SecretStr | None = None
    openai_model: str | None = None
    openai_base_url: str | None = Field(default=None, repr=False)
    deepseek_api_key: SecretStr | None = None
    deepseek_model: str | None = None
    deepseek_base_url: str | None = Field(default=None, repr=False)
    openrouter_api_key: SecretStr | None = None
    openrouter_model: str | None = None
    openrouter_base_url: str | None = Field(default=None, repr=False)
    ollama_api_key: SecretStr | None = None
    ollama_model: str | None = None
    ollama_base_url: str | None = Field(default=None, repr=False)

    @classmethod
    def read(cls) -> "LlmSettings":
        """The settings in the environment. Raises `UserError` for one that is not valid."""
        try:
            return cls()
        except ValidationError as error:
            first = error.errors()[0]
            raise UserError(f"{str(first['loc'][0]).upper()} is not valid: {first['msg']}.") from None

    def endpoint(self) -> Endpoint | None:
        """Where calls go; None without a provider."""
        name = self._provider_name()
        if name is None:
            return None
        provider, key = PROVIDERS[name], self._key(name)
        base_url = _address(name, getattr(self, f"{name}_base_url") or provider.base_url)
        if name == "openai" and not (urlsplit(base_url).hostname or "").endswith(".openai.com"):
            provider = COMPATIBLE
        if provider.needs_key and not key:
            raise UserError(f"LLM_PROVIDER is {name}, but {name.upper()}_API_KEY is not set.")
        if key and not all("!" <= character <= "~" for character in key.get_secret_value()):
            raise UserError(f"{name.upper()}_API_KEY holds a space or a stray character: paste it again.")
        if self.llm_temperature is not None:
            extras = {**provider.dialect.extras, "temperature": self.llm_temperature}
            provider = replace(provider, dialect=replace(provider.dialect, extras=extras))
        return Endpoint(name, provider, base_url, getattr(self, f"{name}_model") or provider.model, key)

    def _key(self, name: str) -> SecretStr | None:
        secret = getattr(self, f"{name}_api_key")
        key = secret.get_secret_value().strip() if secret else ""
        return SecretStr(key) if key else None

    def _provider_name(self) -> str | None:
        if not self.llm_provider:
            keyed = [name for name in PROVIDERS if self._key(name)]
            if len(keyed) > 1:
                raise UserError(f"Keys are set for {' and '.join(keyed)}: choose one with LLM_PROVIDER.")
            return keyed[0] if keyed else None
        name = self.llm_provider.lower()
        if name not in (*PROVIDERS, "none"):
            raise UserError(f"LLM_PROVIDER must be {', '.join(PROVIDERS)} or none.")
        return None if name == "none" else name


def _address(name: str, url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url:
        raise UserError(f"{name.upper()}_BASE_URL must be an address such as {PROVIDERS[name].base_url}.")
    url = url.rstrip("/").removesuffix("/chat/completions")
    # Ollama prints its address without the path of its compatible API.
    return f"{url}/v1" if name == "ollama" and not urlsplit(url).path else url
