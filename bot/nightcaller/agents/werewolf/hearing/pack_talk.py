"""Hears the stock phrases of the pack's room by pattern, clause by clause, and leaves the rest to the reader.

A plan binds the partners, so a misread one costs a game, and one line often holds several: "don't claim, I
will, you two back me". The patterns are in each language's werewolf/pack-talk.yaml.

An act's `about` is its target, if it has one, and then the seats that its clause is addressed to.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from nightcaller.agents.game_ai import Line
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.understanding import FOE, RoleWord, kinds
from nightcaller.agents.werewolf.hearing.ear import EAR
from nightcaller_data import pooled_yaml

_FILE = "werewolf/pack-talk.yaml"
_LONGEST_LINE = 400
_SEAT, _ROLE, _WOLF = "@", "#", "%"
_OF_THE_SPEAKER = ("plan_back", "plan_sell", "why_vote", "request_spare")
"""With no seat named, these are about the speaker."""
_OF_CLAIMS = ("plan_i_claim", "plan_you_claim", "plan_no_claim")


class _Clause(NamedTuple):
    text: str
    seats: list[int]
    role: str | None


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(pooled_yaml(_FILE)[name].splitlines()))


@cache
def _phrases() -> dict[str, re.Pattern[str]]:
    """By `kind` or `kind:topic`, in the order in which they are tried."""
    lead, tail = _pattern("lead").pattern, _pattern("tail").pattern
    phrases = {}
    for label, lines in pooled_yaml(_FILE)["acts"].items():
        either = "|".join(lines.splitlines())
        phrases[label] = re.compile(rf"(?:(?:{lead}) ?){{0,4}}(?:{either})(?: ?(?:{tail})){{0,4}}")
    return phrases


@cache
def _questions() -> dict[str, re.Pattern[str]]:
    topics = pooled_yaml(_FILE)["questions"]
    return {topic: re.compile("|".join(lines.splitlines())) for topic, lines in topics.items()}


def with_stock_phrases(reading: Reading, line: Line, names: Mapping[int, str]) -> Reading:
    """The reader's reading, corrected wherever a clause is a stock phrase."""
    found: list[Act] = []
    addressed: list[int] = []
    listeners: list[int] = []
    is_all_heard = True
    for clause in _clauses(line.text[:_LONGEST_LINE], names):
        called, rest = _without_call(clause)
        if not rest.text or _pattern("lead").fullmatch(rest.text):
            listeners += called
            continue
        act = _act_in(rest, line.seat, [*listeners, *called])
        if act:
            addressed += [*listeners, *called]
        else:
            act = _act_in(clause, line.seat, listeners)
        listeners = []
        if act:
            found.append(act)
        else:
            is_all_heard = False
    if not found:
        return _without_stock_phrase(reading, line, names)
    acts = _with_role_carried(found)
    if reading.sure and not is_all_heard:
        acts += [act for act in reading.acts if _adds_to(found, act)]
    targets = {seat for act in found for seat in act.about} - set(addressed)
    to = addressed or [seat for seat in reading.to if seat not in targets]
    return replace(reading, to=tuple(dict.fromkeys(to)), to_role=None, acts=tuple(acts), sure=True)


def _without_stock_phrase(reading: Reading, line: Line, names: Mapping[int, str]) -> Reading:
    """A question on how to play is known by its words. It binds nobody, so a loose match does no harm."""
    text = " ".join(clause.text for clause in _clauses(line.text[:_LONGEST_LINE], names))
    is_question = line.text.rstrip().endswith(("?", "？")) or bool(_pattern("question").search(text))
    if reading.sure and not is_question:
        return reading
    names_a_target = any(kinds.is_for_pack(act.kind) and set(act.about) - {line.seat} for act in reading.acts)
    for topic, words in _questions().items():
        if words.search(text) and not names_a_target:
            return replace(reading, to_role=None, acts=(Act("ask_plan", topic=topic),), sure=True)
    # The reader takes much talk of the seer for a claim, for which a partner would give up its own.
    acts = [Act("ask_plan", topic="claim") if act.kind == "claim" else act for act in reading.acts]
    return replace(reading, acts=tuple(acts))


def _clauses(text: str, names: Mapping[int, str]) -> Iterator[_Clause]:
    marked, seats, roles = "", [], []
    for piece in EAR.split(text, names):
        if isinstance(piece, RoleWord):
            marked += _WOLF if piece.sort == FOE else _ROLE
            roles += [] if piece.sort == FOE else [piece.role]
        elif isinstance(piece, int):
            marked += _SEAT
            seats.append(piece)
        else:
            marked += re.sub(f"[{_SEAT}{_ROLE}{_WOLF}']", "", piece)
    for part in _pattern("break").split(marked):
        own_seats = [seats.pop(0) for _ in range(part.count(_SEAT))]
        own_roles = [roles.pop(0) for _ in range(part.count(_ROLE))]
        if part.strip():
            yield _Clause(" ".join(part.split()), own_seats, next(iter(own_roles), None))


def _without_call(clause: _Clause) -> tuple[list[int], _Clause]:
    """The seats that a clause opens with, and the rest of it."""
    call = _pattern("call").match(clause.text)
    if call is None:
        return [], clause
    count = call[0].count(_SEAT)
    return clause.seats[:count], _Clause(clause.text[call.end() :].strip(), clause.seats[count:], clause.role)


def _act_in(clause: _Clause, speaker: int, listeners: list[int]) -> Act | None:
    for label, phrase in _phrases().items():
        if phrase.fullmatch(clause.text):
            kind, _, topic = label.partition(":")
            targets = clause.seats or ([speaker] if kind in _OF_THE_SPEAKER else [])
            doers = listeners if kinds.is_for_pack(kind) or kind == "vote" else []
            if kind == "plan_spare" or kinds.is_question(kind):
                doers = []
            return Act(kind, (*targets, *doers), topic or None, clause.role)
    return None


def _with_role_carried(acts: list[Act]) -> list[Act]:
    """In "don't claim witch, I will", the second clause has the first one's role."""
    carried: list[Act] = []
    for act in acts:
        before = carried[-1] if carried else None
        if before and before.kind == "plan_no_claim" and act.kind in _OF_CLAIMS and act.role is None:
            carried.append(act._replace(role=before.role))
        else:
            carried.append(act)
    return carried


def _adds_to(found: list[Act], act: Act) -> bool:
    """Whether an act of the reader's is about something that no stock phrase was."""
    if act.kind in kinds.IDLE or any(other.kind == act.kind for other in found):
        return False
    if kinds.is_question(act.kind):
        return not any(kinds.is_question(other.kind) for other in found)
    if act.about:
        return not any(act.about[0] in other.about for other in found)
    return not any(other.kind in _OF_CLAIMS for other in found)
