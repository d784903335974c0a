"""A model's opinion of a finished game. It is kept beside the measured figures, and never mixed into them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nightcaller.agents import prompting
from nightcaller.agents.asides import check_opening
from nightcaller.agents.records import TABLE
from nightcaller.engine import Event
from nightcaller.llm import Model, Rejected, Request, object_schema, one_of
from nightcaller.reports.facts import facts_of
from nightcaller.reports.metrics import Report
from nightcaller.store.archive import FinishedGame
from nightcaller_data import local_yaml, read_yaml

SCORES = range(1, 11)
LONGEST_CRITIQUE = 800
SECONDS = 120.0
_REPLY_TOKENS = 400
_SPEECH_TOKENS = 40


def accept_verdict(reply: dict[str, Any]) -> Report:
    score, critique = reply.get("score"), reply.get("critique")
    if isinstance(score, bool) or not isinstance(score, int | float) or score not in SCORES:
        raise Rejected("bad-score", "score must be a whole number from 1 to 10")
    if not isinstance(critique, str) or not 0 < len(critique.strip()) <= LONGEST_CRITIQUE:
        raise Rejected("bad-critique", "critique must be two or three short sentences")
    check_opening(critique)
    return {"score": int(score), "critique": " ".join(critique.split())}


def _line(event: Event) -> str | None:
    if event.kind == "tally":
        votes = " ".join(f"{voter}>{target}" for voter, target in event.data["ballots"] if target)
        return f"Round {event.round}, {event.data['ballot']} votes: {votes}"
    if event.kind == "out":
        return f"{event.data['seat']} is out"
    if event.text and event.data.get("room", TABLE) == TABLE:
        return f"{event.data['seat']} {event.kind}: {prompting.quoted(event.text, _SPEECH_TOKENS)}"
    return None


def _record(log: Sequence[Event], most_tokens: int) -> list[str]:
    """Every vote, and as even a sample of the talk as fits."""
    told = [(line, event.text is not None) for event in log if (line := _line(event))]
    speeches = [index for index, (_, spoken) in enumerate(told) if spoken]
    kept = len(speeches)
    while True:
        sample = {speeches[n * len(speeches) // kept] for n in range(kept)}
        lines = [line for index, (line, spoken) in enumerate(told) if not spoken or index in sample]
        fitting = prompting.fitting(lines, most_tokens)
        if len(fitting) == len(lines) or not kept:
            return fitting
        kept = kept * 9 // 10


def _request(game: FinishedGame) -> Request:
    facts, prompt = facts_of(game), read_yaml("prompts/judge.yaml")
    ending = next(event for event in game.log if event.kind == "ended").data
    seats = ", ".join(f"{seat} {role}" for seat, role in facts.roles.items())
    result = ", ".join(
        f"{key}: {prompting.quoted(value, _SPEECH_TOKENS)}"
        for key, value in ending.items()
        if isinstance(value, str)
    )
    in_language = local_yaml(game.language, "prompts/common.yaml")["critique"]
    head = f"{in_language}\nGame: {game.game}. Seats: {seats}. Result: {result}."
    schema = object_schema(critique={"type": "string"}, score=one_of(SCORES))
    request = Request(prompt["rules"], head, _REPLY_TOKENS, schema)
    return replace(request, task="\n".join([head, *_record(game.log, request.room - 1)]))


async def judge_game(game: FinishedGame, model: Model) -> Report | None:
    """A `score` from 1 to 10 and a `critique`; None if the model gave no valid answer in two tries."""
    return await model.structured(_request(game), accept_verdict, SECONDS)
