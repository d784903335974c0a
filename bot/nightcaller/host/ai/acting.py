"""What an AI seat does in real time: it listens, thinks, takes the time to type, and submits the result.

How long a seat takes must not tell its role. In a secret stage nobody waits for it (see `deadlines`). In
the open, it takes the time to type what it says, and a model that knows its secret always takes all the
time that it is given (see `AiPlayer.least_share`).
"""

import logging
from collections.abc import Callable
from functools import partial

from nightcaller.agents import records
from nightcaller.agents.brain import Decision
from nightcaller.agents.game_ai import FREE, Line, Player, Speech, answered
from nightcaller.agents.records import Heard, Spoke
from nightcaller.engine import DONE, Answer, Form, Prompt, Refusal, Stage, powers_of
from nightcaller.engine.events import all_of
from nightcaller.host.ai.model_hearing import ModelHearing
from nightcaller.host.ai.players import Players
from nightcaller.host.ai.powers import use_power
from nightcaller.host.ai.table_access import TableAccess, live_state, open_stage
from nightcaller.host.ai.talk_pace import TalkPace, type_out
from nightcaller.host.services import steady_time
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.updates import chat
from nightcaller.llm.secrecy import secretly
from nightcaller.store.database import StoreError

log = logging.getLogger(__name__)


