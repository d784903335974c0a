"""Compares findings with whichever answers a record holds. Only this module reads them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from nightcaller.agents.statements import Statement
from nightcaller.engine import target_of
from nightcaller.reports.review.findings import Findings, gist


@dataclass(slots=True)
class Scores:
    """For each measure, in how many cases it held, and of how many."""

    held: Counter[str] = field(default_factory=Counter)
    cases: Counter[str] = field(default_factory=Counter)

    def count(self, measure: str, held: bool) -> None:
        self.held[measure] += held
        self.cases[measure] += 1


def compare(findings: Findings, data: Mapping[str, Any], scores: Scores) -> list[str]:
    """Add a game to the scores, and return where the file and the engine's rulings differ."""
    differences = []
    if (winner := data.get("winner")) is not None:
        scores.count("winner", winner == findings.winner)
        if winner != findings.winner:
            differences.append(f"the file's winner is {str(winner)[:20]}")
    nights, speeches = ([e for e in data["events"] if e["type"] == kind] for kind in ("night", "speech"))
    for number, (night, dead) in enumerate(zip(nights, findings.night_deaths, strict=True), 1):
        if isinstance(announced := night.get("announced_dead"), list):
            same = _texts(announced) == _texts(dead)
            scores.count("dawn", same)
            if not same:
                named = ", ".join(sorted(_texts(announced))) or "nobody"
                differences.append(f"the file's dawn {number} names {named[:40]}")
    for speech, statements in zip(speeches, findings.heard, strict=True):
        if isinstance(labels := speech.get("labels"), dict):
            _score_hearing(labels, statements, scores)
    _score_votes(findings, scores)
    return differences


def _texts(values: Any) -> set[str]:
    return {str(value) for value in values} if isinstance(values, list) else set()


def _score_hearing(labels: Mapping[str, Any], statements: Sequence[Statement], scores: Scores) -> None:
    heard = gist(statements)
    pairs = {
        key: (_texts(labels[key]), _texts(heard[key])) for key in ("claims", "calls_vote") if key in labels
    }
    if isinstance(reads := labels.get("reads"), dict):
        accused = [
            s.target for s in statements if s.kind == "suspect" or (s.target and s.value == "werewolf")
        ]
        pairs["reads"] = {seat for seat, roles in reads.items() if roles == ["werewolf"]}, _texts(accused)
    for key, (labelled, found) in pairs.items():
        for item in labelled:
            scores.count(f"{key} found", item in found)
        for item in found:
            scores.count(f"{key} right", item in labelled)


def _score_votes(findings: Findings, scores: Scores) -> None:
    for poll in findings.polls:
        for seat, decision in poll.decisions.items():
            pick, cast = target_of(decision.choice), poll.ballots.get(seat)
            if pick:
                scores.count("AI hit", pick in poll.wolves)
            if cast:
                scores.count("player hit", cast in poll.wolves)
                scores.count("same vote", cast == pick)
