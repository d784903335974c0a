"""The provider that all games share, and one game's handle on it."""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from nightcaller.llm.breaker import Breaker, Failure
from nightcaller.llm.gate import FairGate
from nightcaller.llm.ledger import Bill, Budgets, Ledger, MemoryLedger, today
from nightcaller.llm.providers import Dialect
from nightcaller.llm.replies import Completion, read_object
from nightcaller.llm.requests import (
    MOST_PROMPT_TOKENS,
    Rejected,
    Request,
    estimate_tokens,
    object_schema,
)
from nightcaller.llm.settings import Endpoint, LlmSettings

if TYPE_CHECKING:
    from nightcaller.llm.connection import Connection

T = TypeVar("T")
Alert = Callable[[int, str, str], None]
"""Called with the server, the game and one of game-budget, server-budget, bot-budget, quota, key, down."""

log = logging.getLogger(__name__)

_RETRY_PAUSE_SHARE = 0.04
_ADVICE = {
    "key": "refused the key: check {key}",
    "forbidden": "does not allow this key to use {model}: check {key} and {model_setting}",
    "quota": "says that the account's credit or spending limit is used up: add credit",
    "not-found": "has no model {model} at this address: check {model_setting} and {url}",
    "bad-request": "would not take a request for {model}: check {model_setting}",
    "unreachable": "cannot be reached: check {url}, and that the server is running",
    "no-client": "cannot be called: check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE",
    "not-a-completion": "did not answer as a model server does: check {url}, which often ends in /v1",
    "timeout": "did not answer in {deadline:g} seconds: raise LLM_DEADLINE, or choose a faster model",
    "rate-limit": "is limiting requests: lower LLM_CONCURRENCY, or try again later",
    "cut-off": "used up the reply's length, probably on thinking: choose another {model_setting}",
}


def log_alert(server: int, game: str, code: str) -> None:
    log.warning("AI seats on server %s go on without the model: %s", server, code)


def open_models(
    settings: LlmSettings | None = None, ledger: Ledger | None = None, on_alert: Alert | None = None
) -> "Models | None":
    """The configured provider, or None. Nothing is sent yet. Raises `UserError` for bad settings."""
    settings = settings or LlmSettings.read()
    endpoint = settings.endpoint()
    return Models(settings, endpoint, ledger or MemoryLedger(), on_alert) if endpoint else None


def _connect(endpoint: Endpoint) -> "Connection":
    from nightcaller.llm.connection import Connection

    try:
        return Connection(endpoint)
    except (ImportError, OSError, ValueError):
        # The HTTP client reads the environment's proxy and certificates as it is made.
        raise Failure("no-client") from None


