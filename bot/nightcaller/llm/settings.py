"""The settings of the model provider, and the one address and key that follow from them."""

import json
import os
import re
from dataclasses import dataclass, replace
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from nightcaller.errors import UserError
from nightcaller.llm.dialect import Dialect
from nightcaller.llm.providers import COMPATIBLE, PROVIDERS, Provider
from nightcaller.llm.strays import bare_addresses, find_strays, other_keys

_OLLAMA_PORT = 11434
_NOT_OPENAIS_KEY = ("sk-or-", "sk-ant-", "gsk_", "xai-", "AIza")
_NOT_OPENAIS_MODEL = re.compile(r"deepseek|qwen|glm|kimi|moonshot|claude|gemini|llama|mistral|[\w-]+/", re.I)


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

    @property
    def host(self) -> str:
        return _host(self.base_url)

    @property
    def compatible(self) -> bool:
        """Whether it is none of the known providers, so that its title is a description and not a name."""
        return self.provider.title == COMPATIBLE.title

    @property
    def on_this_machine(self) -> bool:
        try:
            address = ip_address(self.host)
        except ValueError:
            return self.host in ("localhost", "host.docker.internal") or self.host.endswith(".localhost")
        return address.is_loopback or address.is_unspecified

    @property
    def is_ollama(self) -> bool:
        return self.name == "ollama" or urlsplit(self.base_url).port == _OLLAMA_PORT

    @property
    def loads_on_demand(self) -> bool:
        """Ollama does, and so may any server that takes no key, which is the operator's own."""
        return self.is_ollama or self.key is None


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
    llm_game_calls: int = Field(default=60, ge=0)
    """For talk: speeches, answers and hearing."""
    llm_game_budget: int = Field(default=300_000, ge=0)
    llm_server_budget: int = Field(default=2_000_000, ge=0)
    llm_bot_budget: int = Field(default=10_000_000, ge=0)
    llm_servers: str | None = None
    """The ids of the Discord servers that may use models. Unset, all may."""
    llm_dm_users: str | None = None
    """The ids of the users whose games in a DM may use models, or "all". Unset, nobody's may."""
    llm_extra_body: str | None = Field(default=None, repr=False)
    """A JSON object of parameters to add to every request."""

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
        if name == "openai":
            provider = _provider_at(base_url)
        if provider.needs_key and not key:
            raise UserError(f"LLM_PROVIDER is {name}, but {name.upper()}_API_KEY is not set.")
        _check_key(name, key)
        if key and not getattr(self, f"{name}_base_url") and (sign := self._sign_of_another_address(name)):
            raise UserError(
                f"{sign}, so {name.upper()}_API_KEY may not be meant for {_host(base_url)}, "
                f"and was not sent. Set {name.upper()}_BASE_URL to the address that the key is for."
            )
        provider = replace(provider, dialect=self._dialect(provider.dialect))
        return Endpoint(name, provider, base_url, getattr(self, f"{name}_model") or provider.model, key)

    def endpoint_of(self, name: str) -> Endpoint | None:
        """A provider by name, whatever `LLM_PROVIDER` is. A new name is a server of one's own."""
        if name in (*PROVIDERS, "none"):
            if name != "none" and not self._key(name) and self._needs_key(name):
                raise UserError(f"The provider {name} needs {name.upper()}_API_KEY, which is not set.")
            return self.model_copy(update={"llm_provider": name}).endpoint()
        address, key, model = (
            _environment().get(f"{name.upper()}_{suffix}") for suffix in ("BASE_URL", "API_KEY", "MODEL")
        )
        if not address:
            raise UserError(
                f"There is no provider {name}: choose {', '.join(PROVIDERS)}, "
                f"or set {name.upper()}_BASE_URL to the address of a compatible server."
            )
        base_url, secret = _address(name, address), SecretStr(key) if key else None
        _check_key(name, secret)
        provider = _provider_at(base_url)
        provider = replace(provider, dialect=self._dialect(provider.dialect))
        return Endpoint(name, provider, base_url, model or "", secret)

    def _needs_key(self, name: str) -> bool:
        if name == "openai" and self.openai_base_url:
            return _provider_at(_address(name, self.openai_base_url)).needs_key
        return PROVIDERS[name].needs_key

    def servers(self) -> frozenset[int] | None:
        """The Discord servers that may use models; None if all may."""
        if not self.llm_servers:
            return None
        return _ids(
            self.llm_servers, "LLM_SERVERS must list servers' ids (Copy Server ID in Discord), with commas."
        )

    def dm_users(self) -> frozenset[int] | None:
        """The users whose games in a DM may use models; None if everyone's may."""
        listed = self.llm_dm_users or ""
        if listed.strip().casefold() == "all":
            return None
        return _ids(listed, "LLM_DM_USERS must be all, or list users' ids (Copy User ID in Discord).")

    def unused(self) -> list[str]:
        """A sentence for each variable that looks meant for the model and has no effect, with the cure."""
        name = self._provider_name()
        if self.llm_provider and name is None:
            return []
        told = []
        for stray, meant in self._strays(name or "openai").items():
            cure = f"Rename it {meant}" if meant else "Look its name up in docs/models.md"
            told.append(f"{stray} is not a setting, and has no effect. {cure}, or remove it.")
        if self.llm_provider:
            return told
        for other, provider in PROVIDERS.items():
            settings = [f"{other}_{suffix}" for suffix in ("base_url", "model")]
            given = " and ".join(setting.upper() for setting in settings if getattr(self, setting))
            if given and other != name:
                key = f" and {other.upper()}_API_KEY" if provider.needs_key else ""
                if other == "openai" and self.openai_base_url:
                    key = ""
                told.append(f"{given} will be used only if you set LLM_PROVIDER={other}{key}.")
        return told

    def foreign_keys(self) -> list[str]:
        """The names of keys that are set for providers that have no settings of their own here."""
        return other_keys(_environment())

    def _strays(self, name: str) -> dict[str, str]:
        known = [setting.upper() for setting in type(self).model_fields]
        strays = find_strays(_environment(), known, name)
        if not self.llm_provider:
            return strays
        # Once a provider is chosen by name, another's variables are plainly some other program's.
        others = tuple(other.upper() for other in PROVIDERS if other != name)
        return {stray: meant for stray, meant in strays.items() if not meant.startswith(others)}

    def _sign_of_another_address(self, name: str) -> str | None:
        """Why the key may be a relay's or another provider's, and so must not go to the default address."""
        environment, usual = _environment(), _host(PROVIDERS[name].base_url)
        # Guides put every provider's key in OPENAI_API_KEY, so for that one any provider's address counts.
        owners = ("openai", "deepseek", "openrouter") if name == "openai" else (name,)
        wanted = [f"{owner.upper()}_BASE_URL" for owner in owners]
        addresses = [stray for stray, meant in self._strays(name).items() if meant in wanted]
        for variable in (*addresses, *bare_addresses(environment)):
            if not re.match(rf"(?:https://)?{re.escape(usual)}(?:/|$)", environment[variable]):
                return f"{variable} is set, but is not a setting"
        if name != "openai":
            return None
        for other in owners:
            if getattr(self, f"{other}_base_url") and not self.llm_provider:
                return f"{other.upper()}_BASE_URL is set without {other.upper()}_API_KEY"
        if _NOT_OPENAIS_MODEL.match(self.openai_model or ""):
            return "OPENAI_MODEL is not one of OpenAI's"
        if (key := self._key(name)) and key.get_secret_value().startswith(_NOT_OPENAIS_KEY):
            return "The key does not look like OpenAI's"
        return None

    def _dialect(self, dialect: Dialect) -> Dialect:
        extras, required = dict(dialect.extras), dict(dialect.required)
        if self.llm_temperature is not None:
            extras["temperature"] = self.llm_temperature
        for parameter, value in self._extra_body().items():
            extras.pop(parameter, None)
            if isinstance(value, dict):
                # Choosing OpenRouter's providers must not undo the refusal of those that train on prompts.
                value = {**required.get(parameter, {}), **value}
            required[parameter] = value
        return replace(dialect, extras=extras, required=required)

    def _extra_body(self) -> dict[str, Any]:
        try:
            body = json.loads(self.llm_extra_body or "{}")
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise UserError('LLM_EXTRA_BODY must be a JSON object, such as {"enable_thinking": false}.')
        if body.keys() & {"model", "messages"} or body.get("stream"):
            raise UserError("LLM_EXTRA_BODY cannot set the model or the messages, or ask for a stream.")
        return body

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


