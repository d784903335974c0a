"""Whether a model's answer may stand for the written one.

Only what binds is checked: claims, reports, vote calls, sides taken, promises, and the terms of an answer
that has to be exact. The rest of the wording is free, whether or not the patterns can read it. The log keeps
the written answer's statements, so an answer that slips through misleads no AI seat.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Basis, Speech
from nightcaller.agents.names import mentioned, normalise
from nightcaller.agents.records import TEAM
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Reading, is_open_ended
from nightcaller.llm import Rejected
from nightcaller_data import any_pattern

_SIGNS = "model-replies.yaml"
_NEGATION = re.compile(any_pattern(_SIGNS, "negation"))
_REFUSAL = re.compile(any_pattern(_SIGNS, "refusal"))
_PROMISE = re.compile(any_pattern(_SIGNS, "promise"))
_COUNT = re.compile(any_pattern(_SIGNS, "count"))
_YOU = re.compile(any_pattern(_SIGNS, "second_person"))
_QUOTATION = re.compile(r'["“「『](?:[^"”」』]{12,}|[^\x00-\x7f”」』]{5,})["”」』]')

_FOR_THE_GAME = ("claim", "check", "save", "poison", "guard")
_BINDING = (*_FOR_THE_GAME, "blocked", "vote", "badge")
_AGAINST, _FOR = ("suspect", "vote", "poison"), ("trust", "back", "save", "guard")
_EXACT_ACTS = ("ask_fact", "ask_rule", "ask_chances", "ask_bot", "request", "deal", "plan_", "absent")
"""An answer to one of these is a fact, or a yes or a no."""


@dataclass(frozen=True, slots=True)
class Said:
    """A text, and what a listener takes from it."""

    text: str
    statements: Sequence[Statement] = ()
    reading: Reading = field(default_factory=Reading)


def position_of(seat: int, table: Conversation) -> list[Statement]:
    """What a seat may say again: its claim and reports, today's stances, and its latest vote call."""
    held: list[Statement] = []
    for line in table.in_room():
        if line.seat != seat:
            continue
        for statement in line.statements:
            if statement.kind == "vote":
                held = [earlier for earlier in held if earlier.kind != "vote"]
            if statement.kind in _FOR_THE_GAME or line.day == table.day:
                held.append(statement)
    return held


def check_quotes(text: str, draft: str) -> None:
    """The patterns pass over a quotation, so anything could hide in one."""
    if any(quotation[1:-1] not in draft for quotation in _QUOTATION.findall(text)):
        raise Rejected("quotes")


def check_labels(text: str, company: Company) -> None:
    """A prompt writes "2 Tobias", and a player does not."""
    if any(f"{seat} {name}" in text for seat, name in company.names.items()):
        raise Rejected("copies-label")


def check_question(text: str, written: Speech) -> None:
    """The log will say that the line's question was put."""
    puts_one = written.reading and written.reading.acts and "?" in normalise(written.text)
    if puts_one and "?" not in normalise(text):
        raise Rejected("drops-question")


def check_statements(reply: Said, draft: Said, meant: Sequence[Statement], held: Sequence[Statement]) -> None:
    """`meant` are the written answer's statements, and `held` is the seat's position."""
    allowed = {*meant, *draft.statements, *held}
    if any(statement.kind == "vote" for statement in meant):
        allowed -= {statement for statement in held if statement.kind == "vote"} - set(meant)
    for statement in reply.statements:
        if statement.kind in _BINDING and statement not in allowed:
            raise Rejected(f"adds-{statement.kind}")
    for statement in meant:
        is_spelt_out = statement.kind in _BINDING and statement in draft.statements
        if is_spelt_out and statement not in reply.statements:
            raise Rejected(f"drops-{statement.kind}")
    drafted = _sides([*meant, *draft.statements])
    changed = {(seat, not is_against) for seat, is_against in drafted}
    if _sides(reply.statements) - drafted - (_sides(held) - changed):
        raise Rejected("adds-read")


def _sides(statements: Iterable[Statement]) -> set[tuple[int | None, bool]]:
    """For each seat that is taken a side on, whether it is against them."""
    sides = set()
    for statement in statements:
        if statement.kind == "check":
            sides.add((statement.target, statement.value != "good"))
        elif statement.kind in (*_AGAINST, *_FOR):
            sides.add((statement.target, statement.kind in _AGAINST))
    return sides


def check_terms(text: str, written: Speech, line: Utterance, company: Company, near: Collection[int]) -> None:
    """The seats, counts and promises of an answer. It may name those in `near` besides the draft's."""
    said, draft = normalise(text), normalise(written.text)
    if _PROMISE.search(said) and not _PROMISE.search(draft):
        raise Rejected("adds-promise")
    named, drafted = mentioned(text, company.names), mentioned(written.text, company.names)
    needed = drafted.intersection(statement.target for statement in written.statements)
    if _is_exact(line, written):
        needed, near = drafted, ()
        for sign in (_NEGATION, _REFUSAL):
            if bool(sign.search(said)) != bool(sign.search(draft)):
                raise Rejected("changes-answer")
        if set(_COUNT.findall(said)) - set(_COUNT.findall(draft)):
            raise Rejected("changes-count")
    if needed - named - {line.seat}:
        raise Rejected("drops-seat")
    is_about_asker = any(statement.target == line.seat for statement in written.statements)
    if is_about_asker and _YOU.search(draft) and not (line.seat in named or _YOU.search(said)):
        raise Rejected("drops-seat")
    if named - drafted - {line.seat, *near}:
        raise Rejected("adds-seat")


def gives_its_word(written: Speech) -> bool:
    """Whether an answer makes a promise, or takes one back."""
    own_acts = written.reading.acts if written.reading else ()
    return any(act.kind in ("promise", "release") for act in own_acts)


def _is_exact(line: Utterance, written: Speech) -> bool:
    if not written.text:
        return False
    if line.room == TEAM or gives_its_word(written):
        return True
    if written.basis is Basis.POINT and is_open_ended(line.reading):
        # A fact or a rule that was known by the line's words.
        return True
    return any(act.kind.startswith(_EXACT_ACTS) for act in line.reading.acts)
