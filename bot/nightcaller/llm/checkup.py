"""The small call that tests a provider or loads its model, and what to tell the operator if it fails."""

import asyncio
import re
import time

from nightcaller.llm.breaker import Failure
from nightcaller.llm.ledger import Bill
from nightcaller.llm.replies import read_object
from nightcaller.llm.requests import Rejected, Request, object_schema
from nightcaller.llm.sender import Sender
from nightcaller.llm.settings import Endpoint

LOADING_SECONDS = 300.0
"""As long as Ollama itself allows for loading a model."""

_TEST = Request(
    "This is a test.", 'Reply with the JSON {"ok": true}.', 30, object_schema(ok={"type": "boolean"})
)
_LONGEST_REASON = 300
_ADVICE = {
    "key": "refused the key: check {key}",
    "forbidden": "does not allow this key to use {model}: check {key} and {model_setting}",
    "quota": "says that the account's credit or spending limit is used up: add credit",
    "not-found": "has no model {model} at this address: check {model_setting} and {url}",
    "bad-request": "would not take a request for {model}: LLM_EXTRA_BODY adds or removes parameters",
    "unreachable": "cannot be reached: check {url}, and that the server is running",
    "no-client": "cannot be called: check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE",
    "not-a-completion": "did not answer as a model server does: check {url}, which often ends in /v1",
    "timeout": "did not answer in {deadline:g} seconds: raise LLM_DEADLINE, or choose a faster model",
    "not-loaded": "did not load {model} in {loading:g} seconds: choose a smaller {model_setting}",
    "rate-limit": "is limiting requests: lower LLM_CONCURRENCY, or try again later",
    "cut-off": "used up the reply's length, probably on thinking: choose another {model_setting}",
}
_OTHER_ADVICE = "gave no usable answer ({code}): try again, and check {model_setting}"


async def try_model(sender: Sender, model: str, seconds: float) -> Failure | None:
    """One call outside the budgets, and why it failed, if it did."""
    try:
        await sender.connection()
        async with asyncio.timeout(seconds):
            read_object((await sender.send(_TEST, model, Bill("", 0))).text())
    except TimeoutError:
        return Failure("timeout")
    except Rejected as rejected:
        return Failure(rejected.code)
    except Failure as failure:
        return failure
    return None


async def diagnose(sender: Sender, endpoint: Endpoint, deadline: float) -> str | None:
    """What is wrong with the provider, and how to mend it."""
    if endpoint.loads_on_demand:
        began = time.monotonic()
        failure = await try_model(sender, endpoint.model, max(deadline, LOADING_SECONDS))
        if failure and failure.code == "timeout":
            failure = Failure("not-loaded")
        elif not failure and time.monotonic() - began > deadline:
            # Only a second call tells a slow load from a slow model.
            failure = await try_model(sender, endpoint.model, deadline)
    else:
        failure = await try_model(sender, endpoint.model, deadline)
    return _advice(failure, endpoint, deadline) if failure else None


def _advice(failure: Failure, endpoint: Endpoint, deadline: float) -> str:
    advice = _ADVICE.get(failure.code, _OTHER_ADVICE).format(
        code=failure.code,
        model=endpoint.model,
        deadline=deadline,
        loading=LOADING_SECONDS,
        key=endpoint.setting("API_KEY"),
        model_setting=endpoint.setting("MODEL"),
        url=endpoint.setting("BASE_URL"),
    )
    told = f"The model provider ({endpoint.provider.title}) {advice}."
    # The test's prompt holds nothing of a game, so here alone the server's words are safe to show.
    reason = failure.reason
    if endpoint.key:
        key = re.escape(endpoint.key.get_secret_value())
        reason = re.sub(rf"(?<![A-Za-z]){key}(?![A-Za-z])", "(the key)", reason)
    reason = "".join(filter(str.isprintable, " ".join(reason.split())))
    return f"{told} It said: {reason[:_LONGEST_REASON]}" if reason else told
