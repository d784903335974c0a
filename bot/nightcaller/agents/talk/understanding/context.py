"""What a line leaves to the lines before it: who "you" and "he" are, and what it answers."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from nightcaller.agents.game_ai import Line
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.understanding import kinds
from nightcaller.names import find_seats, normalise

_EXCHANGE = 6
"""After this many lines without a word between two seats, their exchange is over."""
_AGAINST = ("vote", "suspect", "check")
_QUESTIONED = {
    "why": (*_AGAINST, "trust", "back", "save", "poison", "guard"),
    "why_vote": ("vote",),
    "why_suspect": _AGAINST,
    "why_trust": ("trust", "back"),
    "challenge": (*_AGAINST, "trust", "back"),
    "ask_convince": _AGAINST,
    "ask_proof": _AGAINST,
    "pushback": (*_AGAINST, "trust", "back"),
}
"""The kinds of statement that each act may be questioning."""


class Context:
    """The talk before one line, in its room."""

    def __init__(self, line: Line, conversation: Conversation, names: Mapping[int, str]) -> None:
        self._line, self._names = line, names
        self.living = conversation.living or list(names)
        before = conversation.in_room(line.room)
        # An edited line is heard again, and what was said after it is not its context.
        if line.ref > 0:
            before = [said for said in before if said.ref < line.ref]
        self._lines = before[::-1]
        """The latest first, as in all the lists here."""
        self._today = [said for said in self._lines if said.day == conversation.day]
        self._others = [said for said in self._today if said.seat != line.seat]

    def replied_to(self) -> Utterance | None:
        """The line that this one was sent as a Reply to."""
        for said in self._lines:
            if said.ref == self._line.replies_to:
                return said
        return self.last_of([self._line.to])

    def reply_seat(self) -> int | None:
        replied = self.replied_to()
        seat = self._line.to or (replied.seat if replied else None)
        return None if seat == self._line.seat else seat

    def last_of(self, seats: Collection[int | None]) -> Utterance | None:
        return next((said for said in self._today if said.seat in seats), None)

    def previous(self) -> Utterance | None:
        """The last thing that somebody else said."""
        return next(iter(self._others), None)

    def question_put(self) -> Utterance | None:
        """A question to the speaker since they last spoke."""
        for said in self._today[:_EXCHANGE]:
            if said.seat == self._line.seat:
                break
            if self._asks_speaker(said):
                return said
        return None

    def last_question(self) -> Act | None:
        """The speaker's own, or else anybody's."""
        recent = self._today[: 2 * _EXCHANGE]
        own = [said for said in recent if said.seat == self._line.seat]
        asked = (act for said in [*own[:1], *recent] for act in said.reading.acts)
        return next((act for act in asked if kinds.is_question(act.kind)), None)

    def partner(self) -> int | None:
        """The seat that the speaker is in an exchange with."""
        me = self._line.seat
        recent = self._today[:_EXCHANGE]
        own = next((said for said in recent if said.seat == me), None)
        for said in recent:
            if said.seat != me and me in said.reading.to:
                return said.seat
            if said is own and len(said.reading.to) == 1:
                return said.reading.to[0]
        return None

    def accuser(self) -> int | None:
        """Who has just spoken against the speaker."""
        return self._who_stated(self._others[:_EXCHANGE], _AGAINST, [self._line.seat])

    def questioned(self, act: Act) -> int | None:
        """Who made the statement that an act such as "why did you vote for 3?" is about."""
        if act.kind in kinds.FOR_A_ROLE and act.topic:
            others = [said for said in self._lines if said.seat != self._line.seat]
            return self._who_stated(others, [act.topic], act.about if act.kind == "why_night" else ())
        if not act.about:
            return None
        return self._who_stated(self._others, _QUESTIONED.get(act.kind, ()), act.about[:1])

    def checks_reported(self) -> dict[int, str | None]:
        """The results that the speaker has already given, by seat."""
        own = [said for line in self._lines if line.seat == self._line.seat for said in line.statements]
        return {said.target: said.value for said in own if said.kind == "check" and said.target}

    def own_claim(self) -> str | None:
        own = [said for line in self._lines if line.seat == self._line.seat for said in line.statements]
        return next((said.value for said in own if said.kind == "claim"), None)

    def checks_of_others(self) -> set[Statement]:
        others = [line for line in self._lines if line.seat != self._line.seat]
        return {said for line in others for said in line.statements if said.kind == "check"}

    def claimants(self, role: str) -> list[int]:
        """The other living seats whose latest claim is this role."""
        claims = {
            said.seat: statement.value
            for said in reversed(self._lines)
            for statement in said.statements
            if statement.kind == "claim"
        }
        others = [seat for seat in self.living if seat != self._line.seat]
        return [seat for seat in others if claims.get(seat) == role]

    def third_person(self, to: Sequence[int], act: str) -> int | None:
        """Who "he" is: the seat last spoken of, and failing that the last speaker."""
        present = {self._line.seat, *to}
        for said in self._today:
            if said.seat in to and act != "why":
                targets = _targets(said.statements, _QUESTIONED.get(act, ()))
                if found := _first_outside(targets, present):
                    return found
        for said in filter(None, [self.replied_to(), *self._today[:_EXCHANGE]]):
            if found := _first_outside([*self._subjects(said), said.seat], present):
                return found
        return None

    def _subjects(self, said: Utterance) -> list[int]:
        against = _targets(said.statements, _AGAINST)
        # "He is lying", from the accused, is of the accuser.
        if self._line.seat in against:
            return [said.seat]
        about = [seat for act in said.reading.acts for seat in act.about]
        named = [mention.seat for mention in find_seats(normalise(said.text), self._names)]
        return [*against, *about, *(seat for seat in named if seat not in said.reading.to)]

    def _who_stated(
        self, lines: Sequence[Utterance], stated: Collection[str], targets: Collection[int]
    ) -> int | None:
        """Of several, the speaker's partner in an exchange, or else the latest. No targets means any."""
        seats = []
        for said in lines:
            found = _targets(said.statements, stated)
            if found and said.seat in self.living and set(targets) <= set(found):
                seats.append(said.seat)
        partner = self.partner()
        return partner if partner in seats else next(iter(seats), None)

    def _asks_speaker(self, said: Utterance) -> bool:
        me = self._line.seat
        if me in _targets(said.statements, ["ask"]):
            return True
        return me in said.reading.to and any(kinds.is_question(act.kind) for act in said.reading.acts)


def _targets(statements: Iterable[Statement], stated: Collection[str]) -> list[int]:
    return [said.target for said in statements if said.kind in stated and said.target]


def _first_outside(seats: Iterable[int], present: Collection[int]) -> int | None:
    return next((seat for seat in seats if seat not in present), None)
