"""An AI seat in any game: a brain that decides, a voice for its plans, and perhaps a model to advise."""

import asyncio
import importlib
import json
import logging
import math
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Protocol, TypeVar

from nightcaller.agents import faults
from nightcaller.agents.brain import Brain, Decision, Plan, Seating
from nightcaller.agents.game_ai import Need, Speech
from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Reading, is_open_ended
from nightcaller.engine import WRITE, Prompt, View
from nightcaller.errors import UserError
from nightcaller.llm.secrecy import secretly

T = TypeVar("T")
BrainMaker = Callable[[Seating], Brain]
Voice = Callable[[Plan, float], Awaitable[str | Speech]]
"""Words a plan within so many seconds. A `Speech` also tells what the words cite and ask."""
Responder = Callable[[Utterance], Speech]
AnswerVoice = Callable[[Utterance, Speech, float], Awaitable[Speech]]
"""Given a line and its written answer, it finds a better one within so many seconds."""

log = logging.getLogger(__name__)


class Adviser(Protocol):
    """A model that may overrule the brain. It hands back the brain's own answer when it has no better."""

    async def decide(self, prompt: Prompt, own: Decision, seconds: float) -> Decision: ...

    async def plan(self, own: Plan, seconds: float) -> Plan | None: ...


def _now() -> float:
    return asyncio.get_running_loop().time()


def _need(line: Utterance, *, is_by_person: bool) -> Need:
    """It follows from the line alone, and not from the answer, which a seat's role may shape."""
    if not is_by_person:
        return Need.SPEECH
    if is_open_ended(line.reading) or not line.reading.sure:
        return Need.UNDERSTANDING
    return Need.ANSWER


class AiPlayer:
    """The `Player` of every game. Without a model its coroutines never wait."""

    def __init__(
        self,
        brain: Brain,
        voice: Voice,
        adviser: Adviser | None = None,
        responder: Responder | None = None,
        answer_voice: AnswerVoice | None = None,
    ) -> None:
        self.brain = brain
        self.voice = voice
        self._adviser = adviser
        self.responder = responder
        self._answer_voice = answer_voice
        self.follows_from_view = False
        """Whether a new player in its seat would play just the same, so that the host may let this one go."""
        self.may_call: Callable[[str, Need], bool] = lambda room, need: True
        """Asked before each line that a model would word, with the line's room."""
        self.is_person: Callable[[int], bool] = lambda seat: True
        self.least_share: Callable[[], float] = lambda: 0
        """The share of its time that the adviser takes, however soon it has answered.

        An adviser knows the seat's secret, which decides whether it is asked, how often, and at what
        length. So where people are watching, it takes all of its time. A voice knows no secret.
        """

    async def decide(self, prompt: Prompt, seconds: float) -> Decision:
        if not (self._adviser and seconds > 0):
            return self.brain.decide(prompt)
        began = _now()
        own = self.brain.decide(prompt)
        with secretly():
            decision = await self._adviser.decide(prompt, own, began + seconds - _now())
        await self._sit_out(began, seconds)
        return decision

    async def speak(self, occasion: str, seconds: float) -> Speech | None:
        if self._adviser and seconds > 0:
            began = _now()
            # The other half is kept for the wording.
            plan = await self._advised_plan(self._adviser, occasion, seconds / 2)
            seconds -= _now() - began
        else:
            plan = self.brain.plan(occasion)
        if plan is None:
            return None
        speech = await self.worded(plan, seconds)
        return speech if speech.text else None

    async def worded(self, plan: Plan, seconds: float) -> Speech:
        if seconds > 0 and not self.may_call(TEAM if plan.occasion == TEAM else TABLE, Need.SPEECH):
            seconds = 0
        words = await self.voice(plan, seconds)
        return Speech(words, plan.statements) if isinstance(words, str) else words

    async def answer(self, utterance: Utterance, seconds: float) -> Speech:
        if self.responder:
            written = self.responder(utterance)
            need = _need(utterance, is_by_person=self.is_person(utterance.seat))
            if self._answer_voice and seconds > 0 and self.may_call(utterance.room, need):
                return await self._answer_voice(utterance, written, seconds)
            return written
        speech = await self.worded(Plan("talk", answering=utterance.seat), seconds)
        return Speech(speech.text or "...", reading=Reading(to=(utterance.seat,), follows=utterance.ref))

    async def _advised_plan(self, adviser: Adviser, occasion: str, seconds: float) -> Plan | None:
        began = _now()
        plan = self.brain.plan(occasion)
        if plan:
            with secretly():
                plan = await adviser.plan(plan, began + seconds - _now())
        await self._sit_out(began, seconds)
        return plan

    async def _sit_out(self, began: float, seconds: float) -> None:
        left = began + seconds * self.least_share() - _now()
        if left > 0:
            await asyncio.sleep(left)

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        return self.brain.use_power(choices)

    def bid(self) -> float:
        return self.brain.bid()


