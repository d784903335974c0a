"""Games between AI seats, without waits. It knows no game's rules: it plays whatever kit it is given.

A game follows from the match, the seed and its number alone, so the work can be split at will.
"""

import asyncio
import random
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext, redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from typing import TYPE_CHECKING, Any

from nightcaller.agents import discussion, records
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.game_ai import Player, Speech
from nightcaller.agents.levels import DEFAULT_LEVEL, LEVELS, level_named
from nightcaller.agents.personas import personas
from nightcaller.agents.talk import debts
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.engine import (
    DONE,
    Action,
    Answer,
    Card,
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
from nightcaller.engine.rules import sides_among
from nightcaller.errors import UserError
from nightcaller.host.kit import Kit
from nightcaller.kits import kit_for
from nightcaller_data import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from nightcaller.llm import Models

DEFAULT_BRAIN = "rules"
TURNS_EACH = discussion.LINES_EACH  # Its name in 0.1.0.
MODEL_SECONDS = 60.0
BATCH = 10


@dataclass(frozen=True, slots=True)
class Match:
    """What is played, and by whom. A seat's brain is that of its number, persona or side, in that order."""

    board: str | None = None
    players: int | None = None
    language: str = DEFAULT_LANGUAGE
    options: Mapping[str, str] = field(default_factory=dict)
    brain: str = DEFAULT_BRAIN
    side_brains: Mapping[str, str] = field(default_factory=dict)
    seat_brains: Mapping[int, str] = field(default_factory=dict)
    personas: Sequence[Persona] = ()
    """These sit at every table; the other seats are drawn from the language's own."""
    deck: Sequence[Card] = ()
    """In place of the game's own cards."""
    level: str = DEFAULT_LEVEL
    side_levels: Mapping[str, str] = field(default_factory=dict)
    seat_levels: Mapping[int, str] = field(default_factory=dict)
    """A seat's level is that of its number, else of its side, else `level`."""

    @property
    def brains(self) -> set[str]:
        """Every brain that may be seated."""
        own = (persona.brain for persona in self.personas if persona.brain)
        return {self.brain, *self.side_brains.values(), *self.seat_brains.values(), *own}


@dataclass(frozen=True, slots=True)
class Played:
    """A finished game."""

    id: str
    language: str
    log: list[Event]
    names: dict[int, str]
    brains: dict[int, str]
    refused: int
    """Answers that the rules refused. The seat got the prompt's default."""
    questions: int = 0
    fallbacks: int = 0
    """Of the questions that were put to a model, those without a usable reply."""

    def first(self, kind: str) -> dict[str, Any]:
        """The data of the first event of a kind, such as `deal` or `ended`."""
        return next(event.data for event in self.log if event.kind == kind)


def sides_of(kit: Kit, setup: Setup) -> tuple[str, ...]:
    return sides_among(kit.rules, (kit.rules.role_sides[role] for role in setup.roles))


def settle(kit: Kit, match: Match) -> Setup:
    """The board and house rules of a match. Raises `Refusal` or `UserError` if it cannot be played."""
    rules = kit.rules
    board = match.board or rules.boards[0]
    size = match.players if match.players is not None else rules.board_size(board) or rules.usual_size
    setup = rules.plan(board, size, match.options, 0)
    for level in (match.level, *match.side_levels.values(), *match.seat_levels.values()):
        level_named(level)
    for side in (*match.side_brains, *match.side_levels):
        if side not in (sides := sides_of(kit, setup)):
            raise UserError(f"{rules.name} has no side called {side!r}; it has {', '.join(sides)}.")
    for seat in (*match.seat_brains, *match.seat_levels):
        if not 1 <= seat <= size:
            raise UserError(f"There is no seat {seat} at a table of {size}.")
    if len(match.personas) > size:
        raise UserError(f"{len(match.personas)} personas do not fit a table of {size}.")
    return setup


def simulate(
    kit: Kit, match: Match, games: int, seed: int = 0, jobs: int = 1, models: "Models | None" = None
) -> Iterator[Played]:
    """Play games, and yield them in order.

    `jobs` is a number of processes, or with `models` of games that wait on the provider at once.
    The provider's connection is closed at the end.
    """
    settle(kit, match)
    if models is not None or jobs == 1 or games <= BATCH:
        yield from _play_here(kit, match, seed, _batches(games, jobs), models)
        return
    # Forking is unsafe beside a progress bar's thread, and Windows has only this way.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        for batch in pool.map(partial(_play_batch, kit.rules.name, match, seed), _batches(games, BATCH)):
            yield from batch
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(games: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, games + 1)) for first in range(1, games + 1, size))


def _play_batch(game: str, match: Match, seed: int, numbers: range) -> list[Played]:
    return list(_play_here(kit_for(game), match, seed, [numbers], None))


def _play_here(
    kit: Kit, match: Match, seed: int, batches: Iterable[range], models: "Models | None"
) -> Iterator[Played]:
    setup = settle(kit, match)

    # The games are not returned, since asyncio takes the `repr` of a run's result, which is slow.
    async def play(numbers: range, played: list[Played]) -> None:
        # Somebody's own brain may print, and standard output may be kept for JSON.
        with redirect_stdout(sys.stderr) if any(":" in brain for brain in match.brains) else nullcontext():
            tables = [_Table(kit, match, setup, f"{seed}-{number}", models) for number in numbers]
            played += await asyncio.gather(*(table.play() for table in tables))

    with asyncio.Runner() as runner:
        try:
            for numbers in batches:
                played: list[Played] = []
                runner.run(play(numbers, played))
                yield from played
        finally:
            if models:
                runner.run(models.close())


