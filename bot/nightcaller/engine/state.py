"""A game between two actions: plain data that survives a save and load."""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from nightcaller.engine.choices import verb_of

DRAW = "draw"
FORMAT = 2
"""Of a saved state. Raise it when a stored name or shape changes, or a house rule is added."""


class Form(StrEnum):
    """How a stage is put to the players."""

    SECRET = "secret"
    """Private prompts; the table does not learn who has one."""
    OPEN = "open"
    """A choice by seats that the table knows of."""
    TALK = "talk"
    TURN = "turn"
    BALLOT = "ballot"


class EarlyEnd(StrEnum):
    """When a stage may end before its deadline without its length telling anything."""

    ANSWERED = "answered"
    MAJORITY = "majority"
    """When most of the prompted humans have answered."""
    MINIMUM = "minimum"
    """When all have answered, but not before a minimum time."""
    HIDDEN_ACTOR = "hidden_actor"
    """Any living seat, or none, may be the one acting: a fixed length while two humans live."""
    HIDDEN_POWER = "hidden_power"
    """The stage's actor may or may not have a choice: a fixed length if that is a human."""


Pacing = EarlyEnd  # Its name in 0.1.0.


@dataclass(slots=True)
class Seat:
    number: int
    role: str
    side: str
    alive: bool = True
    departed: bool = False
    """Out, and done with any shot, badge, last words or guess."""
    marks: dict[str, Any] = field(default_factory=dict)
    """What the rules remember about this seat. Replace a value; never change one in place."""
    silenced: bool = False
    """It has no say at the table, except for last words."""


@dataclass(frozen=True, slots=True)
class Step:
    """An entry of the agenda. The game's rules have a handler for each kind."""

    kind: str
    args: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question to one seat. `info` holds only what that seat may know."""

    step: int
    seat: int
    kind: str
    choices: tuple[str, ...]
    default: str
    info: dict[str, Any] = field(default_factory=dict)

    @property
    def verb(self) -> str:
        """The two prompts of a choice in two steps share it."""
        return verb_of(self.choices[0])


@dataclass(frozen=True, slots=True)
class Provisional:
    """An answer that can still be retracted. `engine.provisional` has the theory."""

    prompt: Prompt
    choice: str
    marks: dict[str, Any]
    """The seat's, as they were before."""
    untold: tuple[tuple[str, dict[str, Any]], ...]
    """The kind and data of each event that is held back."""


@dataclass(slots=True)
class Stage:
    """The step that waits for players. All but `step`, `prompts`, `answers` and `provisional` is public."""

    id: int
    step: Step
    kind: str
    form: Form
    timer: str
    pacing: EarlyEnd
    """Read it as `early_end`. This is the key under which it is stored."""
    actors: tuple[int, ...]
    """The seats that the table knows to be called on."""
    info: dict[str, Any]
    prompts: dict[int, Prompt] = field(default_factory=dict)
    answers: dict[int, str] = field(default_factory=dict)
    provisional: dict[int, tuple[Provisional, ...]] = field(default_factory=dict)
    """By seat, oldest first."""

    @property
    def early_end(self) -> EarlyEnd:
        return self.pacing

    @property
    def complete(self) -> bool:
        return len(self.answers) == len(self.prompts)

    def open_prompt(self, seat: int) -> Prompt | None:
        """The prompt that a seat may answer now. A vote can be changed until the ballot closes."""
        if seat in self.answers and self.form is not Form.BALLOT:
            return None
        return self.prompts.get(seat)

    def changeable(self, seat: int) -> list[Prompt]:
        """The prompts that a seat may go back to. A choice in two steps starts again from the first."""
        by_verb: dict[str, Prompt] = {}
        for made in self.provisional.get(seat, ()):
            by_verb.setdefault(made.prompt.verb, made.prompt)
        return list(by_verb.values())

    def copy(self) -> "Stage":
        fixed = (self.id, self.step, self.kind, self.form, self.timer, self.pacing, self.actors, self.info)
        return Stage(*fixed, dict(self.prompts), dict(self.answers), dict(self.provisional))


@dataclass(slots=True)
class State:
    game: str
    options: dict[str, str]
    seed: int
    seats: list[Seat]
    draws: int = 0
    round: int = 0
    stages_opened: int = 0
    agenda: list[Step] = field(default_factory=list)
    stage: Stage | None = None
    memory: dict[str, Any] = field(default_factory=dict)
    """What the rules remember about the table. Replace a value; never change one in place."""
    winner: str | None = None
    format: int = FORMAT

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def living(self) -> list[int]:
        return [seat.number for seat in self.seats if seat.alive]

    def may_speak(self, number: int) -> bool:
        """Whether the table listens to this seat: it lives and is not silenced, or it has the floor."""
        seat = self.seat(number)
        return (seat.alive and not seat.silenced) or self.floor == number

    @property
    def floor(self) -> int | None:
        """The seat whose turn it is to speak, if it is anybody's."""
        return self.stage.actors[0] if self.stage and self.stage.form is Form.TURN else None

    def copy(self) -> "State":
        # Every action copies the state, and `dataclasses.replace` takes several times as long as this.
        seats = [
            Seat(s.number, s.role, s.side, s.alive, s.departed, dict(s.marks), s.silenced) for s in self.seats
        ]
        return State(
            game=self.game,
            options=self.options,
            seed=self.seed,
            seats=seats,
            draws=self.draws,
            round=self.round,
            stages_opened=self.stages_opened,
            agenda=list(self.agenda),
            stage=self.stage and self.stage.copy(),
            memory=dict(self.memory),
            winner=self.winner,
            format=self.format,
        )

    def save(self) -> str:
        return _adapter().dump_json(self).decode()

    @staticmethod
    def load(saved: str) -> "State":
        """A state as it was saved, in whatever format. The engine upgrades it before it plays on."""
        # The first release wrote no format number.
        return _adapter().validate_python({"format": 1, **json.loads(saved)})


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)
