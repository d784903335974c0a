"""Plays one game between AI seats, asking one seat at a time."""

import random
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import replace
from functools import partial
from typing import TypeVar

from nightcaller.agents import discussion, faults, own_words, records
from nightcaller.agents.brain import Company, Decision, Persona, Seating
from nightcaller.agents.game_ai import MODEL_BRAINS, Line, Player, Speech, answered
from nightcaller.agents.guest_player import GuestPlayer
from nightcaller.agents.levels import LEVELS
from nightcaller.agents.personas import personas
from nightcaller.agents.talk import debts
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.engine import (
    DONE,
    Action,
    Answer,
    Close,
    Event,
    Form,
    Prompt,
    Refusal,
    Setup,
    Stage,
    UsePower,
    View,
    apply,
    powers_of,
    start,
)
from nightcaller.host.kit import Kit
from nightcaller.llm import Model, Models
from nightcaller.reports.conduct import Watch
from nightcaller.reports.matches import Match, Played

T = TypeVar("T")

MODEL_SECONDS = 60.0


def quiet_output(has_guests: bool) -> AbstractContextManager[object]:
    """Somebody's own brain may print, and standard output may be kept for JSON."""
    return redirect_stdout(sys.stderr) if has_guests else nullcontext()


def _cast(match: Match, size: int, dice: random.Random) -> list[Persona]:
    taken = {persona.name for persona in match.personas}
    others = [persona for persona in personas(match.language) if persona.name not in taken]
    return dice.sample([*match.personas, *dice.sample(others, size - len(match.personas))], size)


async def _bid(player: Player) -> float:
    return await answered(player.bid())


async def _power(player: Player, choices: tuple[str, ...]) -> Decision | None:
    return await answered(player.use_power(choices))


