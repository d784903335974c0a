"""A `free` seat. Every call knows its secret, and only the model's own discretion keeps that from the table.

Code still checks that a choice is legal and that a line is one plain chat line. Where there is no usable
reply in time, the stand-in answers.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from nightcaller.agents.brain import Decision, Reason, Seating
from nightcaller.agents.free import replies
from nightcaller.agents.free.briefing import Briefing, Moderator
from nightcaller.agents.game_ai import Player, Speech
from nightcaller.agents.names import mentioned
from nightcaller.agents.prompting import lines_in
from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.debts import is_excused
from nightcaller.agents.wording import checked_line
from nightcaller.engine import WRITE, Prompt, all_of
from nightcaller.engine.facts import StageOpened
from nightcaller.folding import fold
from nightcaller.llm import Model, Rejected, object_schema, one_of
from nightcaller.llm.secrecy import secretly
from nightcaller_data import read_yaml

T = TypeVar("T")

_TEXT = {"type": "string"}
_PERCENT = one_of(range(0, 101, 10))
_NO_ACTION = "none"
_THOUGHT_TOKENS = 160
_LINE_TOKENS = 200
_TOKENS_A_SEAT = 8
_FIRST_BID, _BID_WHEN_NAMED = 0.5, 0.6
_TURNS_IN_A_DISCUSSION = 2
_BY_THE_MODEL = (Reason("free_choice"),)


class FreePlayer:
    def __init__(
        self, seating: Seating, model: Model, moderator: Moderator, stand_in: Callable[[], Player]
    ) -> None:
        self._seating, self._model, self._moderator = seating, model, moderator
        self._stand_in = cache(stand_in)
        self._briefing = Briefing(seating, moderator)
        self._texts = self._briefing.texts
        self._prompt_kinds = read_yaml("prompts/free.yaml")
        self._powers: tuple[str, ...] = ()
        self._turns: Counter[int] = Counter()
        """By stage, how often the seat has had the floor."""
        self._read = 0
        """How much of its view it had seen when it last had the floor."""
        self._unsaid: tuple[int, Speech] | None = None
        self.least_share: Callable[[], float] = lambda: 0
        """As `AiPlayer.least_share`."""

    def bid(self) -> float:
        """It speaks once, and again if it has been named since. No secret and no call goes into that."""
        turns = self._turns[self._stage()]
        if turns == 0:
            return _FIRST_BID
        if turns < _TURNS_IN_A_DISCUSSION and self._was_named():
            return _BID_WHEN_NAMED
        return 0

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        """They are offered with the speech that follows. A call of their own would show who has any."""
        self._powers = choices
        return None

    async def decide(self, prompt: Prompt, seconds: float) -> Decision:
        if len(prompt.choices) == 1:
            return Decision(prompt.choices[0])
        if prompt.kind in self._prompt_kinds["idle"]:
            return Decision(prompt.default)
        asking = self._write if WRITE in prompt.choices else self._choose
        return await asking(prompt, seconds) or await self._stand_in().decide(prompt, 0)

    async def speak(self, occasion: str, seconds: float) -> Speech | None:
        powers = () if occasion == TEAM else self._powers
        self._powers = ()
        if occasion != TEAM:
            if seconds <= 0 and (unsaid := self._still_unsaid()):
                return unsaid
            self._turns[self._stage()] += 1
            self._read = len(self._seating.view.events)
        occasions = self._texts["occasions"]
        task = [occasions.get(occasion, occasions["discussion"]), self._texts["speak"]]
        fields: dict[str, Any] = {"message": _TEXT}
        if powers:
            task.append(self._texts["powers"].format(choices=self._listed("power", powers), none=_NO_ACTION))
            fields["action"] = one_of([_NO_ACTION, *powers])

        def accept(reply: dict[str, Any]) -> Speech:
            power = _power(reply, powers)
            if not power and not replies.field(reply, "message").strip():
                return Speech("")
            return Speech(self._line(reply, "message"), in_own_words=True, power=power)

        speech = await self._ask(task, fields, _LINE_TOKENS, accept, seconds)
        if speech is None:
            return await self._stand_in().speak(occasion, 0)
        self._unsaid = (self._stage(), speech) if occasion != TEAM else None
        return speech if speech.text else None

    async def answer(self, utterance: Utterance, seconds: float) -> Speech:
        text = None
        if utterance.text and not is_excused(utterance):
            line = self._briefing.line(utterance.seat, utterance.room, utterance.text)
            task = [self._texts["answer"][utterance.room].format(line=line), self._texts["reply"]]
            text = await self._ask(
                task, {"message": _TEXT}, _LINE_TOKENS, lambda reply: self._line(reply, "message"), seconds
            )
        return Speech(text, in_own_words=True) if text else await self._stand_in().answer(utterance, 0)

    async def _choose(self, prompt: Prompt, seconds: float) -> Decision | None:
        choices = self._listed(prompt.kind, prompt.choices)
        task = [self._moderator.question(prompt), self._texts["choose"].format(choices=choices)]
        fields: dict[str, Any] = {"choice": one_of(prompt.choices)}
        seats = self._briefing.living() if prompt.kind in self._prompt_kinds["with_beliefs"] else []
        if seats:
            task.append(self._texts["suspicion"])
            fields["suspicion"] = object_schema(**{str(seat): _PERCENT for seat in seats})

        def accept(reply: dict[str, Any]) -> Decision:
            choice = replies.chosen(reply.get("choice"), prompt.choices)
            return Decision(choice, None, _BY_THE_MODEL, replies.beliefs(reply, seats))

        return await self._ask(task, fields, 40 + _TOKENS_A_SEAT * len(seats), accept, seconds)

    async def _write(self, prompt: Prompt, seconds: float) -> Decision | None:
        longest = prompt.info["longest"]
        events = self._seating.view.events
        earlier = {_letters(event.text) for event in events if event.kind == prompt.kind and event.text}

        def accept(reply: dict[str, Any]) -> Decision:
            text = self._line(reply, "text")
            if len(text) > longest:
                raise Rejected("too-long", "it was too long")
            if _letters(text) in earlier:
                raise Rejected("repeated", "that has been said already")
            return Decision(WRITE, text, _BY_THE_MODEL)

        task = [self._moderator.question(prompt), self._texts["write"].format(longest=longest)]
        return await self._ask(task, {"text": _TEXT}, _LINE_TOKENS // 2, accept, seconds)

    async def _ask(
        self,
        task: list[str],
        fields: dict[str, Any],
        most_tokens: int,
        accept: Callable[[dict[str, Any]], T],
        seconds: float,
    ) -> T | None:
        if seconds <= 0:
            return None
        now = asyncio.get_running_loop().time
        began = now()
        # The thought comes first, so that the answer can rest on it. Nobody at the table sees it.
        schema = object_schema(thought=_TEXT, **fields)
        request = self._briefing.request("\n".join(task), _THOUGHT_TOKENS + most_tokens, schema)
        with secretly():
            answer = await self._model.structured(request, accept, seconds)
        left = began + seconds * self.least_share() - now()
        if left > 0:
            await asyncio.sleep(left)
        return answer

    def _line(self, reply: dict[str, Any], name: str) -> str:
        seating = self._seating
        text = checked_line(replies.field(reply, name), seating.seat, seating.company, _LINE_TOKENS)
        if self._moderator.gives_away(text):
            raise Rejected("holds-word", "it held your own word")
        return text

    def _listed(self, prompt_kind: str, choices: tuple[str, ...]) -> str:
        return "\n".join(f'"{choice}": {self._moderator.choice(prompt_kind, choice)}' for choice in choices)

    def _stage(self) -> int:
        return max((stage.id for stage in all_of(self._seating.view.events, StageOpened)), default=0)

    def _was_named(self) -> bool:
        """Since it last spoke, an answer included."""
        seat, names = self._seating.seat, self._seating.company.names
        for event in reversed(self._seating.view.events[self._read :]):
            if event.kind != "said" or event.data["room"] != TABLE:
                continue
            if event.data["seat"] == seat:
                return False
            if seat in mentioned(event.text or "", names):
                return True
        return False

    def _still_unsaid(self) -> Speech | None:
        """A seat that is overtaken while it types is asked again, with no time for a call."""
        if self._unsaid is None:
            return None
        stage, speech = self._unsaid
        is_said = any(line.text == speech.text for line in lines_in(self._seating.view, TABLE))
        return speech if speech.text and stage == self._stage() and not is_said else None


def _letters(text: str) -> str:
    return "".join(character for character in fold(text) if character.isalnum())


def _power(reply: dict[str, Any], powers: tuple[str, ...]) -> Decision | None:
    if not (powers and reply.get("action")):
        return None
    action = replies.chosen(reply["action"], [_NO_ACTION, *powers])
    return None if action == _NO_ACTION else Decision(action, reasons=_BY_THE_MODEL)
