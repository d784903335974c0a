"""Cuts a game's log into scenes, and words them: for its replay, or event by event while it is played.

It knows no game's rules. Like the narrator, it finds messages by convention:

``replay-step-<stage>``     titles a step; a stage without one goes on in the step before
``replay-speech-<kind>``    marks an event as a seat's own words, and tags them
``replay-event-<kind>``     tells an event; else its announcement does, or for a secret its ``story-`` message
``replay-dealt``            what a seat was dealt besides its role
``replay-choice-<verb>``    names an AI's choice, where its button's label would not do
``reason-<code>``           why an AI acted
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from nightcaller.engine import Event, Setup, View
from nightcaller.narration.markup import escape
from nightcaller.narration.narrator import Narrator, defaults_of, find
from nightcaller.narration.words import Words
from nightcaller.reports.facts import beliefs_in
from nightcaller.store.archive import FinishedGame


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the replay: `told` by the moderator, a `speech` or a `tally`."""

    kind: str
    text: str
    """A speech as it was typed; otherwise light Markdown."""
    secret: bool = False
    seat: int = 0
    tag: str = ""
    erased: bool = False
    votes: list[tuple[int | None, str, list[int]]] = field(default_factory=list)
    """The target (None for abstaining), its total and its voters."""


@dataclass(frozen=True, slots=True)
class Thought:
    """A choice, and all the seats that made it for the same reasons."""

    seats: list[int]
    choice: str
    reasons: list[str]


@dataclass(slots=True)
class Scene:
    round: int
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    thoughts: list[Thought] = field(default_factory=list)
    out: set[int] = field(default_factory=set)
    """The seats that are out by its end."""
    beliefs: dict[int, dict[int, float]] = field(default_factory=dict)
    """The latest beliefs of each AI seat that was in the game when it began."""
    rethought: bool = False

    def following(self, round: int) -> "Scene":
        beliefs = {seat: held for seat, held in self.beliefs.items() if seat not in self.out}
        return Scene(round, out=set(self.out), beliefs=beliefs)


@dataclass(frozen=True, slots=True)
class Addition:
    """What one event added to the scenes."""

    opens_scene: bool
    entry: Entry | None = None
    thought: int | None = None
    """The place, among its scene's thoughts, of the one that a seat has started or joined."""


def _attempt(word: Callable[[], str | None]) -> str | None:
    """An old game or someone's own brain may hold codes and details that today's catalogues do not fit."""
    try:
        return word()
    except (LookupError, ValueError, TypeError, StopIteration):
        return None


def _spelt_out(code: str) -> str:
    return escape(code.replace("_", " ").replace(":", " "))