class SimulatedTable:
    def __init__(
        self,
        kit: Kit,
        match: Match,
        setup: Setup,
        id: str,
        provider_of: Callable[[str], Models | None],
        show: faults.OnFault,
        deal: str | None = None,
    ) -> None:
        """`provider_of` is asked by side. Games of one `deal` have the same roles, names, words and dice."""
        self.id, self.kit, self.rules, self.match = id, kit, kit.rules, match
        dice = random.Random(deal or id)
        deck = match.deck or self.rules.deck(match.language, match.options)
        card = dice.choice(deck) if deck else ()
        cast = dict(enumerate(_cast(match, len(setup.roles), dice), 1))
        outcome = start(self.rules, setup, dice.getrandbits(63), card)
        self.state = outcome.state
        self.company = Company(match.language, {seat: persona.name for seat, persona in cast.items()})
        self.views = {seat: View(seat) for seat in cast}
        self.talk = Conversation(View(None))
        self.log: list[Event] = []
        self.lines = self.refused = 0
        self._record(outcome.events)
        # Not the engine's seed, from which a brain could work out the deal.
        self.seed = dice.getrandbits(63)
        sides = {seat: self.state.seat(seat).side for seat in cast}
        levels = {seat: match.level_of(seat, sides[seat]) for seat in cast}
        self._record(records.played_at(self.state.round, levels))
        self.brains = {seat: match.brain_of(seat, sides[seat], cast[seat]) for seat in cast}
        self.watch = Watch(self.brains, show, match.stop_on)
        self.by_fallback: dict[int, str] = {}
        self.players: dict[int, Player] = {}
        self.seconds = dict.fromkeys(cast, 0.0)
        self.model_names: dict[int, str] = {}
        self._models: dict[Models, Model] = {}
        for seat, persona in cast.items():
            if sides[seat] in match.side_personas:
                persona = replace(match.side_personas[sides[seat]], name=persona.name)
            persona = replace(persona, model=match.side_models.get(sides[seat], persona.model))
            seating = Seating(seat, self.views[seat], self.company, persona, self.seed, LEVELS[levels[seat]])
            self._seat(seating, provider_of(sides[seat]))

    def _seat(self, seating: Seating, provider: Models | None) -> None:
        seat, model = seating.seat, None
        if provider:
            if provider not in self._models:
                self._models[provider] = self.watch.follow(provider.for_game(self.id, 0))
            model = self._models[provider]
            # A speech may take two questions.
            self.seconds[seat] = max(MODEL_SECONDS, 2 * provider.deadline)
            if self.brains[seat] in MODEL_BRAINS:
                self.model_names[seat] = seating.persona.model or provider.endpoint.model
        player = self.kit.player(self.brains[seat], seating, model, self.watch.on_fault, self.match.stand_in)
        if isinstance(player, GuestPlayer):
            player.time_limit = lambda: self.match.time_limit
        self.players[seat] = player

    async def play(self) -> Played:
        """Raises `Halted`."""
        while stage := self.state.stage:
            if stage.form is Form.TALK:
                await self._discuss(stage)
            else:
                await self._answer_prompts(stage)
            if self._still_open(stage):
                self._apply(Close(stage.id))
        return Played(
            self.id,
            self.company.language,
            self.log,
            dict(self.company.names),
            self.brains,
            self.refused,
            questions=self.watch.questions,
            fallbacks=self.watch.unanswered,
            conduct=self.watch.conduct,
            by_fallback=self.by_fallback,
            models=self.model_names,
            prompts=self.watch.prompts,
        )

    def _ask(
        self, seat: int, about: str, question: Callable[[], Awaitable[T]], *, decides: bool = False
    ) -> Awaitable[T]:
        return self.watch.ask(seat, self.state.round, about, question, decides=decides)

    def _mark(self, place: int, fallback: str | None) -> None:
        if fallback:
            self.by_fallback[place] = fallback

    def _record(self, events: Sequence[Event]) -> None:
        self.log += events
        self.talk.view.extend(events)
        for event in events:
            for seat, view in self.views.items():
                if event.reaches(seat):
                    view.events.append(event)

    def _apply(self, action: Action) -> None:
        outcome = apply(self.rules, self.state, action)
        self.state = outcome.state
        self._record(outcome.events)

    def _attempt(self, action: Answer | UsePower, about: str, decision: Decision) -> bool:
        place = len(self.log)
        self._record([records.reasoned(self.state.round, action.seat, about, decision)])
        try:
            self._apply(action)
        except Refusal as refusal:
            self.refused += 1
            fault = faults.illegal(self.brains[action.seat], decision, f"The rules refused: {refusal.code}.")
            self.watch.refused(action.seat, fault)
            return False
        finally:
            self._mark(place, self.watch.fallback)
        return True

    def _still_open(self, stage: Stage) -> bool:
        return self.state.stage is not None and self.state.stage.id == stage.id

    async def _discuss(self, stage: Stage) -> None:
        while self._still_open(stage) and await self._offer_floor(stage):
            pass

    async def _offer_floor(self, stage: Stage) -> bool:
        """To one seat after another. True once one has spoken or used a power, which calls for new bids."""
        lines, state = self.lines, self.state
        bids = {}
        for seat in discussion.bidders(state, discussion.speakers_so_far(self.log), stage.actors):
            bids[seat] = await self._ask(seat, "bid", partial(_bid, self.players[seat]))
        order = discussion.floor_order(state, self.log, bids, bids.__getitem__, self.seed)
        for seat in order:
            await self._give_floor(stage, seat, "talk")
            if self.lines > lines or self.state is not state:
                return True
        return False

    async def _answer_prompts(self, stage: Stage) -> None:
        """An answer may bring new prompts in the same stage, as when the wolves disagree."""
        finished: set[int] = set()
        while prompt := self._next_prompt(stage, finished):
            if prompt.choices == (DONE,):
                await self._give_floor(stage, prompt.seat, prompt.info.get("occasion", "discussion"))
                finished.add(prompt.seat)
            elif not await self._answer(prompt):
                finished.add(prompt.seat)

    def _next_prompt(self, stage: Stage, finished: set[int]) -> Prompt | None:
        now = self.state.stage
        if now is None or now.id != stage.id:
            return None
        for seat, prompt in now.prompts.items():
            if seat not in now.answers and seat not in finished:
                return prompt
        return None

    async def _answer(self, prompt: Prompt) -> bool:
        seat = prompt.seat
        player, seconds = self.players[seat], self.seconds[seat]
        team = discussion.confers_with(self.rules, self.state, seat)
        aside = await self._ask(seat, "team", partial(player.speak, "team", seconds)) if team else None
        aside_fallback = self.watch.fallback
        # A plan is heard with its pick. Own words come first, so that the seat has them in view as it picks.
        if aside and aside.in_own_words:
            self._confide(seat, aside, team, aside_fallback)
        decision = await self._ask(seat, prompt.kind, partial(player.decide, prompt, seconds), decides=True)
        if aside and not aside.in_own_words:
            self._confide(seat, aside, team, aside_fallback)
        return self._attempt(Answer(prompt.step, seat, decision.choice, decision.text), prompt.kind, decision)

    def _confide(self, seat: int, speech: Speech, team: tuple[int, ...], fallback: str | None) -> None:
        if speech.in_own_words:
            line = Line(0, seat, speech.text, records.TEAM)
            speech = own_words.heard(self.kit.ai, speech, line, self.views[seat], self.company)
        self._mark(len(self.log), fallback)
        said = records.private_talk(
            self.state.round, seat, speech.text, records.TEAM, team, speech.statements
        )
        self._record([said])
        if speech.in_own_words and speech.reading:
            self._record([records.understood(said, speech.reading)])

    async def _give_floor(self, stage: Stage, seat: int, occasion: str) -> None:
        player = self.players[seat]
        if powers := powers_of(self.rules, self.state, seat):
            self._use(seat, await self._ask(seat, "power", partial(_power, player, powers), decides=True))
        if not (self._still_open(stage) and self.state.may_speak(seat)):
            return
        speech = await self._ask(seat, occasion, partial(player.speak, occasion, self.seconds[seat]))
        if speech:
            is_owed = self._say(seat, speech)
            self._use(seat, speech.power)
            if is_owed and self.state.stage:
                await self._answer_questions()

    def _use(self, seat: int, power: Decision | None) -> None:
        if power:
            self._attempt(UsePower(self.state.round, seat, power.choice), "power", power)

    def _say(self, seat: int, speech: Speech, paid: debts.Debt | None = None) -> bool:
        """Whether the line may be owed an answer."""
        self.lines += 1
        self._mark(len(self.log), self.watch.fallback)
        listeners, source = discussion.at_the_table(self.state, ()), "plan"
        if speech.in_own_words:
            line, source = Line(self.lines, seat, speech.text), own_words.SOURCE
            speech = own_words.heard(self.kit.ai, speech, line, self.talk.view, self.company)
        said = records.table_talk(self.lines, self.state.round, seat, speech.text, speech.statements, source)
        if speech.in_own_words:
            reading = own_words.reading_record(
                said[0], speech, self.talk.update(), listeners, self.seed, paid
            )
        else:
            reading = debts.reading_record(said[0], speech, listeners, paid)
        self._record([*said, *reading])
        return speech.in_own_words or bool(speech.reading and speech.reading.to)

    async def _answer_questions(self) -> None:
        present = discussion.at_the_table(self.state, ()).everyone
        while debt := discussion.next_answer(self.state, self.talk.update(), ()):
            answer = partial(debts.answer_to, debt, self.players[debt.seat], present, self.seconds[debt.seat])
            self._say(debt.seat, await self._ask(debt.seat, "answer", answer), debt)
