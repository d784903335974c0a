"""A game as the pieces of HTML that the replay page holds, and that the live page is sent.

A beat is one thing that happens: a scene's heading, a line, an AI's thought. Beside the talk, a page has
slots: the table's picture, each seat's role, each row of the suspicion matrix. A beat carries the new
content of the slots that it changes, so the page's script needs to know nothing of any game. It shows the
beats up to some point, and the latest content of each slot.

Without `secrets`, an event that an onlooker may not know is dropped at the door. So not even a number in
the HTML depends on one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from nightcaller.agents.records import Heard, Reasoned, Spoke, Understood
from nightcaller.art import PERSON, Place, Seating, Tone, face_of
from nightcaller.art.table import seat_spots, table_size
from nightcaller.engine import Event
from nightcaller.engine.facts import Deal, Ended, SideChanged, StageOpened, Started
from nightcaller.engine.rules import sides_among
from nightcaller.kits import kit_for
from nightcaller.narration import pictures
from nightcaller.narration.words import Words
from nightcaller.reports.drawings import Drawings
from nightcaller.reports.facts import beliefs_in
from nightcaller.reports.pages import macros
from nightcaller.reports.scenes import Addition, Storyteller
from nightcaller.store.archive import FinishedGame
from nightcaller.store.games import Person

LAST_COLOUR = 2
"""All further sides share the third colour."""
_NAME_ROOM, _EDGE = 125, 14
"""Round the picture of the table, in its units: the names stand outside the ring."""
_TALK = (Spoke.kind, Heard.kind, Understood.kind, Reasoned.kind)
"""These never change the table."""


@dataclass(frozen=True, slots=True)
class Beat:
    scene: int
    html: Markup


@dataclass(slots=True)
class _Seat:
    name: str
    face: str
    player: str
    brain: str | None
    role: str = ""
    """As it is now. Empty while it is hidden, as are the rest."""
    role_name: str = ""
    dealt: str = ""
    colour: str = ""
    """The class of its side."""


def _seat(person: Person, anonymous: str) -> _Seat:
    if person.brain is None:
        return _Seat(person.name or anonymous, PERSON, "human", None)
    if person.user is None and person.name:
        return _Seat(person.name, face_of(person.name), "ai", person.brain)
    return _Seat(person.name or anonymous, PERSON, "substitute", person.brain)


class Beats:
    def __init__(self, game: str, language: str, people: Sequence[Person], *, secrets: bool) -> None:
        self._kit, self._secrets = kit_for(game), secrets
        anonymous = str(Words(language)("replay-forgotten"))
        self._seats = {number: _seat(person, anonymous) for number, person in enumerate(people, 1)}
        self.words = Words(language, {number: seat.name for number, seat in self._seats.items()})
        self._log: list[Event] = []
        self._moves: list[Event] = []
        """The log without the talk."""
        self.teller = Storyteller(
            FinishedGame("", game, language, people, self._log), self._kit.narrator, self.words
        )
        self._tone, self._news_from = Tone.TABLE, 0
        self._seatings: tuple[Seating, ...] = ()
        self._standings: dict[int, tuple[object, ...]] = {}
        """By seat, what its slot was last made from."""
        self._ended = False
        self._slots: dict[str, Markup] = {}
        self._changed: dict[str, Markup] = {}
        self._drawings = Drawings()
        faces = {number: self._drawings.face(seat.face) for number, seat in self._seats.items()}
        width, height = table_size(len(people))
        self._frame = {
            "kind": game,
            "seats": self._seats,
            "faces": faces,
            "face_drawings": self._drawings.take_new(),
            "secrets": secrets,
            "box": (-_NAME_ROOM, -_EDGE, width + 2 * _NAME_ROOM, height + 2 * _EDGE),
            "spots": seat_spots(len(people)),
        }
        self._html = macros("beats", self.words, **self._frame)

    def frame(self) -> dict[str, Any]:
        """What `viewer.html` needs, with the slots as they stand."""
        return {**self._frame, "parts": self._html, "slots": self._slots}

    def shows(self, event: Event) -> bool:
        return self._secrets or event.reaches(None)

    def add(self, event: Event) -> list[Beat]:
        if not self.shows(event):
            return []
        self._log.append(event)
        addition = self.teller.tell(event)
        beats = []
        if addition.opens_scene:
            beats.append(self._heading(event))
        if event.kind not in _TALK:
            self._moves.append(event)
            self._note_role(event)
            self._note_result(event)
            self._set_the_table()
        content, seat = self._content(event, addition), self._in_the_light(event, addition)
        if content or seat or self._changed:
            target = event.data.get("target") if addition.entry else None
            beats.append(self._beat(content, secret=not event.reaches(None), seat=seat, target=target))
        return beats

    def unmask(self, log: Iterable[Event]) -> None:
        """Learn who was who, for the last beats of a game whose secrets were kept."""
        if self._secrets:
            return
        for event in log:
            if isinstance(event.fact, Deal | SideChanged) or event.kind == "dealt":
                self._moves.append(event)
                self._note_role(event)

    def _beat(self, content: Markup, **marks: Any) -> Beat:
        changed, self._changed = self._changed, {}
        html = self._html.beat(content, changed, self._drawings.take_new(), **marks)
        return Beat(len(self.teller.so_far) - 1, html)

    def _fill(self, slot: str, content: Markup) -> None:
        if self._slots.get(slot, "") != content:
            self._slots[slot] = self._changed[slot] = content

    def _heading(self, event: Event) -> Beat:
        scene = self.teller.so_far[-1]
        if isinstance(event.fact, Ended):
            self._tone = Tone.END
        elif not isinstance(event.fact, Started):
            self._tone = pictures.tone_of_stage(event.data.get("name", "")) or Tone.DAY
        self._news_from = len(self._moves)
        if self._tone is not Tone.END:
            self._set_the_table()
        for seat in scene.out:
            self._fill(f"row-{seat}", Markup())
            self._fill(f"doubt-{seat}", Markup())
        return self._beat(self._html.heading(scene, self._tone))

    def _content(self, event: Event, addition: Addition) -> Markup:
        if isinstance(event.fact, Started):
            return Markup(self._html.setting(self.teller.setting()))
        if isinstance(event.fact, Reasoned):
            self._note_beliefs(event.fact.seat, beliefs_in(event))
            if addition.thought is not None:
                thought = self.teller.so_far[-1].thoughts[addition.thought]
                return Markup(self._html.thought(event.fact.seat, thought, addition.thought))
        if addition.entry is None:
            return Markup()
        story = self.teller.story() if self._secrets and isinstance(event.fact, Ended) else ""
        return Markup(self._html.entry(addition.entry, story))

    def _in_the_light(self, event: Event, addition: Addition) -> int | None:
        """The seat that speaks or acts, or where people play, the one that the table is waiting for."""
        if addition.entry or addition.thought is not None:
            return event.data.get("seat")
        if isinstance(event.fact, StageOpened) and len(event.fact.actors) == 1 and not self._secrets:
            return event.fact.actors[0]
        return None

    def _note_beliefs(self, seat: int, beliefs: dict[int, float]) -> None:
        if not beliefs:
            return
        self._fill(f"row-{seat}", self._html.row(seat, beliefs, self.teller.so_far[-1].out))
        if seat in beliefs:
            # Only a game in which a seat can be unsure of its own side has words for this.
            doubt = self.teller.maybe("replay-doubt", {"percent": round(100 * beliefs[seat])})
            self._fill(f"doubt-{seat}", self._html.doubt(beliefs[seat], doubt) if doubt else Markup())

    def _note_role(self, event: Event) -> None:
        if isinstance(event.fact, Deal):
            for number, (role, side) in enumerate(zip(event.fact.roles, event.fact.sides, strict=True), 1):
                self._give_role(number, role, side)
        elif isinstance(event.fact, SideChanged):
            self._give_role(event.fact.seat, event.fact.role, event.fact.side)
        elif event.kind == "dealt":
            self._seats[event.data["seat"]].dealt = self.teller.maybe("replay-dealt", event.data) or ""
        if self._secrets and isinstance(event.fact, Deal | SideChanged):
            self._fill("columns", self._html.columns())

    def _give_role(self, number: int, role: str, side: str) -> None:
        seat = self._seats[number]
        seat.role, seat.role_name = role, self._kit.narrator.roles_held(self.words, self._moves)[number]
        seat.colour = f"side{min(sides_among(self._kit.rules, [side]).index(side), LAST_COLOUR)}"

    def _note_result(self, event: Event) -> None:
        self._ended = self._ended or isinstance(event.fact, Ended)
        tone = pictures.tone_of_result(event.kind)
        if tone and event.reaches(None):
            self._news_from = len(self._moves) - 1
            # A vote has a scene of its own. A duel in a discussion brings out no ballot box.
            if tone is not Tone.VOTE:
                self._tone = tone

    def _set_the_table(self) -> None:
        seatings = self._seatings_now()
        if seatings != self._seatings:
            self._seatings = seatings
            alt = pictures.table_picture(self.words, seatings[0]).alt
            views = [self._drawings.table(seating) for seating in seatings]
            self._fill("table", self._html.table(views, seatings[0].tone, alt))
        for number, place in enumerate(seatings[0].places, 1):
            seat = self._seats[number]
            standing = (place, seat.role_name, seat.dealt, self._ended)
            if self._standings.get(number) != standing:
                self._standings[number] = standing
                self._fill(f"role-{number}", self._standing(number, place))

    def _seatings_now(self) -> tuple[Seating, ...]:
        """The table as an onlooker knows it and, if that differs, as it is."""
        faces = [seat.face for seat in self._seats.values()]
        if self._ended:
            return (pictures.table_at_the_end(faces, self._moves),)
        news = self._moves[self._news_from :]
        public = pictures.table_now(self._kit.narrator, faces, self._moves, news, self._tone)
        if not self._secrets:
            return (public,)
        seats = zip(public.places, self._seats.values(), strict=True)
        places = tuple(replace(place, role=seat.role or None) for place, seat in seats)
        return public, replace(public, places=places)

    def _standing(self, number: int, place: Place) -> Markup:
        """What the list of seats says of one: its role, if anyone may know it, and whether it is in."""
        seat = self._seats[number]
        if self._secrets or self._ended:
            role, name, dealt = seat.role, seat.role_name, seat.dealt
        else:
            role, name, dealt = place.role or "", self.words.role(place.role) if place.role else "", ""
        emblem = self._drawings.emblem(role) if role else ""
        return Markup(self._html.standing(number, place, emblem, name, dealt, self._ended))
