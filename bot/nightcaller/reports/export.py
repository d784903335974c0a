"""Finished games as flat rows, for data frames. docs/research.md lists the columns.

Rows name seats and never people. Unless it is asked for, what people wrote is left out too, and their names
are taken out of what AI seats said.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from nightcaller.agents.records import TABLE, Heard, Reasoned, Spoke, level_of
from nightcaller.engine import Event, aim, all_of, first_of
from nightcaller.engine.choices import PASS, target_of
from nightcaller.engine.facts import Deal, Started, Tally
from nightcaller.names import without_name
from nightcaller.reports.facts import Facts, beliefs_in, events_with_camps, facts_of
from nightcaller.reports.folder import stored_games
from nightcaller.reports.tournament.folder import Folder
from nightcaller.store.archive import FinishedGame

Row = dict[str, Any]


@dataclass(frozen=True)
class Exported:
    """A game, with what only a tournament knows of it."""

    game: FinishedGame
    with_words: bool = True
    """Whether people's words are given."""
    deal: int | None = None
    entrants: Mapping[str, str] = field(default_factory=dict)
    """By the side that was dealt."""
    models: Mapping[int, str] = field(default_factory=dict)
    by_fallback: Mapping[int, str] = field(default_factory=dict)
    prompts: Sequence[Row] = ()

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.game)

    @cached_property
    def humans(self) -> set[int]:
        """The seats in which a person sat, if only for a while, or has since been forgotten."""
        people = enumerate(self.game.people, 1)
        return {seat for seat, one in people if one.user is not None or not (one.brain and one.name)}

    @cached_property
    def seats(self) -> dict[int, Row]:
        dealt = first_of(self.game.log, Deal)
        rows = {}
        for seat, person in enumerate(self.game.people, 1):
            rows[seat] = {
                "seat": seat,
                "entrant": self.entrants.get(dealt.sides[seat - 1]),
                "brain": person.brain,
                "model": self.models.get(seat),
                "human": seat in self.humans,
                "role": dealt.roles[seat - 1],
                "side": dealt.sides[seat - 1],
                "won": seat in self.facts.winners,
            }
        return rows

    def row(self, seat: int, round: int) -> Row:
        return {"game_id": self.game.id, "deal": self.deal, "round": round, **self.seats[seat]}

    def text(self, seat: int, text: str | None) -> str | None:
        if self.with_words or text is None:
            return text
        if seat in self.humans:
            return None
        names = {number: person.name for number, person in enumerate(self.game.people, 1)}
        for human in sorted(self.humans):
            if names[human]:
                text = without_name(text, human, names)
        return text


def from_tournament(path: Path) -> Iterator[Exported]:
    folder = Folder(path)
    folder.manifest()
    for number in folder.numbers():
        stored = folder.game(number)
        yield Exported(
            stored.finished,
            deal=stored.outcome.deal,
            entrants={side.side: side.entrant for side in stored.outcome.sides},
            models=stored.models,
            by_fallback=stored.by_fallback,
            prompts=stored.prompts,
        )


def from_database(path: Path, *, with_words: bool = False) -> Iterator[Exported]:
    """Only games that were played to their end. The bot may be running."""
    return (Exported(game, with_words) for game in stored_games(path))


def game_rows(one: Exported) -> Iterator[Row]:
    game, facts = one.game, one.facts
    words = {event.data["seat"]: event.data.get("word") for event in game.log if event.kind == "dealt"}
    seats = []
    for seat, row in one.seats.items():
        level = level_of(game.log, seat) if row["brain"] else None
        seats.append({**row, "last_side": facts.sides[seat], "level": level, "word": words.get(seat)})
    yield {
        "game_id": game.id,
        "deal": one.deal,
        "game": game.game,
        "board": facts.board,
        "language": game.language,
        "rules": first_of(game.log, Started).options,
        "rounds": facts.rounds,
        "winner": facts.winner,
        "winners": sorted(facts.winners),
        "entrants": one.entrants,
        "seats": seats,
    }


def decision_rows(one: Exported) -> Iterator[Row]:
    """AI seats' decisions, and people's votes."""
    log = one.game.log
    voted: set[int] = set()
    for place, (event, camps) in enumerate(events_with_camps(one.game)):
        decisions: list[tuple[int, str, str]] = []
        match event.fact:
            case Reasoned(seat=seat, prompt=prompt, choice=choice):
                decisions = [(seat, prompt, choice)]
                voted.add(seat)
            case Tally(ballot=ballot, ballots=ballots):
                for voter, target in ballots:
                    if voter in one.humans and voter not in voted:
                        decisions.append((voter, ballot, aim("vote", target) if target else PASS))
        if event.kind == "stage":
            voted = set()
        is_reasoned = isinstance(event.fact, Reasoned)
        for seat, prompt, choice in decisions:
            yield {
                **one.row(seat, event.round),
                "place": place,
                "prompt": prompt,
                "choice": choice,
                "target": target_of(choice),
                "text": one.text(seat, _written(log[place + 1], seat, prompt)) if is_reasoned else None,
                "reasons": event.data["reasons"] if is_reasoned else [],
                "beliefs": beliefs_in(event) if is_reasoned else {},
                "hidden": sorted(camps.hidden),
                "fallback": one.by_fallback.get(place),
            }


def _written(following: Event, seat: int, prompt: str) -> str | None:
    """A clue or a guess is told in the event after its decision."""
    return following.text if following.kind == prompt and following.data.get("seat") == seat else None


def speech_rows(one: Exported) -> Iterator[Row]:
    heard: dict[int | None, list[Sequence[Any]]] = {}
    for record in all_of(one.game.log, Heard):
        heard.setdefault(record.ref, []).extend(record.statements)
    for place, event in enumerate(one.game.log):
        if isinstance(line := event.fact, Spoke):
            room, statements = line.room, [*line.statements, *heard.get(line.id, ())]
            fallback = one.by_fallback.get(place)
        elif event.kind in ("clue", "guess"):
            room, statements = TABLE, []
            fallback = one.by_fallback.get(place - 1)
        else:
            continue
        seat = event.data["seat"]
        yield {
            **one.row(seat, event.round),
            "place": place,
            "kind": event.kind,
            "room": room,
            "text": one.text(seat, event.text),
            "statements": statements,
            "fallback": fallback,
        }


def prompt_rows(one: Exported) -> Iterator[Row]:
    for prompt in one.prompts:
        yield one.row(prompt["seat"], prompt["round"]) | prompt


ROWS: dict[str, Callable[[Exported], Iterator[Row]]] = {
    "games": game_rows,
    "decisions": decision_rows,
    "speeches": speech_rows,
    "prompts": prompt_rows,
}