class Acting:
    def __init__(self, table: TableAccess) -> None:
        self.table = table
        self._services = table.services
        self._rules = table.services.kits[table.session.game].rules
        self._players = Players(table)
        self._hearing = ModelHearing(table, self._players)
        self._pace = TalkPace(table)

    @property
    def stage(self) -> Stage:
        return open_stage(self.table)

    def is_ai(self, seat: int) -> bool:
        return self.table.session.chair(seat).brain is not None

    def pending(self) -> list[Prompt]:
        """The prompts that AI seats have yet to answer."""
        stage = self.stage
        unanswered = [prompt for prompt in stage.prompts.values() if prompt.seat not in stage.answers]
        return [prompt for prompt in unanswered if self.is_ai(prompt.seat)]

    def player(self, seat: int) -> Player:
        """Ask again after a wait. One that is held on to keeps all that `WorkingMemory` meant to free."""
        return self._players.at(seat)

    def thinking_time(self) -> float:
        return self._players.thinking_time()

    def note_unread(self, line: Line | None) -> None:
        if line:
            self._hearing.note_unread(line)

    async def listen(self, *, urgent: bool) -> None:
        await self._hearing.listen(urgent=urgent)

    async def give_floor(self, seat: int, occasion: str, haste: float = 1) -> None:
        """Let a seat use a power if it wants to, and speak."""
        await self._pace.leave_room()
        began = steady_time()
        powers = powers_of(self._rules, live_state(self.table), seat)
        await self.listen(urgent=False)
        await self._services.turn_to_think()
        decision = await answered(self.player(seat).use_power(powers)) if powers else None
        if decision:
            await self.submit(seat, lambda draft: use_power(draft, seat, decision))
        read = len(self.table.log)
        speech = await self.player(seat).speak(occasion, self.thinking_time())
        if speech is None:
            return
        await type_out(self.table, speech.text, began, haste)
        if self.table.session.answer_due:
            await self._pace.leave_room()
        if self._is_overtaken(seat, since=read):
            await self._services.turn_to_think()
            # By rules alone, or every line that a person types would cost a model's call.
            speech = await self.player(seat).speak(occasion, 0)
        if speech:
            await self.submit(seat, partial(chat.speak, seat=seat, speech=speech, occasion=occasion))
        if speech and speech.power:
            await self.submit(seat, partial(use_power, seat=seat, decision=speech.power))

    def _is_overtaken(self, seat: int, since: int) -> bool:
        """Whether something was stated at the table, or the seat gave an answer, while it was typing."""
        news = self.table.log[since:]
        answered = any(line.seat == seat and line.room == records.TABLE for line in all_of(news, Spoke))
        return answered or bool(all_of(news, Heard))

    async def answer_for(self, seats: tuple[int, ...]) -> None:
        """Answer for a seat, or for partners one after another, until none of them is asked any more."""
        while True:
            prompts = [prompt for prompt in self.pending() if prompt.seat in seats]
            if not prompts:
                return
            prompt = prompts[0]
            if prompt.choices == (DONE,):
                await self.give_floor(prompt.seat, prompt.info.get("occasion", "discussion"))
                await self.answer(prompt, Decision(DONE))
            else:
                await self._decide(prompt, seats)

    async def _decide(self, prompt: Prompt, team: tuple[int, ...]) -> None:
        began = steady_time()
        await self.listen(urgent=True)
        await self._services.turn_to_think()
        aside = await self._word_with_team(prompt.seat, team) if len(team) > 1 else None
        if aside and aside.in_own_words:
            # Before the pick, so that the seat has its own words in view as it picks.
            await self.submit(prompt.seat, partial(chat.confide, seat=prompt.seat, speech=aside))
            aside = None
        decision = await self.player(prompt.seat).decide(prompt, self.thinking_time())
        if self.stage.form is Form.TURN:
            await type_out(self.table, decision.text or "", began)
        await self.answer(prompt, decision, aside)

    async def _word_with_team(self, seat: int, team: tuple[int, ...]) -> Speech | None:
        # Only a human or a `free` seat reads the words, and by day a model's call would hold up the talk.
        has_reader = any(self.table.session.chair(other).brain in (None, FREE) for other in team)
        read = has_reader and self.stage.form is Form.SECRET
        with secretly():
            return await self.player(seat).speak("team", self.thinking_time() / 2 if read else 0)

    async def answer(self, prompt: Prompt, decision: Decision, aside: Speech | None = None) -> None:
        await self.submit(prompt.seat, lambda draft: _answer(draft, prompt, decision, aside))

    async def answer_if_late(self) -> None:
        """When its stage is due an AI seat decides at once, by rules, so it never gets the idle default."""
        try:
            # One at a time, since partners hear each other, and a split asks them again.
            while prompt := self._next_late():
                decision = await self.player(prompt.seat).decide(prompt, 0)
                if not await self.table.attempt(partial(_answer, prompt=prompt, decision=decision)):
                    return
        except Exception:
            log.exception("the AI seats of game %s could not answer", self.table.session.id)

    def _next_late(self) -> Prompt | None:
        if not self.table.running:
            return None
        due = deadlines.next_due(self.table.session, self.table.state, self._services.durations)
        if due is None or due > self._services.now():
            return None
        return next((prompt for prompt in self.pending() if prompt.choices != (DONE,)), None)

    async def submit(self, seat: int, change: Callable[[Draft], object]) -> None:
        """Act for a seat, unless the stage has ended or its human has come back meanwhile."""
        step = self.stage.id

        def if_still_wanted(draft: Draft) -> None:
            live = draft.session.status is Status.LIVE
            if live and draft.stage.id == step and draft.session.chair(seat).brain:
                change(draft)

        while True:
            await self.table.until(lambda: self.table.running)
            try:
                return await self.table.submit(if_still_wanted)
            except StoreError:
                # A failed database freezes the table until it works again.
                if self.table.running:
                    raise


def _answer(draft: Draft, prompt: Prompt, decision: Decision, aside: Speech | None = None) -> None:
    stage = draft.game.stage
    if stage is None or prompt.seat in stage.answers or stage.prompts.get(prompt.seat) != prompt:
        return
    if aside:
        chat.confide(draft, prompt.seat, aside)
    if decision.choice != DONE:
        draft.record([records.reasoned(draft.game.round, prompt.seat, prompt.kind, decision)])
    try:
        draft.act(Answer(prompt.step, prompt.seat, decision.choice, decision.text))
    except Refusal:
        draft.act(Answer(prompt.step, prompt.seat, prompt.default))
