"""How each seat of a simulated game answered: by itself or through a fallback, how fast, and at what cost."""

import logging
import sys
import time
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, TypeVar

from nightcaller.agents.faults import FAILED, ILLEGAL, LATE, Fault, OnFault
from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.errors import UserError
from nightcaller.llm import Exchange, Model

T = TypeVar("T")

log = logging.getLogger(__name__)

BUDGETS = ("game-budget", "server-budget", "bot-budget")
_WHY_HALTED = {
    "game-budget": "One game has spent LLM_GAME_BUDGET. Raise it",
    "server-budget": "The run has spent LLM_SERVER_BUDGET. Raise it",
    "bot-budget": "The run has spent LLM_BOT_BUDGET. Raise it",
    "quota": "The account for {model} is out of credit. Top it up",
    "key": "The provider of {model} refuses its key. Mend it",
    "paused": "Calls to {model} keep failing ({failure}). See that it is served, and answers in time",
}
TROUBLES = tuple(_WHY_HALTED)
"""The outcomes after which every further question would be left to a fallback."""


class Halted(UserError):
    """A game was given up, since fallbacks would have played it in a model's name."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


@dataclass(slots=True)
class Conduct:
    """A model brain's decisions and lines count only where the model was asked for them."""

    decisions: int = 0
    decision_fallbacks: int = 0
    lines: int = 0
    line_fallbacks: int = 0
    illegal: int = 0
    """Answers that could not be used. A model's first try counts, even if its second was good."""
    failed: int = 0
    """Exceptions, and a provider's errors."""
    late: int = 0
    calls: int = 0
    tokens: int = 0
    seconds: float = field(default=0.0, compare=False)

    @staticmethod
    def of_all(parts: Iterable["Conduct"]) -> "Conduct":
        total = Conduct()
        for part in parts:
            total.add(part)
        return total

    def add(self, other: "Conduct") -> None:
        for count in fields(self):
            setattr(self, count.name, getattr(self, count.name) + getattr(other, count.name))

    @property
    def fallbacks(self) -> int:
        return self.decision_fallbacks + self.line_fallbacks

    @property
    def fallback_rate(self) -> float:
        """The higher of the two shares, so that much good talk cannot hide that every vote failed."""
        return max(self.decision_fallbacks / (self.decisions or 1), self.line_fallbacks / (self.lines or 1))

    def to_data(self) -> dict[str, Any]:
        """Without the time, which differs from run to run."""
        counts = {name: count for name, count in asdict(self).items() if name != "seconds"}
        return {"fallback_rate": round(self.fallback_rate, 4), "fallbacks": self.fallbacks, **counts}


def fallback_warning(name: str, counts: Mapping[str, Any]) -> str:
    """`counts` are as `Conduct.to_data` gives them."""
    shares = []
    for kind in ("decision", "line"):
        if counts[f"{kind}_fallbacks"]:
            shares.append(f"{counts[f'{kind}_fallbacks']:,} of {counts[f'{kind}s']:,} {kind}s")
    return f"A fallback played in the name of {name}: {' and '.join(shares)}."


@dataclass(frozen=True, slots=True)
class Asked:
    """One of a model's tries, and where in the game it came."""

    seat: int
    round: int
    about: str
    """The kind of prompt, or the occasion to speak."""
    exchange: Exchange


class FaultPrinter:
    """For games without people: shows each different fault once, with its traceback."""

    def __init__(self) -> None:
        self._shown: set[tuple[str, ...]] = set()

    def __call__(self, fault: Fault) -> None:
        places = [line for line in fault.details.splitlines() if line.startswith('  File "')]
        which = (fault.brain, fault.what, *places[-1:]) if fault.kind == FAILED else (fault.brain, fault.what)
        if which not in self._shown:
            self._shown.add(which)
            log.warning("%s", fault.warning)
            print(fault.details.rstrip(), file=sys.stderr)


class Watch:
    """A simulated game asks one seat at a time. So whatever happens meanwhile is that seat's doing."""

    def __init__(self, brains: Mapping[int, str], show: OnFault, stop_on: Collection[str]) -> None:
        self.conduct = {seat: Conduct() for seat in brains}
        self.prompts: list[Asked] = []
        self.fallback: str | None = None
        """Why a fallback gave the latest answer, if one did."""
        self._brains, self._show, self._stop_on = brains, show, stop_on
        self._models: list[Model] = []
        self._faults: list[Fault] = []
        self._exchanges: list[Exchange] = []
        self._failure = "no answer"

    def follow(self, model: Model) -> Model:
        model.on_exchange = self._exchanges.append
        self._models.append(model)
        return model

    def on_fault(self, fault: Fault) -> None:
        self._faults.append(fault)
        self._show(fault)

    @property
    def questions(self) -> int:
        return sum(model.outcomes.total() for model in self._models)

    @property
    def unanswered(self) -> int:
        return sum(model.fallbacks for model in self._models)

    async def ask(
        self, seat: int, round: int, about: str, question: Callable[[], Awaitable[T]], *, decides: bool
    ) -> T:
        """Raises `Halted`."""
        conduct, unanswered, began = self.conduct[seat], self.unanswered, time.perf_counter()
        answer = await question()
        conduct.seconds += time.perf_counter() - began
        kinds = [fault.kind for fault in self._faults]
        for exchange in self._exchanges:
            self._note(Asked(seat, round, about, exchange))
            if exchange.outcome != "accepted":
                kinds.append(_kind_of(exchange))
        conduct.illegal += kinds.count(ILLEGAL)
        conduct.failed += kinds.count(FAILED)
        conduct.late += kinds.count(LATE)
        self.fallback = kinds[-1] if self._faults or self.unanswered > unanswered else None
        if self.fallback or self._is_own_answer(seat, answer):
            _count(conduct, decides=decides, fell_back=bool(self.fallback))
        self._faults.clear()
        self._exchanges.clear()
        return answer

    def refused(self, seat: int, fault: Fault) -> None:
        """The rules have refused the latest decision."""
        self.conduct[seat].illegal += 1
        if self.fallback is None:
            self.conduct[seat].decision_fallbacks += 1
        self.fallback = ILLEGAL
        self._show(fault)

    def _is_own_answer(self, seat: int, answer: object) -> bool:
        if self._models and self._brains[seat] in MODEL_BRAINS:
            return bool(self._exchanges)
        # Keeping silent is no line, and nor is a bid.
        return answer is not None and not isinstance(answer, int | float)

    def _note(self, asked: Asked) -> None:
        exchange = asked.exchange
        if exchange.outcome in self._stop_on:
            why = _WHY_HALTED[exchange.outcome].format(model=exchange.model, failure=self._failure)
            raise Halted(f"{why}, and run again.", exchange.outcome)
        if exchange.reply is None:
            self._failure = exchange.outcome
        self.prompts.append(asked)
        self.conduct[asked.seat].calls += 1
        self.conduct[asked.seat].tokens += exchange.tokens


def _kind_of(exchange: Exchange) -> str:
    if exchange.outcome == "timeout":
        return LATE
    return FAILED if exchange.reply is None else ILLEGAL


def _count(conduct: Conduct, *, decides: bool, fell_back: bool) -> None:
    if decides:
        conduct.decisions += 1
        conduct.decision_fallbacks += int(fell_back)
    else:
        conduct.lines += 1
        conduct.line_fallbacks += int(fell_back)
