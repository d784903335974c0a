"""The working copy of a table that one input changes. It is committed whole, or thrown away."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from nightcaller._renamed import formerly
from nightcaller.art import Tone
from nightcaller.engine import Action, Event, Outcome, Refusal, Stage, State, View, apply, view_of
from nightcaller.engine.facts import Ended
from nightcaller.host.kit import Kit
from nightcaller.host.messages import Delivery, DeliveryKind, Message, Origin, Panel
from nightcaller.host.services import Services
from nightcaller.host.session.record import Session, Status
from nightcaller.host.session.results import result_panels
from nightcaller.narration.pictures import card_picture
from nightcaller.narration.words import Words
from nightcaller.store.database import Write

_CARD_EVENTS = ("dealt", "side_changed")


@formerly(session="sitting", cancel_deliveries="cancel_letters", deliveries="letters")
@dataclass(slots=True)
class Draft:
    services: Services
    session: Session
    state: State | None
    past: Sequence[Event]
    now: float
    events: list[Event] = field(default_factory=list)
    actions: list[tuple[int, str]] = field(default_factory=list)
    deliveries: list[Delivery] = field(default_factory=list)
    delivered: list[int] = field(default_factory=list)
    cancel_deliveries: bool = False
    more: list[Write] = field(default_factory=list)
    public_past: View | None = None
    """The spectator's view of `past`, if the table has it at hand."""
    awards: dict[str, list[int]] = field(default_factory=dict)
    """By achievement: the seats that have just earned it."""

    @property
    def kit(self) -> Kit:
        return self.services.kits[self.session.game]

    @property
    def words(self) -> Words:
        return Words(self.session.language, self.session.names(), self.session.solo)

    @property
    def clock(self) -> float:
        """The time on the stage's clock. It stands still during a hold, whose length is added at its end."""
        return self.session.hold.since if self.session.hold else self.now

    @property
    def log(self) -> list[Event]:
        return [*self.past, *self.events]

    @property
    def game(self) -> State:
        """The state of a game that is being played."""
        if self.state is None or self.session.status is not Status.LIVE:
            raise Refusal("not-started" if self.session.status is Status.LOBBY else "game-over")
        return self.state

    @property
    def stage(self) -> Stage:
        if self.game.stage is None:
            raise Refusal("game-over")
        return self.game.stage

    def view(self, seat: int | None) -> View:
        if seat is not None or self.public_past is None:
            return view_of(self.log, seat)
        view = View(None, list(self.public_past.events), self.public_past.bookmarks)
        view.extend(self.events)
        return view

    def seat_of(self, user: int) -> int:
        """The seat that a user plays now."""
        seat = self.session.seat_of(user)
        if seat is None:
            raise Refusal("not-playing")
        if self.session.chair(seat).kicked:
            raise Refusal("kicked")
        if self.session.chair(seat).brain:
            raise Refusal("substituted")
        return seat

    def update_chair(self, seat: int, **changes: Any) -> None:
        self.session.chairs[seat - 1] = replace(self.session.chair(seat), **changes)

    def act(self, action: Action) -> None:
        outcome = apply(self.kit.rules, self.game, action)
        fields = {name: value for name, value in asdict(action).items() if name != "text"}
        self.session.actions += 1
        self.actions.append((self.session.actions, json.dumps({"type": type(action).__name__, **fields})))
        self.accept(outcome, actor=fields.get("seat"))

    def accept(self, outcome: Outcome, actor: int | None = None) -> None:
        """Take the engine's outcome, and tell each event to the humans in its audience."""
        self.state = outcome.state
        results = result_panels(self.kit.narrator, self.session, self.log, outcome.events)
        for index, event in enumerate(outcome.events):
            self.events.append(event)
            if event.reaches(None):
                self._tell_the_table(event, results.get(index))
            else:
                self._tell_in_private(event, actor)

    def _tell_the_table(self, event: Event, panel: Panel | None) -> None:
        # The end is told last, with the roles and the story.
        if not (self.session.skipping or isinstance(event.fact, Ended)):
            self.announce(self.kit.narrator.event(self.words, event, self.view(None)), panel=panel)

    def _tell_in_private(self, event: Event, actor: int | None) -> None:
        for seat, user in self.session.humans().items():
            # What a seat tells its team, it need not be told. Each game has its own facts for that.
            is_own_news = seat == actor and event.data.get("seat") == seat and event.audience != (seat,)
            if event.reaches(seat) and not is_own_news:
                card = self.card_panel(self.words, seat) if event.kind in _CARD_EVENTS else None
                self.whisper(user, self.kit.narrator.event(self.words, event, self.view(seat)), panel=card)

    def card_panel(self, words: Words, seat: int) -> Panel:
        return Panel(Tone.TABLE, card_picture(self.kit.narrator, words, self.view(seat)))

    def record(self, records: Iterable[Event]) -> None:
        self.events += records

    def announce(self, text: str | None, origin: Origin | None = None, panel: Panel | None = None) -> None:
        if text:
            message = Message(text, panels=(panel,) if panel else ())
            self.deliveries.append(Delivery(DeliveryKind.POST, message, origin=origin))

    def whisper(
        self, user: int, text: str | None, origin: Origin | None = None, panel: Panel | None = None
    ) -> None:
        if text:
            message = Message(text, panels=(panel,) if panel else ())
            self.deliveries.append(Delivery(DeliveryKind.WHISPER, message, user, origin=origin))