class PublicView:
    """The part of a seat's view that the whole table shares. Call it to get that part as it is now."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._public = View(None)
        self._read = 0

    def __call__(self) -> View:
        self._public.extend(self._view.events[self._read :])
        self._read = len(self._view.events)
        return self._public


def is_legal(decision: Decision, choices: tuple[str, ...]) -> bool:
    """Reasons or beliefs that cannot be stored raise here, and not in the game's transaction."""
    if not isinstance(decision, Decision):
        return False
    json.dumps([(reason.code, reason.details) for reason in decision.reasons])
    list(map(int, decision.beliefs))
    list(map(float, decision.beliefs.values()))
    return decision.choice in choices and (decision.choice != WRITE or bool((decision.text or "").strip()))


class SafeBrain:
    """A brain that cannot break a game: where it raises or answers illegally, `spare` answers instead."""

    def __init__(
        self,
        seating: Seating,
        make: BrainMaker,
        spare: BrainMaker | None = None,
        is_known: Callable[[Statement], bool] = lambda statement: True,
    ) -> None:
        """`is_known` tells the statements that the game's voice can word."""
        self._is_known = is_known
        self._seating = seating
        self._make, self._make_spare = make, spare
        self._logged: set[str] = set()
        self.warn: Callable[[str], None] = log.warning
        self.on_fault: faults.OnFault = self._warn_once

    @cached_property
    def _own(self) -> Brain:
        return self._make(self._seating)

    @cached_property
    def _spare(self) -> Brain | None:
        return self._make_spare(self._seating) if self._make_spare else None

    def decide(self, prompt: Prompt) -> Decision:
        return self._ask(
            lambda brain: brain.decide(prompt),
            lambda decision: is_legal(decision, prompt.choices),
            Decision(prompt.default),
        )

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        return self._ask(
            lambda brain: brain.use_power(choices),
            lambda decision: decision is None or is_legal(decision, choices),
            None,
        )

    def bid(self) -> float:
        return min(max(self._ask(lambda brain: float(brain.bid()), math.isfinite, 0.0), 0.0), 1.0)

    def plan(self, occasion: str) -> Plan | None:
        return self._ask(
            lambda brain: brain.plan(occasion),
            lambda plan: plan is None or self.is_sayable(plan, occasion),
            None,
        )

    def _ask(self, question: Callable[[Brain], T], legal: Callable[[T], bool], default: T) -> T:
        name = getattr(self._make, "__name__", "of an AI seat")
        for spare in (False, True):
            try:
                if (brain := self._spare if spare else self._own) is None:
                    break
                if legal(answer := question(brain)):
                    return answer
                self.on_fault(faults.illegal(name, answer))
            except Exception as error:
                self.on_fault(faults.raised(name, error))
        return default

    def _warn_once(self, fault: faults.Fault) -> None:
        if fault.what not in self._logged:
            self._logged.add(fault.what)
            self.warn(fault.warning)

    def is_sayable(self, plan: Plan, occasion: str) -> bool:
        named = [
            plan.answering,
            *(statement.target for statement in plan.statements),
            *(reason.details.get("target") for reason in plan.reasons),
        ]
        return (
            plan.occasion == occasion
            and all(seat is None or seat in self._seating.company.names for seat in named)
            and all(map(self._is_known, plan.statements))
        )


def load_brain(name: str, known: tuple[str, ...]) -> BrainMaker:
    """The class that `module:Class` names. It runs that module's code, so only an operator may name it."""
    module_name, _, class_name = name.partition(":")
    if not (module_name and class_name):
        raise UserError(f"There is no brain {name!r}: choose {', '.join(known)} or module:Class.")
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        problem = " ".join(f"{type(error).__name__}: {error}".split())
        raise UserError(f"The brain {name} cannot be imported ({problem}). Is it on PYTHONPATH?") from None
    maker: BrainMaker | None = getattr(module, class_name, None)
    if not callable(maker):
        raise UserError(f"The module {module_name} has no class {class_name}.")
    if isinstance(maker, type) and not hasattr(maker, "decide"):
        raise UserError(f"{name} is not a brain: it lacks decide.")
    return maker
