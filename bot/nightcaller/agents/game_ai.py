"""What a game's AI offers to whoever runs the game: the host in real time, or a simulation."""

from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Protocol, TypeVar

from nightcaller.agents.brain import Company, Decision, Reason, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.summary import Summary
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Reading
from nightcaller.engine import Card, Prompt, View

if TYPE_CHECKING:
    from nightcaller.llm import Model

T = TypeVar("T")

FREE = "free"
MODEL_BRAINS = ("hybrid", "llm", FREE)
LONGEST_LINE = 2000
"""As much as Discord lets most people type."""


def is_guest(brain: str | None) -> bool:
    """Whether it is somebody's own, named as `module:Class`."""
    return ":" in (brain or "")


def thinks_at_length(brain: str | None) -> bool:
    """Whether its decisions may take as long as a person's."""
    return brain in ("llm", FREE) or is_guest(brain)


async def answered(answer: T | Awaitable[T]) -> T:
    """For the methods of a `Player` that only some brains need time for."""
    return await answer if isinstance(answer, Awaitable) else answer


class Need(IntEnum):
    """How much a line stands to gain from a model's call."""

    SPEECH = 1
    """A seat's own line, or its answer to another AI seat."""
    ANSWER = 2
    """An answer to a person, for which there is a good written one."""
    UNDERSTANDING = 3
    """A person's line that was not understood, or small talk."""


class Basis(Enum):
    """What a written answer rests on, which decides how free a model is with it."""

    POINT = auto()
    """A point that the line was heard to make."""
    SMALL_TALK = auto()
    GUESS = auto()
    """The line's likeliest point, or none at all."""


@dataclass(frozen=True, slots=True)
class Speech:
    text: str
    statements: tuple[Statement, ...] = ()
    reading: Reading | None = None
    """Whom the line is to, what it asks, and the grounds that it cites."""
    reasons: tuple[Reason, ...] = ()
    """Every reason that the line gives, as its speaker meant it."""
    basis: Basis = Basis.POINT
    in_own_words: bool = False
    """Whether no plan is behind it, so that the table has to hear it as it hears a person (`own_words`)."""
    power: Decision | None = None
    """A standing action that the seat takes once it has spoken."""


class Player(Protocol):
    """One AI seat: a brain, a voice, and perhaps a model.

    Each coroutine returns within `seconds`, whatever a model does; with 0 it asks no model.
    """

    async def decide(self, prompt: Prompt, seconds: float) -> Decision: ...

    async def speak(self, occasion: str, seconds: float) -> Speech | None:
        """A line for the table, or on the occasion `team` for the seat's private chat."""

    async def answer(self, utterance: Utterance, seconds: float) -> Speech:
        """The reply to a line, in any room. There always is one, and its `reading` says what it follows."""

    def use_power(self, choices: tuple[str, ...]) -> Decision | Awaitable[Decision | None] | None: ...

    def bid(self) -> float | Awaitable[float]: ...


@dataclass(frozen=True, slots=True)
class Line:
    """A human's public line. `ref` is the `id` of its `said` record."""

    ref: int
    seat: int
    text: str
    room: str = "table"
    replies_to: int | None = None
    """The line that it was sent as a Reply to, where the front end knows that."""
    to: int | None = None
    """The seat that it was sent as a Reply to."""


@dataclass(frozen=True, slots=True)
class Note:
    """An entry of a human's notebook, worded by the catalogues as `<game>-note-<code>`."""

    section: str
    """claims, checks, votes or contradictions; worded as `note-section-<section>`."""
    entry: Reason
    quote: str | None = None
    """The line that it was heard in."""


class GameAi(Protocol):
    """One game's AI."""

    brains: tuple[str, ...]

    def player(self, brain: str, seating: Seating, model: "Model | None") -> Player:
        """Seat one of `brains`, or `module:Class`. Without a model, the model brains play as `rules`.

        Games are run through `Kit.player`, which adds `free` and the time limit of a `module:Class`.
        """

    def hear(self, line: Line, company: Company) -> tuple[Statement, ...]:
        """What a line states, taken by itself."""

    def understand(self, line: Line, view: View, company: Company) -> tuple[tuple[Statement, ...], Reading]:
        """What a line states and does, in the light of the lines before it.

        `view` holds the talk of the line's room: the public view for the table, else the speaker's own.
        """

    def needs_model(self, line: Line, heard: Sequence[Statement], company: Company) -> bool:
        """Whether the line seems to say something that the patterns missed."""

    async def hear_by_model(
        self, lines: Sequence[Line], public: View, company: Company, model: "Model", seconds: float
    ) -> Mapping[int, tuple[Statement, ...]]:
        """Validated statements by `ref`, from one call; nothing if the call fails."""

    def notebook(self, view: View) -> Sequence[Note]:
        """What a good player would keep in their head, from this view alone."""

    def summary(self, public: View) -> Summary:
        """Who claims what now, and who calls for which vote."""

    def told_about(self, view: View) -> Mapping[int, bool]:
        """The seats whose side this view has been told, and for each whether the majority must find it."""

    def statable(self, public: View, seat: int) -> Sequence[Statement]:
        """What a human may state exactly through the Claim menu."""

    def knows(self, card: Card, language: str) -> bool:
        """Whether seats can play this card without a model."""

    async def prepare(self, language: str) -> None:
        """Load what its seats need at a table in this language, without holding up the event loop."""


Minds = GameAi  # Its name in 0.1.0.