class Models:
    def __init__(self, settings: LlmSettings, endpoint: Endpoint, ledger: Ledger, on_alert: Alert | None):
        self.provider = endpoint.provider.title
        self.deadline = settings.llm_deadline
        self.clock: Callable[[], float] = time.monotonic
        """Times the pauses after failures."""
        self.budgets = Budgets(settings, ledger)
        self._endpoint = endpoint
        self._gate = FairGate(settings.llm_concurrency)
        self._on_alert = on_alert
        self._told: dict[str, set[tuple[object, str]]] = {}
        self._connecting: asyncio.Task[Connection] | None = None
        # By model name: one persona's misspelt model must not silence the others.
        self._breakers: dict[str, Breaker] = defaultdict(lambda: Breaker(lambda: self.clock()))
        self._dialects: dict[str, Dialect] = {}

    def for_game(self, game_id: str, server: int) -> "Model":
        return Model(self, game_id, server)

    async def check(self) -> str | None:
        """Make one small call outside the budgets, and say what is wrong and how to mend it."""
        endpoint = self._endpoint
        schema = object_schema(ok={"type": "boolean"})
        request = Request("This is a test.", 'Reply with the JSON {"ok": true}.', 30, schema)
        try:
            await self._connection()
            async with asyncio.timeout(self.deadline):
                read_object((await self._send(request, endpoint.model, Bill("", 0))).text())
            return None
        except TimeoutError:
            code = "timeout"
        except (Failure, Rejected) as problem:
            code = problem.code
        advice = _ADVICE.get(code, "gave no usable answer ({code}): try again, and check {model_setting}")
        return f"The model provider ({self.provider}) {advice}.".format(
            code=code,
            model=endpoint.model,
            deadline=self.deadline,
            key=endpoint.setting("API_KEY"),
            model_setting=endpoint.setting("MODEL"),
            url=endpoint.setting("BASE_URL"),
        )

    async def close(self) -> None:
        await self.budgets.flush()
        if self._connecting:
            with suppress(Failure):
                await (await self._connection()).close()
            self._connecting = None

    async def complete(self, request: Request, bill: Bill, until: float) -> Completion:
        """One completion by the loop's time `until`. Raises `Failure` or `TimeoutError`."""
        name = request.model or self._endpoint.model
        breaker, loop = self._breakers[name], asyncio.get_running_loop()
        began, sent = loop.time(), None
        if request.tokens > MOST_PROMPT_TOKENS:
            raise Failure("prompt-too-long")
        try:
            async with asyncio.timeout_at(until):
                if breaker.resting:
                    raise Failure("paused")
                if spent := await self.budgets.hold(bill, request.tokens + request.most_tokens):
                    self._alert(bill, spent)
                    raise Failure(spent)
                await self._connection()
                async with self._gate.place(bill.server):
                    if not breaker.admit():
                        raise Failure("paused")
                    sent = loop.time()
                    completion = await self._send_twice(request, name, bill, until)
            breaker.succeeded()
            return completion
        except TimeoutError:
            # A call that spent most of its time in the queue says nothing about the provider.
            if sent is not None and sent - began < until - sent:
                breaker.failed(Failure("timeout"))
            raise
        except Failure as failure:
            if sent is not None or failure.code == "no-client":
                breaker.failed(failure)
            raise
        finally:
            if breaker.cause:
                self._alert(bill, breaker.cause)

    async def _send_twice(self, request: Request, name: str, bill: Bill, until: float) -> Completion:
        try:
            return await self._send(request, name, bill)
        except Failure as failure:
            left = until - asyncio.get_running_loop().time()
            if not failure.passing or failure.wait > left / 2:
                raise
            await asyncio.sleep(failure.wait or min(left * _RETRY_PAUSE_SHARE, 1))
        return await self._send(request, name, bill)

    async def _send(self, request: Request, name: str, bill: Bill) -> Completion:
        connection = await self._connection()
        dialect = self._dialects.get(name, self._endpoint.provider.dialect)
        while True:
            bill.calls += 1
            # Charged beforehand, since a call that is cut off at its deadline may still be billed.
            bill.tokens += request.tokens
            try:
                completion = await connection.complete(name, dialect.parameters(request))
            except Failure as failure:
                bill.tokens -= request.tokens
                if (plainer := dialect.without(failure.complaint)) is None:
                    raise
                dialect = plainer
            else:
                self._dialects[name] = dialect
                reported = completion.tokens
                bill.tokens += reported - request.tokens if reported else estimate_tokens(completion.content)
                return completion

    async def _connection(self) -> "Connection":
        if self._connecting is None:
            self._connecting = asyncio.create_task(asyncio.to_thread(_connect, self._endpoint))
        return await asyncio.shield(self._connecting)

    def _alert(self, bill: Bill, code: str) -> None:
        """Tell a server of each cause once a day, so that a provider that comes and goes is no nuisance."""
        day = today()
        told = self._told.get(day, set())
        self._told = {day: told}
        news = (bill.game if code == "game-budget" else bill.server, code)
        if news not in told:
            told.add(news)
            # Whoever takes the alerts logs them too: in a live game, the moment of a call can tell a role.
            (self._on_alert or log_alert)(bill.server, bill.game, code)


class Model:
    """One game's handle. A call returns None, within `seconds`, when the seat has to play by rules.

    `accept` turns a reply into the caller's value, or raises `Rejected`.
    """

    def __init__(self, models: Models, game: str, server: int) -> None:
        self._models, self._game, self._server = models, game, server
        self.calls = 0
        self.tokens = 0
        self.outcomes: Counter[str] = Counter()
        """How each question ended: "accepted", or why not."""
        self.errors: set[str] = set()
        """The types of exception behind the outcome "error"."""

    @property
    def fallbacks(self) -> int:
        return self.outcomes.total() - self.outcomes["accepted"]

    async def text(
        self, request: Request, accept: Callable[[str], T], seconds: float, *, retry: bool = False
    ) -> T | None:
        """With `retry`, a rejected reply is asked for once more, with the reason."""
        if seconds <= 0:
            return None
        until = asyncio.get_running_loop().time() + min(seconds, self._models.deadline)
        bill, outcome = Bill(self._game, self._server), None
        try:
            for _ in range(1 + retry):
                try:
                    value = accept((await self._models.complete(request, bill, until)).text())
                except Rejected as rejected:
                    outcome, request = rejected.code, request.again(rejected)
                else:
                    outcome = "accepted"
                    return value
        except TimeoutError:
            outcome = "timeout"
        except Failure as failure:
            outcome = failure.code
        except Exception as error:
            # Only the type: the message could quote a reply that tells a role.
            self.errors.add(type(error).__name__)
            outcome = "error"
        finally:
            self._settle(bill, outcome)
        return None

    async def structured(
        self, request: Request, accept: Callable[[dict[str, Any]], T], seconds: float, *, retry: bool = True
    ) -> T | None:
        """For a request with a schema. Some servers ignore it, so `accept` has to check every field."""
        return await self.text(request, lambda text: accept(read_object(text)), seconds, retry=retry)

    def _settle(self, bill: Bill, outcome: str | None) -> None:
        """A question that its caller cancelled has no outcome, but is paid for."""
        self.calls += bill.calls
        self.tokens += bill.tokens
        if outcome:
            self.outcomes[outcome] += 1
        self._models.budgets.settle(bill, fell_back=outcome not in ("accepted", None))
