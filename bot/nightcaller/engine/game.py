"""The working copy that a game's rules change while one action is applied."""

import random
from collections.abc import Iterable
from typing import Any

from nightcaller.engine.events import EVERYONE, Audience, Event
from nightcaller.engine.facts import Departed, Fact
from nightcaller.engine.state import EarlyEnd, Form, Prompt, Stage, State, Step


class Game:
    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    @property
    def memory(self) -> dict[str, Any]:
        return self.state.memory

    def option(self, name: str) -> str:
        return self.state.options[name]

    def enabled(self, name: str) -> bool:
        return self.state.options[name] == "on"

    def others(self, seat: int) -> list[int]:
        return [number for number in self.state.living() if number != seat]

    def dice(self) -> random.Random:
        """Fresh randomness, decided by the seed and by how much has been drawn before."""
        self.state.draws += 1
        return random.Random(f"{self.state.seed}:{self.state.draws}")

    def emit(self, kind: str, audience: Audience, /, *, text: str | None = None, **data: Any) -> None:
        self.events.append(Event(kind, audience, self.state.round, data, text))

    def tell(self, fact: Fact, audience: Audience) -> None:
        self.events.append(Event.of(fact, audience, self.state.round))

    def push(self, *steps: Step) -> None:
        """Put steps at the front of the agenda, in this order."""
        self.state.agenda[:0] = steps

    def wait(
        self,
        step: Step,
        kind: str,
        form: Form,
        timer: str,
        *,
        pacing: EarlyEnd = EarlyEnd.ANSWERED,
        actors: Iterable[int] = (),
        **info: Any,
    ) -> Stage:
        """Open a stage. The agenda rests until it is closed."""
        self.state.stages_opened += 1
        stage = Stage(self.state.stages_opened, step, kind, form, timer, pacing, tuple(actors), info)
        self.state.stage = stage
        self.emit("stage", EVERYONE, id=stage.id, name=kind, actors=list(stage.actors), **info)
        return stage

    def ask(self, seat: int, kind: str, choices: Iterable[str], default: str, /, **info: Any) -> None:
        """Prompt a seat in the open stage, in place of any prompt and answer that it had."""
        stage = self.state.stage
        assert stage is not None
        stage.prompts[seat] = Prompt(stage.id, seat, kind, tuple(choices), default, info)
        stage.answers.pop(seat, None)

    def interrupt(self, *, resume: bool) -> None:
        """Drop the open stage without closing it; with `resume`, its step starts again later."""
        if self.state.stage and resume:
            self.push(self.state.stage.step)
        self.state.stage = None

    def remove(self, seat: int, **public: Any) -> None:
        """Take a seat out of the game, and tell the table."""
        self.state.seat(seat).alive = False
        self.emit("out", EVERYONE, seat=seat, **public)

    def depart(self, seat: int) -> None:
        """A seat that is out has nothing left to do, and joins the dead's chat."""
        self.state.seat(seat).departed = True
        self.tell(Departed(seat), EVERYONE)

    def finish(self, winner: str, winners: Iterable[int] | None = None, **public: Any) -> None:
        """End the game. The winning seats are those of the winning side, unless they are given."""
        state = self.state
        if winners is None:
            winners = (seat.number for seat in state.seats if seat.side == winner)
        state.winner, state.stage, state.agenda = winner, None, []
        self.emit("ended", EVERYONE, winner=winner, winners=list(winners), **public)
