"""The interface of a brain: what an AI seat is given, and what it hands back.

A brain sees one seat's view and nothing else. Anything that it remembers must follow from that view, so
that a restart or a substitute loses nothing.

The built-in brains are a `Brain`. One that is named as `module:Class` has more freedom: only `decide` is
needed, any method may be `async`, `plan` may return the very words to say, and `answer(line)` may reply
to a line that is put to the seat.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from nightcaller.agents.levels import EXPERT, Level
from nightcaller.agents.statements import Statement
from nightcaller.engine import Prompt, View


@dataclass(frozen=True, slots=True)
class Persona:
    """Who an AI seat is. It is chosen before the deal, so it says nothing about the role."""

    name: str
    tone: str = "plain"
    """Which written lines it draws on."""
    character: str = ""
    """How it talks, in a sentence or two, for a model."""
    boldness: float = 0.5
    """From careful to bold: how early it claims, bluffs and accuses."""
    loyalty: float = 0.5
    """How firmly it stays with those whom it has backed."""
    chattiness: float = 0.5
    brain: str | None = None
    model: str | None = None
    openness: float = 0.5
    """From stubborn to easily moved: how much a good argument weighs with it."""
    style: str = "plain"
    """How it makes a case: what it cites beside its reason, and in which shape of sentence."""
    prompt: str = ""
    """For the `free` brain, in place of its whole system message."""


@dataclass(slots=True)
class Company:
    """The public facts about who sits at a table."""

    language: str
    names: Mapping[int, str]
    humans: frozenset[int] = frozenset()
    """The seats that people play now. It changes when an AI takes a seat over."""
    common: dict[type, Any] = field(default_factory=dict, compare=False, repr=False)
    """What the table's AI seats work out once for all, by its class. Nothing secret is put here."""
    public_bookmarks: dict[type, Any] = field(default_factory=dict, compare=False, repr=False)
    """For every view of the table's public events, so that one reading of the talk serves them all."""


@dataclass(frozen=True, slots=True)
class Seating:
    """All that a brain is built from. `view` grows as the game goes on."""

    seat: int
    view: View
    company: Company
    persona: Persona
    seed: int
    level: Level = EXPERT
    """At a table with people it is the same for every seat, so it says nothing about the role."""

    def dice(self, purpose: str) -> random.Random:
        """Randomness that is the same whenever the same thing is asked in the same game."""
        return random.Random(f"{self.seed}:{self.seat}:{purpose}")


@dataclass(frozen=True, slots=True)
class Reason:
    """Why, as a code and JSON details. `seat`, `target`, `other` and `seats` are seat numbers."""

    code: str
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Decision:
    choice: str
    """One of the legal choices."""
    text: str | None = None
    """The words that go with the choice `write`."""
    reasons: tuple[Reason, ...] = ()
    """Private. They are stored, and shown after the game."""
    beliefs: Mapping[int, float] = field(default_factory=dict)
    """For each seat, this one included, the probability that it is on the hidden minority's side."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What a seat means to say, lies included. It holds nothing that its listeners may not hear."""

    occasion: str
    """talk (open discussion), lull (a silence in it), discussion (a turn), runoff, last_words, campaign,
    sheriff_runoff or team."""
    statements: tuple[Statement, ...] = ()
    reasons: tuple[Reason, ...] = ()
    """Public grounds for the statements."""
    answering: int | None = None
    """The seat whose question or accusation this replies to."""


class Brain(Protocol):
    """Built as `Class(seating)`, once for each seat and again after a restart."""

    def decide(self, prompt: Prompt) -> Decision:
        """Answer a prompt with one of its choices."""

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        """Take one of the standing actions, or none. Asked just before the seat would speak."""

    def bid(self) -> float:
        """How much the seat wants the floor in open discussion, from 0 (nothing to say) to 1."""

    def plan(self, occasion: str) -> Plan | None:
        """What to say now; None to pass."""