class Storyteller:
    def __init__(self, game: FinishedGame, narrator: Narrator, words: Words) -> None:
        self._game, self._narrator, self._words = game, narrator, words
        self.so_far: list[Scene] = []
        self._public = View(None)
        self._stage: dict[str, Any] = {}

    def maybe(self, message_id: str, details: dict[str, Any]) -> str | None:
        return _attempt(lambda: self._narrator.maybe(self._words, message_id, **details))

    def setting(self) -> list[str]:
        """The board, its rarer roles and the house rules."""
        started = find(self._game.log, "started").data
        setup = Setup(started["board"], tuple(started["roles"]), started["options"])
        house_rules = _attempt(lambda: self._narrator.house_rules(self._words, setup))
        notes = _attempt(lambda: self._narrator.role_notes(self._words, setup.roles))
        return [self._narrator.board(self._words, setup.roles), notes or "", house_rules or ""]

    def story(self) -> str:
        """The whole game in short."""
        return _attempt(lambda: "\n\n".join(self._narrator.story(self._words, self._game.log))) or ""

    def scenes(self) -> list[Scene]:
        teller = Storyteller(self._game, self._narrator, self._words)
        for event in self._game.log:
            teller.tell(event)
        return teller.so_far

    def tell(self, event: Event) -> Addition:
        """Add the next event to `so_far`. What has been told is never changed, so it can be sent at once."""
        self._public.extend([event])
        if event.kind == "stage":
            self._stage = event.data
        if event.kind == "reasoned":
            opens_scene = self._open_scene(event, has_content=True)
            return Addition(opens_scene, thought=self._think(self.so_far[-1], event))
        entry = self._entry(event, self._stage, self._public)
        opens_scene = self._open_scene(event, has_content=entry is not None)
        if entry:
            self.so_far[-1].entries.append(entry)
        if event.kind == "out":
            self.so_far[-1].out.add(event.data["seat"])
        return Addition(opens_scene, entry)

    def _open_scene(self, event: Event, *, has_content: bool) -> bool:
        if not self.so_far:
            self.so_far.append(Scene(0, self._words("replay-deal")))
            return True
        scene, title = self.so_far[-1], self._title(event)
        is_new_round = event.round != scene.round
        if title and title == scene.title and not is_new_round:
            return False
        if not title and not (is_new_round and has_content):
            return False
        self.so_far.append(scene.following(event.round))
        self.so_far[-1].title = title or ""
        return True

    def _title(self, event: Event) -> str | None:
        if event.kind == "ended":
            return self._words("replay-end")
        return self.maybe(f"replay-step-{event.data['name']}", event.data) if event.kind == "stage" else None

    def _think(self, scene: Scene, record: Event) -> int | None:
        seat, prompt, choice = (record.data[key] for key in ("seat", "prompt", "choice"))
        if beliefs := beliefs_in(record):
            scene.beliefs[seat], scene.rethought = beliefs, True
        reasons = [
            self.maybe(f"reason-{code}", {"round": record.round, **details}) or _spelt_out(code)
            for code, details in record.data["reasons"]
        ]
        if not reasons:
            return None
        label = _attempt(lambda: self._narrator.choice(self._words, prompt, choice)) or _spelt_out(choice)
        verb = choice.partition(":")[0]
        told = self.maybe(f"replay-choice-{verb}", {"choice": label, "prompt": prompt}) or label
        for place, thought in enumerate(scene.thoughts):
            if (thought.choice, thought.reasons) == (told, reasons):
                if seat in thought.seats:
                    return None
                thought.seats.append(seat)
                return place
        scene.thoughts.append(Thought([seat], told, reasons))
        return len(scene.thoughts) - 1

    def _entry(self, event: Event, stage: dict[str, Any], public: View) -> Entry | None:
        secret, erased = not event.reaches(None), self._words("replay-erased")
        if event.kind == "dealt":
            return None
        if event.kind == "tally":
            return self._tally(event)
        occasion = stage.get("occasion") if stage.get("actors") == [event.data.get("seat")] else None
        if (
            tag := self.maybe(f"replay-speech-{event.kind}", {**event.data, "occasion": occasion})
        ) is not None:
            text = event.text or erased
            return Entry("speech", text, secret, event.data["seat"], tag, erased=event.text is None)
        event = replace(event, text=event.text or erased)
        details = {"round": event.round, "text": event.text, "role": None, **defaults_of(event), **event.data}
        told = self.maybe(f"replay-event-{event.kind}", details)
        if told is None and secret:
            told = self.maybe(f"story-{event.kind}", details)
        if told is None:
            told = _attempt(lambda: self._narrator.event(self._words, event, public))
        if told is None:
            told = self.maybe(f"story-{event.kind}", details)
        return Entry("told", told, secret) if told else None

    def _tally(self, event: Event) -> Entry:
        def voters(target: int | None) -> list[int]:
            return [voter for voter, chosen in event.data["ballots"] if chosen == target]

        votes = [(target, f"{total:g}", voters(target)) for target, total in event.data["totals"]]
        abstained = [(None, "", voters(None))] if voters(None) else []
        notes = [self._words("tally-title", **event.data)]
        notes += [
            self._words("tally-weighted", seat=seat, votes=n) for seat, n in event.data.get("weighted", ())
        ]
        for seat in event.data.get("marked", ()):
            notes.append(self._narrator.say(self._words, "replay-mark", target=seat))
        return Entry("tally", " · ".join(notes), votes=[*votes, *abstained])
