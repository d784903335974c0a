"""What a seat has seen of the game, read from its view as that grows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from nightcaller.agents.brain import Reason
from nightcaller.agents.game_ai import Note
from nightcaller.agents.records import TABLE
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.engine import Event, View
from nightcaller.games.undercover.spelling import essence, holds_word

ACCUSING = ("vote", "suspect")
_holds_word = lru_cache(maxsize=2048)(holds_word)


@dataclass(frozen=True, slots=True)
class Clue:
    round: int
    seat: int
    text: str


@dataclass(frozen=True, slots=True)
class Stance:
    round: int
    seat: int
    said: Statement
    lines: int = 0
    """How many lines the table had heard by then, this one included."""


@dataclass(frozen=True, slots=True)
class Charge:
    """A ground that was given against a seat, such as `misfit` or `vague`."""

    round: int
    seat: int
    target: int
    topic: str


class Notebook:
    def __init__(self, view: View) -> None:
        self._view, self._read = view, 0
        self.word: str | None = None
        self.roles: list[str] = []
        self.theme: str | None = None
        self.round = 0
        self.clues: list[Clue] = []
        self.ballots: list[dict[int, int]] = []
        """Each vote so far, from voter to target."""
        self.out: dict[int, str] = {}
        """The side of each seat that has left."""
        self.left_in: dict[int, int] = {}
        self.stances: list[Stance] = []
        self.lines: list[Event] = []
        self.tied: list[int] = []
        self.charges: list[Charge] = []
        self.pleas: list[Clue] = []
        """Lines in which a seat spoke up for its own clue."""
        self._pleaded_at: dict[Clue, int] = {}
        self._used: set[str] = set()
        self.catch_up()

    def catch_up(self) -> "Notebook":
        for event in self._view.events[self._read :]:
            self._read += 1
            self._note(event)
        return self

    def as_at(self, plea: Clue) -> "Notebook":
        """The notebook as it was when a plea was first heard."""
        return Notebook(View(self._view.seat, self._view.events[: self._pleaded_at[plea]]))

    def _note(self, event: Event) -> None:
        data, self.round = event.data, event.round
        match event.kind:
            case "started":
                self.roles = data["roles"]
                self.theme = data["options"].get("theme")
            case "dealt":
                self.word = data["word"]
            case "clue" if event.text:
                self.clues.append(Clue(event.round, data["seat"], event.text))
                self._used.add(essence(event.text))
            case "tally":
                self.ballots.append({voter: target for voter, target in data["ballots"] if target})
                self.tied = []
            case "runoff":
                self.tied = data["seats"]
            case "out":
                self.out[data["seat"]] = data["side"]
                self.left_in[data["seat"]] = event.round
            case "said" if data["room"] == TABLE:
                self.lines.append(event)
            case "heard":
                for said in data["statements"]:
                    self.stances.append(Stance(event.round, data["seat"], Statement(*said), len(self.lines)))
            case "understood" if data["ref"] is not None:
                self._note_acts(event, Reading.from_data(data["reading"]).acts)
            case "struck":
                denied = (data["seat"], Statement(*data["statement"]))
                self.stances = [stance for stance in self.stances if (stance.seat, stance.said) != denied]

    def _note_acts(self, event: Event, acts: Iterable[Act]) -> None:
        seat = event.data["seat"]
        for act in acts:
            if act.kind in ("accuse", "vote") and act.topic and act.about:
                self.charges.append(Charge(event.round, seat, act.about[0], act.topic))
            elif act.kind == "defend_self":
                for line in self.lines:
                    if line.text and line.data["id"] == event.data["ref"]:
                        self.pleas.append(Clue(event.round, seat, line.text))
                        self._pleaded_at.setdefault(self.pleas[-1], self._read)

    @property
    def seats(self) -> range:
        return range(1, len(self.roles) + 1)

    @property
    def living(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    def accusations(self) -> dict[int, Statement]:
        """Each seat's latest word against another in this round."""
        return {s.seat: s.said for s in self.stances if s.round == self.round and s.said.kind in ACCUSING}

    def cases(self, round: int) -> dict[int, int]:
        """Each seat that was accused in a round, with whoever accused it first. Hitting back is no case."""
        opened: dict[int, int] = {}
        for when, seat, target in self._accusing():
            if when == round and opened.get(seat) != target:
                opened.setdefault(target, seat)
        return opened

    def accused(self) -> set[int]:
        """Every seat that has been spoken against, in any round."""
        return {target for _, _, target in self._accusing()}

    def _accusing(self) -> Iterator[tuple[int, int, int]]:
        return (
            (s.round, s.seat, s.said.target)
            for s in self.stances
            if s.said.kind in ACCUSING and s.said.target
        )

    def gives_away(self, text: str) -> bool:
        return self.word is not None and _holds_word(text, self.word)

    def allows(self, clue: str) -> bool:
        """Whether the rules would take this clue from this seat."""
        return essence(clue) not in self._used and not self.gives_away(clue)


def notes(view: View) -> list[Note]:
    """A human's notebook: every clue and vote, by round."""
    found = []
    for event in view.events:
        when = {"round": event.round}
        if event.kind in ("clue", "no_clue"):
            found.append(Note("clues", Reason(event.kind, when | event.data), event.text))
        elif event.kind == "out":
            found.append(Note("votes", Reason("out", when | event.data)))
        elif event.kind == "tally":
            for target, _ in event.data["totals"]:
                voters = [voter for voter, chosen in event.data["ballots"] if chosen == target]
                details = {"target": target, "seats": voters, "runoff": event.data["runoff"]}
                found.append(Note("votes", Reason("votes", when | details)))
    return sorted(found, key=lambda note: note.section)
