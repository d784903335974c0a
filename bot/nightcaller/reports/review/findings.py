"""What the review of one line finds: the rulings, what was heard, and how an AI seat would have voted."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from nightcaller.agents.brain import Company, Decision, Persona, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.engine import Event, State, all_of, target_of
from nightcaller.engine.facts import Ended
from nightcaller.games.werewolf.facts import (
    BearHeard,
    Checked,
    Dawn,
    Dealt,
    GraveRead,
    InLove,
    Inspected,
    Learnt,
)
from nightcaller.games.werewolf.role import VILLAGE, all_roles, role_of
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
    wolves: frozenset[int] = frozenset()
    """As they were at that vote."""


@dataclass(frozen=True, slots=True)
class Findings:
    id: str | int | None
    record: Record
    wolves: frozenset[int]
    winner: str | None
    night_deaths: list[list[int]]
    heard: Sequence[Sequence[Statement]]
    polls: list[Poll]
    alive: Sequence[int] = ()
    winners: Sequence[int] = ()
    told: Sequence[Mapping[str, Mapping[str, Any]]] = ()
    """For each night, by seat: what it learnt in private."""
    growls: Sequence[bool] = ()
    """For each night."""

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "winner": self.winner,
            "night_deaths": self.night_deaths,
            "heard": [gist(statements) for statements in self.heard],
            "votes": [
                {str(seat): _vote(made) for seat, made in poll.decisions.items()} for poll in self.polls
            ],
            "told": self.told,
            "growls": self.growls,
            "alive": self.alive,
            "winners": self.winners,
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
        replay = Replay(record)
        ballots = list(replay.play())
    except BadRecord as error:
        return Failure(game_id, f"line {line.number}: {error}")
    state, log = replay.state, replay.log
    return Findings(
        id=game_id,
        record=record,
        wolves=_wolves(state),
        winner=state.winner,
        night_deaths=[list(dawn.dead) for dawn in all_of(log, Dawn)],
        heard=replay.heard,
        polls=[_poll(record, ballot) for ballot in ballots],
        alive=state.living(),
        winners=[seat for ended in all_of(log, Ended) for seat in ended.winners],
        told=_told(log),
        growls=_growls(log),
    )


def _wolves(state: State) -> frozenset[int]:
    return frozenset(seat.number for seat in state.seats if role_of(seat).is_wolf)


def _told(log: Sequence[Event]) -> list[dict[str, dict[str, Any]]]:
    nights = []
    tonight: dict[str, dict[str, Any]] = {}
    for event in log:
        match event.fact:
            case Dealt(seat=seat, role=role, allies=allies) if all_roles()[role].knows_wolves:
                tonight.setdefault(str(seat), {})["allies"] = list(allies)
            case Dealt(seat=seat, role=role, fellows=fellows) if all_roles()[role].knows_own_kind:
                tonight.setdefault(str(seat), {})["allies"] = list(fellows)
            case InLove(seat=seat, lover=lover):
                tonight.setdefault(str(seat), {})["lover"] = lover
            case Checked(seat=seat, result=result):
                tonight.setdefault(str(seat), {})["check"] = result
            case GraveRead(seat=seat, result=result):
                tonight.setdefault(str(seat), {})["grave"] = result
            case Inspected(seat=seat, role=role):
                tonight.setdefault(str(seat), {})["inspect"] = role
            case Learnt(seat=seat, role=role):
                tonight.setdefault(str(seat), {})["learn"] = role
            case Dawn():
                nights.append(tonight)
                tonight = {}
    return nights


def _growls(log: Sequence[Event]) -> list[bool]:
    growled = {event.round for event in log if event.fact == BearHeard(growled=True)}
    return [event.round in growled for event in log if isinstance(event.fact, Dawn)]


def _poll(record: Record, ballot: FirstBallot) -> Poll:
    assert ballot.state.stage is not None
    decisions = {}
    for seat, prompt in ballot.state.stage.prompts.items():
        if ballot.state.seat(seat).side == VILLAGE:
            company = Company(record.language, record.seat_names, frozenset(record.roles) - {seat})
            # One seed for all, so that a vote depends on nothing but what the seat has seen.
            seating = Seating(seat, ballot.view(seat), company, Persona(record.seat_names[seat]), seed=0)
            decisions[seat] = BRAINS["rules"](seating).decide(prompt)
    return Poll(ballot.state.round, decisions, ballot.ballots, _wolves(ballot.state))


def gist(statements: Sequence[Statement]) -> dict[str, Any]:
    """A speech's claims, checks, calls to vote and reads. To back a seer is to trust them."""
    return {
        "claims": [said.value for said in statements if said.kind == "claim"],
        "checks": {str(said.target): said.value for said in statements if said.kind == "check"},
        "calls_vote": _targets(statements, "vote"),
        "suspects": _targets(statements, "suspect"),
        "trusts": _targets(statements, "trust", "back"),
    }


def _targets(statements: Sequence[Statement], *kinds: str) -> list[int]:
    return list(dict.fromkeys(said.target for said in statements if said.kind in kinds and said.target))


def _vote(decision: Decision) -> dict[str, Any]:
    probabilities = {str(seat): round(float(p), 4) for seat, p in sorted(decision.beliefs.items())}
    return {"pick": target_of(decision.choice), "wolf_probability": probabilities}
