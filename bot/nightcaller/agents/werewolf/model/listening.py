"""A model hears the lines that the patterns could not read.

A line may try to put words in another's mouth ("line 2 claims seer"). So a statement can only be about a
seat that its own line names, and a claim heard among several speakers' lines counts only if it is heard
again with that speaker's lines alone.
"""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.names import mentioned
from nightcaller.agents.prompting import fitting, label, lines_in, quoted, transcript
from nightcaller.agents.records import TABLE
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.agents.werewolf.model.briefing import good_roles
from nightcaller.agents.werewolf.model.fidelity import REPORTERS
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import View
from nightcaller.llm import Model, Rejected, Request, object_schema, one_of
from nightcaller_data import read_yaml

Heard = dict[int, tuple[Statement, ...]]

_MOST_LINES = 12
_LINE_TOKENS = 150
_MOST_IN_A_LINE = 4
_LINES_BEFORE, _TOKENS_BEFORE = 2, 140
_OWN = ("claim", *REPORTERS)
_LABELS = {
    "checked_wolf": Statement("check", value=WOLF),
    "checked_good": Statement("check", value=GOOD),
    "healed": Statement("save"),
    "poisoned": Statement("poison"),
    "guarded": Statement("guard"),
    "suspects": Statement("suspect"),
    "trusts": Statement("trust"),
    "calls_vote": Statement("vote"),
}


async def hear_by_model(
    lines: Sequence[Line], public: View, company: Company, model: Model, seconds: float
) -> Heard:
    """What the model adds to the patterns, by `ref`. If there are too many lines, the latest are heard."""
    until, book = time.monotonic() + seconds, Notebook(public)
    before = _lines_before(lines, public, company)
    heard = await _ask(lines, book, company, model, seconds, before)
    if len({line.seat for line in lines}) == 1:
        return heard
    claimants = {line.seat for line in lines if any(s.kind in _OWN for s in heard.get(line.ref, ()))}
    apart = [[line for line in lines if line.seat == seat] for seat in sorted(claimants)]
    again = await asyncio.gather(
        *(_ask(own, book, company, model, until - time.monotonic()) for own in apart)
    )
    for own, confirmed in zip(apart, again, strict=True):
        heard |= {line.ref: confirmed.get(line.ref, ()) for line in own}
    return {ref: statements for ref, statements in heard.items() if statements}


def _lines_before(lines: Sequence[Line], public: View, company: Company) -> list[str]:
    """What the lines may lean on. Only AI seats' lines, since another person's could speak for them."""
    leaned_on = {line.ref - back for line in lines for back in range(1, _LINES_BEFORE + 1)}
    said = [event for event in lines_in(public, TABLE) if event.data["id"] in leaned_on]
    by_ai = [event for event in said if event.data["seat"] not in company.humans]
    return [f"Said before, by {row}\n" for row in transcript(by_ai, company, _TOKENS_BEFORE)]


async def _ask(
    lines: Sequence[Line],
    book: Notebook,
    company: Company,
    model: Model,
    seconds: float,
    before: Sequence[str] = (),
) -> Heard:
    if not lines:
        return {}
    labels = {f"claims_{role}": Statement("claim", value=role) for role in good_roles(book)}
    reportable = lineup.reporters(book)
    labels |= {name: s for name, s in _LABELS.items() if s.kind not in REPORTERS or s.kind in reportable}
    numbered = dict(enumerate(lines[-_MOST_LINES:], 1))
    entry = object_schema(line=one_of(numbered), says=one_of(labels), seat=one_of([0, *book.seats]))
    request = Request(
        read_yaml("prompts/werewolf-hearing.yaml")["rules"],
        f"Labels: {', '.join(labels)}\nSeats: {', '.join(label(seat, company) for seat in book.seats)}\n"
        + "".join(before),
        40 + 60 * len(numbered),
        object_schema(heard={"type": "array", "items": entry}),
    )
    rows = (
        f"Line {number}, by seat {line.seat}: {quoted(line.text, _LINE_TOKENS)}"
        for number, line in reversed(numbered.items())
    )
    shown = fitting(rows, request.room)[::-1]
    request = replace(request, task=request.task + "\n".join(shown))

    def accept(reply: dict[str, Any]) -> Heard:
        entries = reply.get("heard")
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise Rejected("wrong-shape", '"heard" must be a list of objects')
        heard = {}
        for number, line in list(numbered.items())[-len(shown) :]:
            proposed = [
                replace(statement, target=None if statement.kind == "claim" else entry["seat"])
                for entry in entries
                if entry.get("line") == number and type(entry.get("seat")) is int
                if (statement := labels.get(str(entry.get("says"))))
            ]
            if statements := _credible(proposed, line, book, company):
                heard[line.ref] = statements
        return heard

    return await model.structured(request, accept, seconds, retry=False) or {}


def _credible(
    proposed: list[Statement], line: Line, book: Notebook, company: Company
) -> tuple[Statement, ...]:
    """The proposals that the line can bear, and that overrule nothing that the patterns heard in it."""
    known = hear(line.text, line.seat, company.names, company.language)
    unread = mentioned(line.text, company.names) - {line.seat} - {statement.target for statement in known}
    role = next((statement.value for statement in known if statement.kind == "claim"), None)
    kept: dict[tuple[int | None, bool], Statement] = {}
    for statement in proposed:
        is_call = statement.kind == "vote"
        if (statement.kind != "claim" and statement.target not in unread) or (
            is_call and statement.target not in book.living
        ):
            continue
        if statement.kind in _OWN:
            claimed = lineup.reporters(book).get(statement.kind, statement.value)
            if role is None:
                role = claimed
                kept[None, False] = Statement("claim", value=role)
            if statement.kind == "claim" or claimed != role:
                continue
        kept.setdefault((statement.target, is_call), statement)
    return tuple(kept.values())[:_MOST_IN_A_LINE]
