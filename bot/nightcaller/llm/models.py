"""The provider that all games share, and one game's handle on it."""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from nightcaller.errors import UserError
from nightcaller.llm.breaker import Breaker, Failure
from nightcaller.llm.checkup import LOADING_SECONDS, diagnose, try_model
from nightcaller.llm.gate import FairGate
from nightcaller.llm.ledger import Bill, Budgets, Ledger, MemoryLedger, today
from nightcaller.llm.replies import Completion, read_object
from nightcaller.llm.requests import Exchange, Rejected, Request
from nightcaller.llm.secrecy import IN_SECRET
from nightcaller.llm.sender import Sender
from nightcaller.llm.settings import Endpoint, LlmSettings

T = TypeVar("T")
Alert = Callable[[int, str, str], None]
"""Called with the server, the game and one of game-budget, server-budget, bot-budget, quota, key, down."""
ALL_DMS = -1
"""Games in DMs share one server's budget and one place in the queue, however many people play them."""

log = logging.getLogger(__name__)

_RETRY_PAUSE_SHARE = 0.04
_STAYS_LOADED_SECONDS = 60
"""How long after an answer a model is taken to be in memory. Ollama keeps it for five minutes by default."""


def log_alert(server: int, game: str, code: str) -> None:
    where = "in DMs" if server < 0 else f"on server {server}"
    log.warning("AI seats %s go on without the model: %s", where, code)


def open_models(
    settings: LlmSettings | None = None, ledger: Ledger | None = None, on_alert: Alert | None = None
) -> "Models | None":
    """The configured provider, or None. Nothing is sent yet. Raises `UserError` for bad settings."""
    if settings is None:
        settings = LlmSettings.read()
        for unused in settings.unused():
            log.warning("%s", unused)
    endpoint = settings.endpoint()
    return Models(settings, endpoint, ledger or MemoryLedger(), on_alert) if endpoint else None


