"""A table's AI seats. They think outside the table's queue, and their work ends with its stage.

How long a seat takes must not tell its role. In a secret stage nobody waits for it (see `deadlines`). In
the open, it takes the time to type what it says, and a model that knows its secret always takes all the
time that it is given (see `AiPlayer.least_share`).
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

from nightcaller._renamed import formerly
from nightcaller.agents import records
from nightcaller.agents.brain import Company, Decision, Persona, Seating
from nightcaller.agents.discussion import confers_with
from nightcaller.agents.minds import MODEL_BRAINS, Line, Player, Speech
from nightcaller.agents.player import AiPlayer, SafeBrain
from nightcaller.engine import DONE, Answer, EarlyEnd, Form, Prompt, Refusal, Stage, UsePower, View, powers_of
from nightcaller.host.ai import discussion
from nightcaller.host.ai.table_access import TableAccess
from nightcaller.host.services import Tasks, steady_time
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.updates import chat
from nightcaller.llm import Model
from nightcaller.llm.secrecy import secretly
from nightcaller.store.database import StoreError

log = logging.getLogger(__name__)

_SHARE_OF_TIME_LEFT = 0.6
_ORDINARY_LINE = 80
_LINES_FOR_A_MODEL = 3
"""From one seat in one batch, so that a flood of chat cannot run up the bill."""
_SECONDS_BETWEEN_BATCHES = 30
_TEAM_REPLIES = 3


@formerly(follow_table="stir")
class AiSeats:
    def __init__(self, table: TableAccess) -> None:
        self.table = table
        self._kit = table.services.kits[table.session.game]
        self._tasks = Tasks()
        self._step: int | None = None
        self._jobs: dict[Hashable, asyncio.Task[None]] = {}
        self._seats: dict[int, tuple[Player, View]] = {}
        self._seen = 0
        self._company: Company | None = None
        self._model: Model | None = None
        self._unread: list[Line] = []
        self._last_batch = float("-inf")
        self._listening = asyncio.Lock()
        self._team_replies = 0
        self._listened_in: int | None = None
        self._warnings: list[str] = []

    @property
    def stage(self) -> Stage:
        assert self.table.state is not None and self.table.state.stage is not None
        return self.table.state.stage

    def is_ai(self, seat: int) -> bool:
        return self.table.session.chair(seat).brain is not None

    def follow_table(self) -> None:
        """Bring the seats' views up to date, and start whatever the open stage asks of them."""
        session = self.table.session
        for _, view in self._seats.values():
            view.extend(self.table.log[self._seen :])
        self._seen = len(self.table.log)
        step = self.stage.id if session.status is Status.LIVE else None
        if step != self._step:
            self._tasks.cancel()
            self._step, self._jobs, self._team_replies = step, {}, 0
        if not session.open:
            self._log_model_trouble()
        if step is None or self.stage.form is Form.BALLOT:
            # By now every seat has been asked several things, so a fault points to no role.
            while self._warnings:
                log.warning(self._warnings.pop(0))
        if self._company:
            self._company.humans = frozenset(session.humans())
        if not self.table.running:
            return
        assert self.table.state is not None
        for prompt in self.pending():
            if self.stage.form is Form.TALK:
                self._start("floor", lambda: discussion.run(self))
            else:
                team = confers_with(self._kit.rules, self.table.state, prompt.seat)
                self._start_for(team or (prompt.seat,))

    def _log_model_trouble(self) -> None:
        """Only once the game is over, since the number of calls in a night tells who is awake."""
        model, self._model = self._model, None
        if model and model.fallbacks:
            game = self.table.session.id
            log.info("game %s: its questions to the model ended so: %s", game, dict(model.outcomes))
            for error in sorted(model.errors):
                log.error("game %s: a model call broke with %s", game, error)

    def _start_for(self, seats: tuple[int, ...]) -> None:
        self._start(seats, lambda: self._answer_for(seats))

    def _start(self, name: Hashable, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        job = self._jobs.get(name)
        # A job that failed is not tried again: the deadline will answer for its seats.
        if job is None or (job.done() and not job.cancelled() and not job.exception()):
            self._jobs[name] = self._tasks.spawn(work(), f"an AI seat of game {self.table.session.id}")

    def pending(self) -> list[Prompt]:
        stage = self.stage
        return [p for seat, p in stage.prompts.items() if seat not in stage.answers and self.is_ai(seat)]

    def player(self, seat: int) -> Player:
        if seat not in self._seats:
            session = self.table.session
            chair, view = session.chair(seat), View(seat)
            view.extend(self.table.log[: self._seen])
            seating = Seating(
                seat, view, self._company_now(), chair.persona or Persona(chair.name), session.seed
            )
            player = self._kit.minds.player(chair.brain or "rules", seating, self._model_now())
            if isinstance(player, AiPlayer):
                player.least_share = self._least_share
                if isinstance(player.brain, SafeBrain):
                    player.brain.warn = self._warnings.append
            self._seats[seat] = player, view
        return self._seats[seat][0]

    def _least_share(self) -> float:
        table = self.table
        if not (table.state and table.state.stage) or table.state.stage.form is Form.SECRET:
            return 0
        return (
            min(1, table.services.durations.scale) if deadlines.is_watched(table.session, table.state) else 0
        )

    def _company_now(self) -> Company:
        self._company = self._company or chat.company_of(self.table.session)
        return self._company

    def _model_now(self) -> Model | None:
        session, models = self.table.session, self.table.services.models
        if models and not self._model and any(chair.brain in MODEL_BRAINS for chair in session.chairs):
            self._model = models.for_game(session.id, session.server)
        return self._model

    def thinking_time(self) -> float:
        """How long a model may take now, leaving time to act on its reply."""
        services, deadline = self.table.services, self.table.deadline_of(self.stage.id)
        if services.models is None or deadline is None or self.table.session.skipping:
            return 0
        return max(0, min(services.models.deadline, (deadline - services.now()) * _SHARE_OF_TIME_LEFT))

    async def submit(self, seat: int, change: Callable[[Draft], object]) -> None:
        """Act for a seat, unless the stage has ended or its human has come back meanwhile."""
        step = self._step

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

    async def _answer_for(self, seats: tuple[int, ...]) -> None:
        while prompt := next((prompt for prompt in self.pending() if prompt.seat in seats), None):
            if prompt.choices == (DONE,):
                await self.give_floor(prompt.seat, prompt.info.get("occasion", "discussion"))
                await self.answer(prompt, Decision(DONE))
            else:
                await self._decide(prompt, seats)

    async def _decide(self, prompt: Prompt, team: tuple[int, ...]) -> None:
        began, player = steady_time(), self.player(prompt.seat)
        await self.listen(urgent=True)
        aside = await self._word_with_team(prompt.seat, team) if len(team) > 1 else None
        decision = await player.decide(prompt, self.thinking_time())
        if self.stage.form is Form.TURN:
            await self._type(decision.text or "", began)
        await self.answer(prompt, decision, aside)

    async def _word_with_team(self, seat: int, team: tuple[int, ...]) -> Speech | None:
        # Wording that no human will read is not worth a model's call, and by day it would hold up the talk.
        read = not all(map(self.is_ai, team)) and self.stage.form is Form.SECRET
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
        table = self.table
        due = (
            deadlines.next_due(table.session, table.state, table.services.durations)
            if table.running
            else None
        )
        if due is None or due > table.services.now():
            return None
        return next((prompt for prompt in self.pending() if prompt.choices != (DONE,)), None)

    async def give_floor(self, seat: int, occasion: str, haste: float = 1) -> None:
        """Let a seat use a power if it wants to, and speak."""
        began, player, state = steady_time(), self.player(seat), self.table.state
        assert state is not None
        await self.listen(urgent=False)
        if (powers := powers_of(self._kit.rules, state, seat)) and (decision := player.use_power(powers)):
            await self.submit(seat, lambda draft: _use_power(draft, seat, decision))
        if speech := await player.speak(occasion, self.thinking_time()):
            await self._type(speech.text, began, haste)
            await self.submit(seat, lambda draft: chat.speak(draft, seat, speech, occasion))

    async def _type(self, text: str, began: float, haste: float = 1) -> None:
        """Take as long as the line's length calls for, and nothing else: the delay is no tell."""
        session, services = self.table.session, self.table.services
        length = min(2, 0.5 + len(text.encode()) / _ORDINARY_LINE / 2)
        wait = deadlines.pause(session, services.durations, "typing") * length * haste
        await asyncio.sleep(max(0, began + wait - steady_time()))

    def reply_in_team(self, seat: int) -> None:
        """A human has spoken to their team; one AI partner may answer."""
        if self.table.running and self.table.state and self._team_replies < _TEAM_REPLIES:
            team = self._kit.rules.team(self.table.state, seat)
            if partners := list(filter(self.is_ai, team)):
                self._team_replies += 1
                self._start("reply", lambda: self._reply(partners[0], team))

    async def _reply(self, seat: int, team: tuple[int, ...]) -> None:
        if aside := await self._word_with_team(seat, team):
            await self.submit(seat, lambda draft: chat.confide(draft, seat, aside))

    def note_unread(self, line: Line | None) -> None:
        if line and self._model_now():
            self._unread.append(line)
            own = [other for other in self._unread if other.seat == line.seat]
            if len(own) > _LINES_FOR_A_MODEL:
                self._unread.remove(own[0])

    async def listen(self, *, urgent: bool) -> None:
        """Put what the patterns could not read to the model, in one call for the whole table."""
        services = self.table.services
        async with self._listening:
            if self.stage.form is Form.SECRET:
                # Only with the question that every seat gets: a later call would show that someone is awake.
                if self.stage.early_end is not EarlyEnd.MINIMUM or self._listened_in == self.stage.id:
                    return
                self._listened_in = self.stage.id
            rested = steady_time() - self._last_batch >= _SECONDS_BETWEEN_BATCHES * services.durations.scale
            if not (self._unread and self._model and (urgent or rested)):
                return
            batch, self._last_batch = list(self._unread), steady_time()
            heard = await self._kit.minds.hear_by_model(
                batch,
                self.table.read().view(None),
                self._company_now(),
                self._model,
                self.thinking_time() / 2,
            )
            # Not before, so that a call that is cut short by its stage's end loses no line.
            self._unread = [line for line in self._unread if line not in batch]
            await self.table.attempt(
                lambda draft: draft.record(
                    records.heard(line.ref, draft.game.round, line.seat, heard[line.ref], "model")
                    for line in batch
                    if heard.get(line.ref)
                )
            )

    async def close(self) -> None:
        await self._tasks.close()


Crew = AiSeats  # Its name in 0.1.0.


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


def _use_power(draft: Draft, seat: int, decision: Decision) -> None:
    if decision.choice in powers_of(draft.kit.rules, draft.game, seat):
        draft.record([records.reasoned(draft.game.round, seat, "power", decision)])
        draft.act(UsePower(draft.game.round, seat, decision.choice))
