"""What the host hands to a front end. Nothing here is particular to Discord or to the terminal."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Literal

from pydantic import TypeAdapter

from nightcaller._renamed import formerly
from nightcaller.art import Card, Tone
from nightcaller.narration.pictures import Picture
from nightcaller_data import DEFAULT_LANGUAGE

MOST_CHARACTERS = 1900
"""Discord's 2,000, less room for the deadline and a speaker's name."""
MENTION_CHARACTERS = 24
STATUS_PIN = "status:"
_LINE_MARKUP = re.compile(r"\A( ?)([#-])")
"""Harmless within a line, but a heading or a list once a cut has put it at the start of one."""


@dataclass(frozen=True, slots=True)
class Button:
    control: str
    """Handed back to `press` as it is. It names its game and moment, so it works after a restart."""
    label: str
    style: Literal["plain", "primary", "danger"] = "plain"


@dataclass(frozen=True, slots=True)
class Menu:
    control: str
    placeholder: str
    options: tuple[tuple[str, str], ...]
    """Each is a value and its label."""
    notes: tuple[str, ...] = ()
    """A second line for each option, if they have one."""


Control = Button | Menu


@dataclass(frozen=True, slots=True)
class Panel:
    """Sets a part of a message's text in a colour: from a line on, up to the next panel.

    It adds no words, so a front end that has no panels shows the text and loses nothing.
    """

    tone: Tone
    picture: Picture | None = None
    line: int = 0

    @property
    def has_card(self) -> bool:
        return self.picture is not None and isinstance(self.picture.subject, Card)


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    """Markdown in which all outside text is already escaped."""
    controls: tuple[Control, ...] = ()
    ping: tuple[int, ...] = ()
    """The users to mention. Nobody else may be."""
    speaker: str | None = None
    """The AI seat whose line this is."""
    deadline: float | None = None
    replay: bool = False
    """Attach the game's replay page."""
    panels: tuple[Panel, ...] = ()
    face: str | None = None
    """The speaker's."""


@dataclass(frozen=True, slots=True)
class TextForm:
    """An answer that asks for text, which comes back as the value of `control`."""

    control: str
    title: str
    label: str
    most_characters: int


@dataclass(frozen=True, slots=True)
class Confirmation:
    """An answer that settles the prompt that was pressed, whose controls give way to these."""

    text: str
    controls: tuple[Control, ...] = ()


Reply = Message | TextForm | Confirmation | None
"""The private answer to a request. None where its effect is there for all to see."""


@dataclass(frozen=True, slots=True)
class Origin:
    """Whose line a message shows."""

    seat: int
    refs: tuple[int, ...] = ()
    """The line, and then each edit of it. A line in a private room has none."""


class DeliveryKind(StrEnum):
    POST = "post"
    WHISPER = "whisper"
    EDIT = "edit"
    REACT = "react"
    UNREACT = "unreact"
    DELETE = "delete"


Errand = DeliveryKind  # Its name in 0.1.0.


@dataclass(frozen=True, slots=True)
class Delivery:
    """A row of the outbox."""

    errand: DeliveryKind
    """Read it as `kind`. This is the key under which it is stored."""
    message: Message = Message("")
    user: int = 0
    """Whom to whisper to, or whose reaction to remove."""
    target: int = 0
    """The message to edit, react to or delete."""
    step: int | None = None
    """The stage that it belongs to. A post with one starts that stage's clock, and shows the deadline."""
    pin: str | None = None
    """The name under which the table keeps this post up to date."""
    roll_call: bool = False
    """Every living player gets such a whisper, so acting on its failure tells nothing."""
    id: int = 0
    nonce: str = ""
    game: str = ""
    server: int = 0
    channel: int = 0
    language: str = DEFAULT_LANGUAGE
    written: float = 0
    origin: Origin | None = None

    @property
    def kind(self) -> DeliveryKind:
        return self.errand

    @property
    def is_status(self) -> bool:
        """Whether it posts, edits or deletes the status message."""
        return (self.pin or "").startswith(STATUS_PIN)

    @property
    def lane(self) -> tuple[str, int]:
        """Those of one lane are sent in order. Housekeeping has its own, so it holds up no news."""
        if self.kind is DeliveryKind.WHISPER:
            return "user", self.user
        if self.is_status and self.kind is not DeliveryKind.POST:
            return "status", self.channel
        return "channel" if self.kind in (DeliveryKind.POST, DeliveryKind.EDIT) else "chores", self.channel

    def save(self) -> str:
        return _adapter().dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def load(saved: str) -> "Delivery":
        return _adapter().validate_json(saved)


