"""The `llm` brain: a model chooses among the legal answers, and `rules` stands in when it does not.

These calls know the seat's role, so nothing but a choice from a list is ever taken from their replies.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from nightcaller.agents.brain import Decision, Plan, Reason, Seating
from nightcaller.agents.free.replies import chosen
from nightcaller.agents.records import TEAM
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.baselines import KILLING
from nightcaller.agents.werewolf.model.briefing import briefed, is_night
from nightcaller.agents.werewolf.model.sayable import Sayable
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.pack_plans import PackPlans
from nightcaller.engine import PASS, Prompt, aimed, target_of, verb_of
from nightcaller.games.werewolf.facts import PackSplit
from nightcaller.games.werewolf.pack import ROUNDS
from nightcaller.games.werewolf.sides import Goal
from nightcaller.llm import Model, Request, object_schema, one_of
from nightcaller_data import read_yaml

_UNASKED_PLANS_A_DAY = 2


class ModelAdviser:
    def __init__(self, seating: Seating, model: Model) -> None:
        self._seating, self._model = seating, model
        self._book = Notebook(seating.view)
        self._pack_plans = PackPlans(self._book, seating.company)
        self._texts = read_yaml("prompts/werewolf-deciding.yaml")
        self._plans: Counter[int] = Counter()
        self._answered: tuple[int, int] | None = None
        """The night and attempt of its last pick as a wolf."""
        self._proposal: tuple[object, str] | None = None
        """The pick that it has just put to the pack, and how things stood then."""

    async def decide(self, prompt: Prompt, own: Decision, seconds: float) -> Decision:
        book, choice = self._book.update(), None
        if self._has_given_word():
            return own
        if prompt.kind == "attack":
            self._answered = self._attempt()
            if self._proposal and self._proposal[0] == (self._answered, book.own.named):
                choice = self._proposal[1]
        if choice not in prompt.choices:
            choice = await self._choose(prompt.kind, prompt.choices, own.beliefs, seconds, prompt.info)
        if choice is None:
            return own
        reasons = own.reasons if choice == own.choice else ()
        return Decision(choice, reasons=(Reason("model_choice"), *reasons), beliefs=own.beliefs)

    async def plan(self, own: Plan, seconds: float) -> Plan | None:
        book = self._book.update()
        if self._has_given_word():
            return own
        if own.occasion == TEAM:
            return await self._propose(own, seconds)
        unasked = own.occasion == "talk" and own.answering is None
        # The brain goes on bidding for as long as the model keeps back what it would have said.
        if unasked and self._plans[book.day] >= _UNASKED_PLANS_A_DAY:
            return None
        sayable = Sayable(book, own.occasion)
        reports = self._texts["reports"] if sayable.reports else ""
        task = self._texts["speak"].format(occasion=own.occasion.replace("_", " "), reports=reports)
        request = briefed(self._request(task, 120, sayable.schema), book, self._seating.company, {})
        statements = await self._model.structured(request, sayable.read, seconds)
        if statements is None:
            return own
        statements += sayable.carried_over(own.statements, statements)
        if unasked:
            self._plans[book.day] += 1
            said = {said.statement for said in book.said(seat=self._seating.seat, day=book.day)}
            statements = tuple(statement for statement in statements if statement not in said)
            if not statements:
                return None
        return own if statements == own.statements else replace(own, statements=statements, reasons=())

    def _has_given_word(self) -> bool:
        """A model could break what its seat has agreed with a human partner, so the rules play that out."""
        return self._pack_plans.binds(self._seating.seat)

    async def _choose(
        self,
        kind: str,
        legal: Sequence[str],
        odds: Mapping[int, float],
        seconds: float,
        info: Mapping[str, Any],
    ) -> str | None:
        choices = [
            choice for choice in legal if not self._is_slip(kind, choice) and not self._is_spared(choice)
        ]
        # A prompt without a question decides nothing, like the one that keeps a villager busy at night.
        if len(choices) < 2 or kind not in self._texts["questions"]:
            return None
        question = self._texts["questions"][kind].format(
            attempt=self._attempt()[1], attempts=ROUNDS, other=info.get("other")
        )
        task = f"{question} {self._texts['choose'].format(choices=', '.join(choices))}"
        request = self._request(task, 30, object_schema(choice=one_of(choices)))
        request = briefed(request, self._book, self._seating.company, odds)
        return await self._model.structured(
            request, lambda reply: chosen(reply.get("choice"), choices), seconds
        )

    async def _propose(self, own: Plan, seconds: float) -> Plan:
        """A wolf speaks before it picks, so the model picks now: the pack hears what will really be done."""
        book, seat = self._book, self._seating.seat
        standing = (self._attempt(), dict(book.own.named))
        if self._answered == self._attempt() and seat in book.own.named:
            pick = book.own.named[seat]
        elif is_night(book) and seat in book.living and book.day not in book.own.cancelled:
            choice = await self._choose("attack", (*aimed("attack", book.living), PASS), {}, seconds, {})
            if choice is None:
                return own
            self._proposal, pick = (standing, choice), target_of(choice)
        else:
            return own
        vote = Statement("vote", pick)
        answering = own.answering if vote in own.statements else None
        return Plan(TEAM, (vote,) if pick else (), answering=answering)

    def _attempt(self) -> tuple[int, int]:
        night, events = self._book.day, self._seating.view.events
        splits = [event for event in events if event.round == night and isinstance(event.fact, PackSplit)]
        return night, 1 + len(splits)

    def _request(self, task: str, most_tokens: int, schema: dict[str, Any]) -> Request:
        return Request(self._texts["rules"], task, most_tokens, schema, self._seating.persona.model)

    def _is_slip(self, kind: str, choice: str) -> bool:
        """Whether a choice is legal, but made only by a model that has lost track of its seat."""
        own, target = self._book.own, target_of(choice)
        if kind == "exile" and target == self._seating.seat:
            return lineup.own_role(self._book).goal is not Goal.BE_EXILED
        if target and target == own.lover:
            return verb_of(choice) in (*KILLING, "maul", "charm", "hunt", "shoot") or kind == "exile"
        return kind == "block" and target in (*own.partners, *own.allies)

    def _is_spared(self, choice: str) -> bool:
        merciful = self._book.day == 1 and self._book.options["mercy"] == "on"
        return merciful and verb_of(choice) in KILLING and target_of(choice) in self._seating.company.humans
