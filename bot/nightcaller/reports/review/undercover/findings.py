"""Plays a record back to a `rules` seat in each place, and notes how each would have voted.

The engine is not asked, since a record's clues come in any order and are taken as given. Each seat is shown
the events that a table would have shown it, and so no word but its own.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from nightcaller.agents.brain import Company, Decision, Persona, Seating
from nightcaller.engine import EVERYONE, PASS, Event, Fact, Prompt, View, aimed, target_of
from nightcaller.engine.facts import Out, Runoff, Started, Tally
from nightcaller.games.undercover import facts, victory
from nightcaller.games.undercover.victory import ROLE_SIDES
from nightcaller.reports.review.files import Line
from nightcaller.reports.review.findings import Failure
from nightcaller.reports.review.record import BadRecord
from nightcaller.reports.review.undercover.record import Clue, Record, Vote, parse_record


@dataclass(frozen=True, slots=True)
class Poll:
    """One vote: what the `rules` brain decides in each living seat, and what the players cast."""

    round: int
    decisions: Mapping[int, Decision]
    ballots: Mapping[int, int | None]


@dataclass(slots=True)
class Findings:
    id: str | int | None
    record: Record
    polls: list[Poll] = field(default_factory=list)
    out: list[int] = field(default_factory=list)
    winner: str | None = None
    ignored: list[str] = field(default_factory=list)
    """Clues and ballots that name a seat that was out."""

    @property
    def alive(self) -> list[int]:
        return [seat for seat in sorted(self.record.roles) if seat not in self.out]

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "game": "undercover",
            "winner": self.winner,
            "votes": [
                {str(seat): _vote(made) for seat, made in poll.decisions.items()} for poll in self.polls
            ],
            "out": self.out,
            "alive": self.alive,
            "ignored": self.ignored,
        }


def is_undercover(line: Line) -> bool:
    if "undercover" not in line.text.lower():
        return False
    try:
        data = line.data()
    except BadRecord:
        return False
    return str(data.get("game")).strip().lower() == "undercover" or ("game" not in data and "words" in data)


def review_line(line: Line) -> Findings | Failure:
    """For a line of which `is_undercover` holds."""
    data = line.data()
    game_id = data["id"] if isinstance(data.get("id"), str | int) else None
    try:
        record = parse_record(data)
    except BadRecord as error:
        return Failure(game_id, f"line {line.number}: {error}")
    return _Playback(Findings(game_id, record)).play()


class _Playback:
    def __init__(self, found: Findings) -> None:
        # Imported here, so that a review of Werewolf does not load it.
        from nightcaller.agents.undercover.brains import RulesBrain

        self._found, record = found, found.record
        self._round = 1
        self._tied: list[int] = []
        self._views = {seat: View(seat) for seat in sorted(record.roles)}
        self._tell(Started("undercover", "auto", sorted(record.roles.values()), {}))
        names = {seat: record.names.get(seat, "") for seat in self._views}
        self._brains = {}
        for seat, view in self._views.items():
            view.extend([Event.of(facts.WordDealt(seat, record.word_of(seat)), (seat,), 0)])
            company = Company(record.language, names, frozenset(names) - {seat})
            # One seed and one persona for all, so that a vote depends on nothing but what the seat has seen.
            self._brains[seat] = RulesBrain(Seating(seat, view, company, Persona(""), seed=0))

    def _tell(self, fact: Fact) -> None:
        for view in self._views.values():
            view.extend([Event.of(fact, EVERYONE, self._round)])

    def play(self) -> Findings:
        has_voted = False
        for number, event in enumerate(self._found.record.events, 1):
            is_vote = isinstance(event, Vote)
            if has_voted and not (isinstance(event, Vote) and event.runoff):
                self._round += 1
            has_voted = is_vote
            if isinstance(event, Vote):
                self._vote(number, event)
            else:
                self._clue(number, event)
        return self._found

    def _clue(self, number: int, clue: Clue) -> None:
        if clue.seat in self._found.out:
            self._found.ignored.append(f"event {number} (clue): seat {clue.seat} is out")
        elif clue.text and clue.text.strip():
            self._tell(facts.Clue(clue.seat, clue.text))

    def _vote(self, number: int, vote: Vote) -> None:
        found = self._found
        candidates = found.alive
        if vote.runoff and self._tied:
            candidates = self._tied
            self._tell(Runoff(candidates))
        decisions = {}
        for seat in found.alive:
            prompt = Prompt(number, seat, "exile", aimed("vote", candidates), PASS)
            decisions[seat] = self._brains[seat].decide(prompt)
        found.polls.append(Poll(self._round, decisions, vote.ballots))

        ballots = []
        for voter, target in vote.ballots.items():
            if voter in found.out or target in found.out:
                found.ignored.append(f"event {number} (vote): seat {voter}'s ballot names a seat that is out")
            else:
                ballots.append((voter, target))
        totals = Counter(target for _, target in ballots if target).most_common()
        self._tell(Tally("exile", vote.runoff, ballots, totals))
        leaders = sorted(seat for seat, count in totals if count == totals[0][1])
        self._tied = leaders if len(leaders) > 1 else []
        if len(leaders) == 1:
            self._send_out(leaders[0])

    def _send_out(self, seat: int) -> None:
        found, roles = self._found, self._found.record.roles
        found.out.append(seat)
        self._tell(Out(seat, side=ROLE_SIDES[roles[seat]]))
        living = [ROLE_SIDES[roles[other]] for other in found.alive]
        found.winner = found.winner or victory.decide(found.record.rules.victory, len(roles), living)


def _vote(decision: Decision) -> dict[str, Any]:
    probabilities = {str(seat): round(float(p), 4) for seat, p in sorted(decision.beliefs.items())}
    return {
        "pick": target_of(decision.choice),
        "reason": decision.reasons[-1].code.removeprefix("vote_") if decision.reasons else None,
        "undercover_probability": probabilities,
    }
