"""What the review of one line finds: the rulings, what was heard, and how an AI seat would have voted."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from nightcaller.agents.brain import Company, Decision, Persona, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.engine import target_of
from nightcaller.games.werewolf.role import WOLVES
from nightcaller.reports.review.files import Line
from nightcaller.reports.review.record import BadRecord, Record, parse_record
from nightcaller.reports.review.replay import FirstBallot, Replay

_ID = re.compile(r'"id"\s*:\s*"([^"\\]{1,100})"')


@dataclass(frozen=True, slots=True)
class Poll:
    """A day's first vote: what the `rules` brain decides in each good seat, and what the players cast."""

    round: int
    decisions: Mapping[int, Decision]
    ballots: Mapping[int, int | None]


@dataclass(frozen=True, slots=True)
class Findings:
    id: str | int | None
    record: Record
    wolves: frozenset[int]
    winner: str | None
    night_deaths: list[list[int]]
    heard: Sequence[Sequence[Statement]]
    polls: list[Poll]

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "winner": self.winner,
            "night_deaths": self.night_deaths,
            "heard": [gist(statements) for statements in self.heard],
            "votes": [
                {str(seat): _vote(made) for seat, made in poll.decisions.items()} for poll in self.polls
            ],
        }


@dataclass(frozen=True, slots=True)
class Failure:
    id: str | int | None
    error: str

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "error": self.error}


def review_line(line: Line) -> Findings | Failure:
    # Even a line that is no longer JSON may still show which game it was.
    game_id: str | int | None = found[1] if (found := _ID.search(line.text)) else None
    try:
        data = line.data()
        game_id = data["id"] if isinstance(data.get("id"), str | int) else None
        record = parse_record(data)
        replay = Replay(record, hear)
        ballots = list(replay.play())
    except BadRecord as error:
        return Failure(game_id, f"line {line.number}: {error}")
    wolves = frozenset(seat.number for seat in replay.state.seats if seat.side == WOLVES)
    dawns = [event.data["dead"] for event in replay.log if event.kind == "dawn"]
    polls = [_poll(record, ballot, wolves) for ballot in ballots]
    return Findings(game_id, record, wolves, replay.state.winner, dawns, replay.heard, polls)


def _poll(record: Record, ballot: FirstBallot, wolves: frozenset[int]) -> Poll:
    assert ballot.state.stage is not None
    decisions = {}
    for seat, prompt in ballot.state.stage.prompts.items():
        if seat not in wolves:
            company = Company(record.language, record.seat_names, frozenset(record.roles) - {seat})
            # One seed for all, so that a vote depends on nothing but what the seat has seen.
            seating = Seating(seat, ballot.view(seat), company, Persona(record.seat_names[seat]), seed=0)
            decisions[seat] = BRAINS["rules"](seating).decide(prompt)
    return Poll(ballot.state.round, decisions, ballot.ballots)


def gist(statements: Sequence[Statement]) -> dict[str, Any]:
    """A speech's claims, checks and calls to vote."""
    return {
        "claims": [said.value for said in statements if said.kind == "claim"],
        "checks": {str(said.target): said.value for said in statements if said.kind == "check"},
        "calls_vote": [said.target for said in statements if said.kind == "vote" and said.target],
    }


def _vote(decision: Decision) -> dict[str, Any]:
    probabilities = {str(seat): round(float(p), 4) for seat, p in sorted(decision.beliefs.items())}
    return {"pick": target_of(decision.choice), "wolf_probability": probabilities}
