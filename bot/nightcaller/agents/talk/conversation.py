"""The talk that a view holds: each line with what it was taken to mean, and who still owes an answer."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from nightcaller.agents.records import TABLE, Heard, Spoke, Struck, Understood
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Reading
from nightcaller.engine import Event, View
from nightcaller.engine.facts import Out, Started


@dataclass(slots=True)
class Utterance:
    ref: int
    """The `id` of a line at the table. Private lines are numbered down from -1, by each view for itself."""
    seat: int
    day: int
    room: str
    text: str
    place: int
    """Of its event in the view."""
    statements: list[Statement] = field(default_factory=list)
    reading: Reading = field(default_factory=Reading)
    answerers: list[int] = field(default_factory=list)
    """The seats that have yet to answer it."""
    is_answer: bool = False
    """Whether it was owed, and not said of the speaker's own accord."""


class _Bookmark(NamedTuple):
    read: int
    last: Event
    lines: dict[int, Utterance]
    living: list[int]
    exiled: tuple[int, ...]
    private_lines: int


class Conversation:
    """Call `update` before reading one whose view may have grown.

    The host makes one for nearly every input, so each goes on from its view's bookmark. They share their
    lines, which is why a line that changes is replaced.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.lines: dict[int, Utterance] = {}
        self.living: list[int] = []
        self.exiled: tuple[int, ...] = ()
        self.day = 0
        self._read = 0
        self._private_lines = 0
        self._go_to_bookmark()
        self.update()
        if view.events:
            last, lines = view.events[-1], dict(self.lines)
            mark = _Bookmark(self._read, last, lines, self.living, self.exiled, self._private_lines)
            view.bookmarks[Conversation] = mark

    def _go_to_bookmark(self) -> None:
        mark: _Bookmark | None = self.view.bookmarks.get(Conversation)
        events = self.view.events
        # It may have been left in a longer view, or in a draft that was never stored.
        if mark and mark.read <= len(events) and events[mark.read - 1] is mark.last:
            self.lines, self.living, self.day = dict(mark.lines), mark.living, mark.last.round
            self._read, self._private_lines, self.exiled = mark.read, mark.private_lines, mark.exiled

    def update(self) -> Self:
        events = self.view.events
        for place in range(self._read, len(events)):
            self._take(events[place], place)
        self._read = len(events)
        return self

    def in_room(self, room: str = TABLE) -> list[Utterance]:
        return [line for line in self.lines.values() if line.room == room]

    def unanswered(self, room: str = TABLE) -> Iterator[tuple[Utterance, int]]:
        """Each line that is owed an answer, the oldest first, with the seat that owes it."""
        for line in self.in_room(room):
            for seat in line.answerers:
                yield line, seat

    def _take(self, event: Event, place: int) -> None:
        self.day = event.round
        match event.fact:
            case Started(roles=roles):
                self.living = list(range(1, len(roles) + 1))
            case Out(seat=seat, cause=cause):
                self.living = [other for other in self.living if other != seat]
                if cause == "exile":
                    self.exiled += (seat,)
            case Spoke() as spoke:
                self._add(spoke, event.round, place)
            case Heard(ref=ref, statements=statements) if ref in self.lines:
                line, more = self.lines[ref], [Statement(*data) for data in statements]
                self.lines[ref] = replace(line, statements=line.statements + more)
            case Struck(ref=ref, statement=data) if ref in self.lines:
                line = self.lines[ref]
                standing = [said for said in line.statements if said != Statement(*data)]
                self.lines[ref] = replace(line, statements=standing)
            case Understood() as understood:
                self._understand(understood)

    def _add(self, spoke: Spoke, day: int, place: int) -> None:
        ref = spoke.id
        if ref is None:
            self._private_lines += 1
            ref = -self._private_lines
        statements = [Statement(*data) for data in spoke.statements]
        self.lines[ref] = Utterance(ref, spoke.seat, day, spoke.room, spoke.text or "", place, statements)

    def _understand(self, understood: Understood) -> None:
        line = self.lines.get(understood.ref or -self._private_lines)
        if line is None:
            return
        line = self.lines[line.ref] = replace(
            line,
            reading=understood.meaning,
            answerers=list(understood.answerers),
            is_answer=understood.answers,
        )
        if understood.answers:
            self._settle(line)

    def _settle(self, answer: Utterance) -> None:
        """An answer pays for the line that it follows; in a private room, for the oldest that it owed."""
        followed = self.lines.get(answer.reading.follows or 0)
        for line in [followed] if answer.room == TABLE else self.in_room(answer.room):
            if line and line.room == answer.room and answer.seat in line.answerers:
                others = [seat for seat in line.answerers if seat != answer.seat]
                self.lines[line.ref] = replace(line, answerers=others)
                return