def _cast(match: Match, size: int, dice: random.Random) -> list[Persona]:
    taken = {persona.name for persona in match.personas}
    others = [persona for persona in personas(match.language) if persona.name not in taken]
    return dice.sample([*match.personas, *dice.sample(others, size - len(match.personas))], size)


def _level_of(match: Match, seat: int, side: str) -> str:
    return match.seat_levels.get(seat) or match.side_levels.get(side, match.level)


class _Table:
    def __init__(self, kit: Kit, match: Match, setup: Setup, id: str, models: "Models | None") -> None:
        model = self.model = models.for_game(id, 0) if models else None
        self.id, self.rules = id, kit.rules
        self.dice = random.Random(id)
        self.seconds = MODEL_SECONDS if model else 0.0
        deck = match.deck or self.rules.deck(match.language)
        card = self.dice.choice(deck) if deck else ()
        cast = dict(enumerate(_cast(match, len(setup.roles), self.dice), 1))
        outcome = start(self.rules, setup, self.dice.getrandbits(63), card)
        self.state = outcome.state
        self.company = Company(match.language, {seat: persona.name for seat, persona in cast.items()})
        self.views = {seat: View(seat) for seat in cast}
        self.talk = Conversation(View(None))
        self.log: list[Event] = []
        self.lines = self.refused = 0
        self._record(outcome.events)
        self.brains: dict[int, str] = {}
        self.players: dict[int, Player] = {}
        # Not the engine's seed, from which a brain could work out the deal.
        self.seed = self.dice.getrandbits(63)
        levels = {seat: _level_of(match, seat, self.state.seat(seat).side) for seat in cast}
        self._record(records.played_at(self.state.round, levels))
        for seat, persona in cast.items():
            by_side = match.side_brains.get(self.state.seat(seat).side, match.brain)
            self.brains[seat] = match.seat_brains.get(seat) or persona.brain or by_side
            seating = Seating(seat, self.views[seat], self.company, persona, self.seed, LEVELS[levels[seat]])
            self.players[seat] = kit.ai.player(self.brains[seat], seating, model)

    async def play(self) -> Played:
        while stage := self.state.stage:
            if stage.form is Form.TALK:
                await self._discuss(stage)
            else:
                await self._answer_prompts(stage)
            if self._still_open(stage):
                self._apply(Close(stage.id))
        names = dict(self.company.names)
        asked = (self.model.outcomes.total(), self.model.fallbacks) if self.model else (0, 0)
        return Played(self.id, self.company.language, self.log, names, self.brains, self.refused, *asked)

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

    def _attempt(self, action: Action) -> bool:
        try:
            self._apply(action)
        except Refusal:
            self.refused += 1
            return False
        return True

    def _still_open(self, stage: Stage) -> bool:
        return self.state.stage is not None and self.state.stage.id == stage.id

    async def _discuss(self, stage: Stage) -> None:
        while self._still_open(stage) and await self._offer_floor(stage):
            pass

    async def _offer_floor(self, stage: Stage) -> bool:
        """To one seat after another. True once one has spoken or used a power, which calls for new bids."""
        lines, state = self.lines, self.state
        order = discussion.floor_order(
            state, self.log, stage.actors, lambda seat: self.players[seat].bid(), self.seed
        )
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
        seat, round = prompt.seat, self.state.round
        player = self.players[seat]
        team = discussion.confers_with(self.rules, self.state, seat)
        aside = await player.speak("team", self.seconds) if team else None
        decision = await player.decide(prompt, self.seconds)
        if aside:
            self._record(
                [records.private_talk(round, seat, aside.text, records.TEAM, team, aside.statements)]
            )
        self._record([records.reasoned(round, seat, prompt.kind, decision)])
        return self._attempt(Answer(prompt.step, seat, decision.choice, decision.text))

    async def _give_floor(self, stage: Stage, seat: int, occasion: str) -> None:
        player, round = self.players[seat], self.state.round
        if (powers := powers_of(self.rules, self.state, seat)) and (decision := player.use_power(powers)):
            self._record([records.reasoned(round, seat, "power", decision)])
            self._attempt(UsePower(round, seat, decision.choice))
        if not (self._still_open(stage) and self.state.may_speak(seat)):
            return
        if speech := await player.speak(occasion, self.seconds):
            self._say(seat, speech)
            if speech.reading and speech.reading.to:
                await self._answer_questions()

    def _say(self, seat: int, speech: Speech, paid: debts.Debt | None = None) -> None:
        self.lines += 1
        line = records.table_talk(self.lines, self.state.round, seat, speech.text, speech.statements, "plan")
        self._record(line)
        if speech.reading:
            self._record(debts.reading_record(line[0], speech, discussion.at_the_table(self.state, ()), paid))

    async def _answer_questions(self) -> None:
        present = discussion.at_the_table(self.state, ()).everyone
        while debt := discussion.next_answer(self.state, self.talk.update(), ()):
            speech = await debts.answer_to(debt, self.players[debt.seat], present, self.seconds)
            self._say(debt.seat, speech, debt)