Letter = Delivery  # Its name in 0.1.0.


@cache
def _adapter() -> TypeAdapter[Delivery]:
    return TypeAdapter(Delivery)


def split(message: Message) -> list[Message]:
    """A message as parts that fit, cut between lines where possible. The last has the controls."""
    room = MOST_CHARACTERS - MENTION_CHARACTERS * len(message.ping)
    parts, rest, panels = [], message.text, message.panels
    # Discord counts an emoji as two characters.
    while len(rest.encode("utf-16-le", "replace")) > 2 * room:
        head = rest.encode("utf-16-le", "replace")[: 2 * room].decode("utf-16-le", "ignore")
        cut = _best_cut(head)
        lead, tail = rest[:cut], _LINE_MARKUP.sub(r"\1\\\2", rest[cut:]).lstrip("\n")
        begun = tuple(panel for panel in panels if panel.line <= lead.count("\n"))
        parts.append(Message(lead, speaker=message.speaker, panels=begun, face=message.face))
        later = _moved(panels[len(begun) :], tail.count("\n") - rest.count("\n"))
        if begun and not (later and later[0].line == 0):
            later = (Panel(begun[-1].tone), *later)
        rest, panels = tail, later
    return [*parts, replace(message, text=rest, panels=panels)]


def _moved(panels: tuple[Panel, ...], lines: int) -> tuple[Panel, ...]:
    return tuple(replace(panel, line=max(0, panel.line + lines)) for panel in panels)


def joined(first: Message, second: Message, gap: str = "\n") -> Message:
    """The second message with the text and panels of the first before its own."""
    lead, panels = first.text + gap, second.panels
    begins_plain = not panels or panels[0].line > 0
    # Plain text goes on in the panel before it, unless it is a new question or would be part of a card.
    if first.panels and begins_plain and (second.controls or first.panels[-1].has_card):
        panels = (Panel(Tone.PLAIN), *panels)
    return replace(second, text=lead + second.text, panels=first.panels + _moved(panels, lead.count("\n")))


def _best_cut(head: str) -> int:
    for mark in ("\n\n", "\n", " "):
        at = head.rfind(mark, len(head) // 3)
        if at > 0:
            return at
    # A cut between a backslash and what it escapes would set that character free.
    backslashes = len(head) - len(head.rstrip("\\"))
    return len(head) - backslashes % 2


@formerly(deliveries="letters")
def merge(deliveries: list[Delivery]) -> list[Delivery]:
    """As few deliveries as will carry the same news: plain text joins what follows it to the same place."""
    merged: list[Delivery] = []
    for delivery in deliveries:
        earlier = next((other for other in reversed(merged) if other.lane == delivery.lane), None)
        if earlier and _is_plain(earlier) and _can_follow(delivery):
            merged = [other for other in merged if other is not earlier]
            gap = "\n\n" if delivery.message.controls else "\n"
            message = joined(earlier.message, delivery.message, gap)
            delivery = replace(delivery, message=message, origin=delivery.origin or earlier.origin)
        merged.append(delivery)
    fitted = []
    for delivery in merged:
        *leads, last = split(delivery.message)
        fitted += [Delivery(delivery.kind, lead, delivery.user) for lead in leads if _is_new(delivery)]
        fitted.append(replace(delivery, message=last))
    return fitted


def _is_new(delivery: Delivery) -> bool:
    return delivery.kind in (DeliveryKind.POST, DeliveryKind.WHISPER)


def _can_follow(delivery: Delivery) -> bool:
    return _is_new(delivery) and not delivery.pin and not delivery.message.speaker


def _is_plain(delivery: Delivery) -> bool:
    text = Message(delivery.message.text, panels=delivery.message.panels)
    return _is_new(delivery) and delivery == Delivery(
        delivery.kind, text, delivery.user, origin=delivery.origin
    )
