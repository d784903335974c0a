"""The seat of a brain that is named as `module:Class`. Whatever it does, the game gets a legal answer."""

import math
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any

from nightcaller.agents.brain import Decision, Plan, Seating
from nightcaller.agents.faults import Fault, OnFault, illegal
from nightcaller.agents.game_ai import LONGEST_LINE, Player, Speech, answered
from nightcaller.agents.guest import ABSENT, TIME_LIMIT, Guest
from nightcaller.agents.player import AiPlayer, SafeBrain, is_legal
from nightcaller.agents.records import DEAD
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.debts import is_excused
from nightcaller.engine import Prompt

USUAL_BID = 0.5
_FAULTY = object()


class GuestPlayer:
    def __init__(
        self,
        name: str,
        make: Callable[[Seating], object],
        seating: Seating,
        *,
        mouth: AiPlayer,
        stand_in: Callable[[], Player],
        gives_away: Callable[[str], bool],
        on_fault: OnFault,
    ) -> None:
        """`mouth` is a seat without opinions: it words the brain's plans, and gives the written answers."""
        self._name, self._guest = name, Guest(name, make, seating)
        self._mouth, self._stand_in = mouth, cache(stand_in)
        self._gives_away, self._on_fault = gives_away, on_fault
        self.time_limit: Callable[[], float] = lambda: TIME_LIMIT
        """The seconds that one call may take now."""

    async def decide(self, prompt: Prompt, seconds: float) -> Decision:
        wanted = f"The {prompt.kind} prompt takes a Decision with one of {', '.join(prompt.choices)}."
        decision = await self._ask("decide", prompt, lambda own: is_legal(own, prompt.choices), wanted)
        return decision if isinstance(decision, Decision) else await self._stand_in().decide(prompt, 0)

    async def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        wanted = f"use_power returns None, or a Decision with one of {', '.join(choices)}."
        decision = await self._ask(
            "use_power", choices, lambda own: own is None or is_legal(own, choices), wanted
        )
        if decision is _FAULTY:
            return await answered(self._stand_in().use_power(choices))
        return decision if isinstance(decision, Decision) else None

    async def bid(self) -> float:
        bid = await self._ask("bid", ABSENT, math.isfinite, "bid returns a number from 0 to 1.")
        if bid is _FAULTY:
            return await answered(self._stand_in().bid())
        return USUAL_BID if bid is ABSENT else min(max(float(bid), 0.0), 1.0)

    async def speak(self, occasion: str, seconds: float) -> Speech | None:
        def is_sayable(own: Any) -> bool:
            brain = self._mouth.brain
            if isinstance(own, Plan) and isinstance(brain, SafeBrain):
                return brain.is_sayable(own, occasion)
            return self._is_line(own)

        wanted = f"plan returns None, a Plan for the occasion {occasion}, or {_A_LINE}"
        plan = await self._ask("plan", occasion, is_sayable, wanted)
        if plan is _FAULTY:
            return await self._stand_in().speak(occasion, 0)
        if isinstance(plan, Plan):
            speech = await self._mouth.worded(plan, 0)
            return speech if speech.text else None
        return _own_words(plan)

    async def answer(self, utterance: Utterance, seconds: float) -> Speech:
        speech = None
        if utterance.room != DEAD and not is_excused(utterance):
            wanted = f"answer returns None, or {_A_LINE}"
            speech = _own_words(await self._ask("answer", utterance, self._is_line, wanted))
        return speech or await self._mouth.answer(utterance, 0)

    def _is_line(self, own: object) -> bool:
        if own is None:
            return True
        return isinstance(own, str) and len(own) <= LONGEST_LINE and not self._gives_away(_tidied(own))

    async def _ask(self, method: str, argument: object, accepts: Callable[[Any], bool], wanted: str) -> Any:
        """The brain's answer, `ABSENT` if it has no such method, or `_FAULTY`."""
        arguments = () if argument is ABSENT else (argument,)
        answer = await self._guest.ask(method, *arguments, seconds=self.time_limit())
        if isinstance(answer, Fault):
            self._on_fault(answer)
            return _FAULTY
        if (answer is ABSENT and method != "decide") or _passes(accepts, answer):
            return answer
        self._on_fault(illegal(self._name, answer, wanted))
        return _FAULTY


_A_LINE = f"a line of up to {LONGEST_LINE:,} characters that does not hold the seat's own word."


def _passes(check: Callable[[Any], bool], answer: object) -> bool:
    """An answer of the wrong type may make its check raise anything."""
    try:
        return check(answer)
    except Exception:
        return False


def _tidied(line: str) -> str:
    return "".join(c for c in " ".join(line.split()) if unicodedata.category(c) not in ("Cc", "Cs"))


def _own_words(line: object) -> Speech | None:
    text = _tidied(line) if isinstance(line, str) else ""
    return Speech(text, in_own_words=True) if text else None