class Models:
    def __init__(self, settings: LlmSettings, endpoint: Endpoint, ledger: Ledger, on_alert: Alert | None):
        self.provider = endpoint.provider.title
        self.deadline = settings.llm_deadline
        self.clock: Callable[[], float] = time.monotonic
        """Times the pauses after failures."""
        self.budgets = Budgets(settings, ledger)
        self.settings = settings
        self.endpoint = endpoint
        self.servers = settings.servers()
        self.dm_users = settings.dm_users()
        self.concurrency = settings.llm_concurrency
        if endpoint.is_ollama and "llm_concurrency" not in settings.model_fields_set:
            # Ollama serves one call at a time. Calls that queued there would look like its failures.
            self.concurrency = 1
        self._gate = FairGate(self.concurrency)
        self._on_alert = on_alert
        self._told: dict[str, set[tuple[object, str]]] = {}
        self._sender = Sender(endpoint)
        # By model name: one persona's misspelt model must not silence the others.
        self._breakers: dict[str, Breaker] = defaultdict(lambda: Breaker(lambda: self.clock()))
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._loaded_until: dict[str, float] = {}

    def for_game(self, game_id: str, server: int) -> "Model":
        is_allowed_dm = server < 0 and self.allows(server)
        return Model(self, game_id, ALL_DMS if is_allowed_dm else server)

    def allows(self, server: int) -> bool:
        """Server 0 is the operator's own terminal, or a simulation. A user's DM has their id, negated."""
        if server < 0:
            return server == ALL_DMS or self.dm_users is None or -server in self.dm_users
        return self.servers is None or server == 0 or server in self.servers

    async def check(self) -> str | None:
        """Make a small call outside the budgets, and say what is wrong and how to mend it."""
        return await diagnose(self._sender, self.endpoint, self.deadline)

    def warm_up(self, name: str | None = None) -> None:
        """Have a local server load the model, in the background.

        Ollama abandons a load when its caller hangs up, so calls with a deadline might never get it done.
        """
        name = name or self.endpoint.model
        if not self.endpoint.loads_on_demand or name in self._loading:
            return
        if name not in self._loaded_until or self.clock() > self._loaded_until[name]:
            self._loading[name] = asyncio.create_task(self._load(name))

    async def _load(self, name: str) -> None:
        try:
            if await try_model(self._sender, name, LOADING_SECONDS) is None:
                self._breakers[name].succeeded()
            # After a failure too, so that the next questions go to the server and find out what is wrong.
            self._loaded_until[name] = self.clock() + _STAYS_LOADED_SECONDS
        finally:
            del self._loading[name]

    async def close(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        self._loading.clear()
        await self.budgets.flush()
        await self._sender.close()

    async def complete(self, request: Request, bill: Bill, until: float) -> Completion:
        """One completion by the loop's time `until`. Raises `Failure` or `TimeoutError`."""
        name = request.model or self.endpoint.model
        breaker = self._breakers[f"{name} in secret" if IN_SECRET.get() else name]
        loop = asyncio.get_running_loop()
        began, sent = loop.time(), None
        if not self.allows(bill.server):
            raise Failure("server-not-listed")
        if request.tokens > request.limit:
            raise Failure("prompt-too-long")
        try:
            async with asyncio.timeout_at(until):
                if breaker.resting:
                    raise Failure("paused")
                most_tokens = request.tokens + self._sender.dialect(name).most_tokens(request)
                if spent := await self.budgets.hold(bill, most_tokens):
                    self._alert(bill, spent)
                    raise Failure(spent)
                await self._sender.connection()
                if name in self._loading:
                    await asyncio.wait([self._loading[name]])
                async with self._gate.place(bill.server):
                    if not breaker.admit():
                        raise Failure("paused")
                    sent = loop.time()
                    completion = await self._send_twice(request, name, bill, until)
            breaker.succeeded()
            self._loaded_until[name] = self.clock() + _STAYS_LOADED_SECONDS
            return completion
        except TimeoutError:
            # A call that spent most of its time in the queue says nothing about the provider.
            if sent is not None and sent - began < until - sent:
                breaker.failed(Failure("timeout"))
                # An idle model is unloaded, as in a long lobby or a paused game.
                self.warm_up(name)
            raise
        except Failure as failure:
            if sent is not None or failure.code == "no-client":
                breaker.failed(failure)
            raise
        finally:
            if breaker.cause and not IN_SECRET.get():
                self._alert(bill, breaker.cause)

    async def _send_twice(self, request: Request, name: str, bill: Bill, until: float) -> Completion:
        try:
            return await self._sender.send(request, name, bill, self.budgets.hold)
        except Failure as failure:
            left = until - asyncio.get_running_loop().time()
            if not failure.passing or failure.wait > left / 2:
                raise
            await asyncio.sleep(failure.wait or min(left * _RETRY_PAUSE_SHARE, 1))
        return await self._sender.send(request, name, bill, self.budgets.hold)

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


class Providers:
    """Several providers at once. Each has its own connection and failures, and all share the budgets."""

    def __init__(self, settings: LlmSettings) -> None:
        self._settings = settings
        self._budgets = Budgets(settings, MemoryLedger())
        self._opened: dict[str, Models] = {}

    def named(self, provider: str | None) -> Models:
        """With None, the one that the settings choose. Raises `UserError` if it is not set up."""
        endpoint = self._settings.endpoint_of(provider) if provider else self._settings.endpoint()
        if endpoint is None:
            raise UserError("It needs a model: name a provider, or set LLM_PROVIDER or a provider's API key.")
        if endpoint.name not in self._opened:
            # Whoever runs the games learns of trouble from the outcomes.
            models = Models(self._settings, endpoint, MemoryLedger(), lambda *alert: None)
            models.budgets = self._budgets
            self._opened[endpoint.name] = models
        return self._opened[endpoint.name]

    async def close(self) -> None:
        for models in self._opened.values():
            await models.close()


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
        self.on_exchange: Callable[[Exchange], None] = lambda exchange: None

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
                value, outcome, rejected = await self._try(request, accept, bill, until)
                if rejected is None:
                    return value
                request = request.again(rejected)
        finally:
            self._settle(bill, outcome)
        return None

    async def _try(
        self, request: Request, accept: Callable[[str], T], bill: Bill, until: float
    ) -> tuple[T | None, str, Rejected | None]:
        began, spent = time.monotonic(), bill.tokens
        value, reply, rejected = None, None, None
        try:
            completion = await self._models.complete(request, bill, until)
            reply = completion.content
            value, outcome = accept(completion.text()), "accepted"
        except Rejected as error:
            outcome, rejected = error.code, error
        except TimeoutError:
            outcome = "timeout"
        except Failure as failure:
            outcome = failure.code
        except Exception as error:
            # Only the type: the message could quote a reply that tells a role.
            self.errors.add(type(error).__name__)
            outcome = "error"
        name = request.model or self._models.endpoint.model
        self.on_exchange(
            Exchange(request, name, reply, outcome, bill.tokens - spent, time.monotonic() - began)
        )
        return value, outcome, rejected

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