def _environment() -> dict[str, str]:
    return {name.upper(): value.strip() for name, value in sorted(os.environ.items()) if value.strip()}


def _check_key(name: str, key: SecretStr | None) -> None:
    if key and not all("!" <= character <= "~" for character in key.get_secret_value()):
        raise UserError(f"{name.upper()}_API_KEY holds a space or a stray character: paste it again.")


def _host(url: str) -> str:
    return (urlsplit(url).hostname or "").rstrip(".")


def _provider_at(url: str) -> Provider:
    """A known provider keeps its dialect and its privacy switches when `openai` is pointed at it."""
    if _host(url).endswith(".openai.com"):
        return PROVIDERS["openai"]
    for provider in PROVIDERS.values():
        if provider.needs_key and f".{_host(url)}".endswith(f".{_host(provider.base_url)}"):
            return provider
    return COMPATIBLE


def _address(name: str, url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isprintable() or " " in url:
        example = PROVIDERS.get(name, COMPATIBLE).base_url
        raise UserError(f"{name.upper()}_BASE_URL must be an address such as {example}.")
    url = url.rstrip("/").removesuffix("/chat/completions")
    # Ollama prints its address without the path of its compatible API.
    return f"{url}/v1" if name == "ollama" and not urlsplit(url).path else url


def _ids(listed: str, complaint: str) -> frozenset[int]:
    ids = re.findall(r"[^\s,;，；、\[\]\"']+", listed)
    if not all(re.fullmatch("[0-9]{1,20}", each) for each in ids):
        raise UserError(complaint)
    return frozenset(map(int, ids))
