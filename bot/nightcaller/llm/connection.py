"""One request through the `openai` package. Importing this takes a second or two, so it is done late."""

import json
import logging
import os
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

import openai
from pydantic import ValidationError

from nightcaller.llm.breaker import Failure
from nightcaller.llm.replies import Completion
from nightcaller.llm.settings import Endpoint

_OUT_OF_MONEY = (
    "insufficient_quota",
    "credit_balance_exhausted",
    "organization_spend_limit_exceeded",
    "project_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
    "billing_not_active",
    "api_key_spend_limit_exceeded",
)


class Connection:
    def __init__(self, endpoint: Endpoint) -> None:
        # At lower levels these log each request, and a prompt may hold a live role.
        for name in ("openai", "httpx2", "httpcore2"):
            logging.getLogger(name).setLevel(logging.WARNING)
        key = endpoint.key.get_secret_value() if endpoint.key else "none"
        headers: dict[str, Any] = {} if endpoint.name == "openai" else _without_openai_headers(key)
        client = openai.AsyncOpenAI(
            api_key=key,
            base_url=endpoint.base_url,
            default_headers=headers,
            # The package would retry a spent quota, and its timeout is no deadline: both are the caller's.
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAsyncHttpxClient(
                follow_redirects=False,
                # A proxy cannot reach this machine's loopback, and has no business reading the chat.
                trust_env=not endpoint.on_this_machine,
            ),
        )
        self._create = client.chat.completions.with_raw_response.create
        self.close = client.close

    async def complete(self, model: str, parameters: Mapping[str, Any]) -> Completion:
        """Raises `Failure` for anything but a completion."""
        rest = {name: value for name, value in parameters.items() if name != "messages"}
        try:
            response = await self._create(model=model, messages=parameters["messages"], extra_body=rest)
            return Completion.model_validate_json(response.content)
        except openai.APIStatusError as error:
            raise _failure(error) from None
        except openai.OpenAIError:
            raise Failure("unreachable", passing=True) from None
        except ValidationError:
            raise Failure("not-a-completion", passing=True, reason=_reason(response.text)) from None


def _without_openai_headers(key: str) -> dict[str, Any]:
    """The package adds headers from OPENAI_* variables, which are no business of another provider."""
    custom = [line.partition(":")[0].strip() for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").split("\n")]
    names = ["OpenAI-Organization", "OpenAI-Project", *custom]
    omitted = {name: openai.omit for name in names if name.lower() not in ("", "authorization")}
    return {**omitted, "Authorization": f"Bearer {key}"}


def _failure(error: openai.APIStatusError) -> Failure:
    status, headers = error.status_code, error.response.headers
    if status == 402 or error.code in _OUT_OF_MONEY or error.type in _OUT_OF_MONEY:
        return Failure("quota")
    if status == 401:
        return Failure("key")
    # The package's own message is empty of the reason unless the body has OpenAI's shape.
    reason = _reason(error.response.text)
    complaint = f"{error.param} {reason}"
    if status in (400, 422):
        return Failure("bad-request", complaint=complaint, reason=reason)
    # A 403 may be about one prompt (moderation), so it does not stop every table as a 401 does.
    code = {403: "forbidden", 404: "not-found", 429: "rate-limit"}.get(status, f"http-{status}")
    passing = (status in (408, 409, 429) or status >= 500) and headers.get("x-should-retry") != "false"
    # llama.cpp and many relays report a request that the model cannot take as a fault of their own.
    complaint = complaint if status == 500 else ""
    return Failure(code, passing=passing, wait=_asked_wait(headers), complaint=complaint, reason=reason)


def _reason(body: str) -> str:
    """The message in an error's body. A web page has none."""
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        return "" if body.lstrip().startswith("<") else body
    if isinstance(found, list) and found:
        found = found[0]
    for key in ("error", "detail", "message", "msg"):
        # OpenRouter keeps its provider's words beside a message that says nothing.
        if isinstance(found, dict) and found.get(key) and "metadata" not in found:
            found = found[key]
    return found if isinstance(found, str) else json.dumps(found, ensure_ascii=False)


def _asked_wait(headers: Mapping[str, str]) -> float:
    after = headers.get("retry-after", "0")
    try:
        if "retry-after-ms" in headers:
            return max(0, float(headers["retry-after-ms"]) / 1000)
        return max(
            0, parsedate_to_datetime(after).timestamp() - time.time() if "," in after else float(after)
        )
    except ValueError:
        return 0
