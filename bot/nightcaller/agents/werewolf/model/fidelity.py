"""Whether a model's wording says what its plan says. It is heard again, as a human's line would be."""

import re
from collections.abc import Collection, Iterable

from nightcaller.agents.brain import Company, Plan
from nightcaller.agents.names import mentioned, normalise
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.model.checks import Said, check_quotes
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, GUARD, SEER, WITCH, WOLF
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion.checking import verdict_on
from nightcaller.agents.werewolf.persuasion.record import Record
from nightcaller.agents.werewolf.remarks import Remark
from nightcaller.games.werewolf.role import all_roles
from nightcaller.llm import Rejected
from nightcaller_data import any_pattern

REPORTERS = {"check": SEER, "save": WITCH, "poison": WITCH, "guard": GUARD}
"""The statements that report a night, and the role that the patterns take each of them to claim."""

ELECTION = ("campaign", "sheriff_runoff")

_EXACT = ("claim", *REPORTERS, "blocked", "vote", "badge")
_READS = ("suspect", "trust", "back")
_OF_A_REPORT = ("found_by", "cleared_by", "saved")
_SIGNS = "model-replies.yaml"
_ADMISSION = re.compile(any_pattern(_SIGNS, "admits_wolf"))
_AGAINST_SELF = re.compile(any_pattern(_SIGNS, "against_self"))
_SPARING = re.compile(any_pattern(_SIGNS, "sparing"))


def check_speech(
    text: str, plan: Plan, draft: str, seat: int, company: Company, near: Collection[int]
) -> None:
    """Raises `Rejected` unless `text` may stand for the plan. It may also name the seats in `near`."""
    heard = hear(text, seat, company.names, company.language)
    drafted = hear(draft, seat, company.names, company.language)
    check_admission(Said(text, heard), Said(draft, drafted))
    check_quotes(text, draft)
    said, meant = _exact(heard), _exact(plan.statements)
    if added := said - meant:
        raise Rejected(f"adds-{min(statement.kind for statement in added)}")
    # The patterns hear no call against oneself, and a candidate for sheriff may well ask for votes.
    if (
        plan.occasion not in ELECTION
        and _AGAINST_SELF.search(normalise(text))
        and not _AGAINST_SELF.search(normalise(draft))
    ):
        raise Rejected("adds-vote")
    if dropped := meant - said:
        raise Rejected(f"drops-{min(statement.kind for statement in dropped)}")
    if _badge_plan(heard) != _badge_plan(plan.statements):
        raise Rejected("reorders-badge")
    if _leanings(s for s in heard if s.kind in _READS) - _leanings((*plan.statements, *drafted)):
        raise Rejected("adds-read")
    _check_seats(text, plan, draft, company, set(near) - {seat})


def check_team_talk(text: str, plan: Plan, draft: str, company: Company, near: Collection[int]) -> None:
    """The patterns do not know the pack's talk of killing, so this goes by the seats that it names."""
    _check_seats(text, plan, draft, company, near)
    check_victim(text, draft)


def check_admission(reply: Said, draft: Said) -> None:
    if _admits(reply.text, reply.statements) and not _admits(draft.text, draft.statements):
        raise Rejected("admits-wolf")


def check_rarer_reports(reply: Said, draft: Said) -> None:
    """Both must have been heard with the board, without which these are not listened for."""
    said, drafted = ({s for s in line.statements if s.kind in FURTHER_REPORTS} for line in (reply, draft))
    if changed := said ^ drafted:
        verb = "adds" if said - drafted else "drops"
        raise Rejected(f"{verb}-{min(statement.kind for statement in changed)}")


def check_facts(reply: Said, draft: Said, seat: int, book: Notebook) -> None:
    """Whatever a reply cites beyond its draft must not be false of the public notebook."""
    ref = max(book.lines, default=0) + 1
    now = Remark(ref, seat, book.day, reply.reading, len(book.ballots), len(book.deaths), len(book.exposed))
    reported = {statement.target for statement in reply.statements if statement.kind in REPORTERS}
    for ground in reply.reading.grounds:
        # The line's own report is not in the notebook yet.
        is_news = ground.kind in _OF_A_REPORT and ground.seat in reported
        if is_news or ground in draft.reading.grounds:
            continue
        if verdict_on(ground, Record(book, now)).is_true is False:
            raise Rejected("false-fact")


def check_victim(text: str, draft: str) -> None:
    if _SPARING.search(normalise(text)) and not _SPARING.search(normalise(draft)):
        raise Rejected("changes-victim")


def _check_seats(text: str, plan: Plan, draft: str, company: Company, near: Collection[int]) -> None:
    named, drafted = mentioned(text, company.names), mentioned(draft, company.names)
    if ({statement.target for statement in plan.statements} & drafted) - named:
        raise Rejected("drops-seat")
    if named - drafted - set(near):
        raise Rejected("adds-seat")


def _admits(text: str, heard: Iterable[Statement]) -> bool:
    claimed = [statement.value for statement in heard if statement.kind == "claim" and statement.value]
    return any(all_roles()[role].is_wolf for role in claimed) or bool(_ADMISSION.search(normalise(text)))


def _exact(statements: Iterable[Statement]) -> set[Statement]:
    exact = {statement for statement in statements if statement.kind in _EXACT}
    return exact | {Statement("claim", value=REPORTERS[s.kind]) for s in exact if s.kind in REPORTERS}


def _badge_plan(statements: Iterable[Statement]) -> list[int | None]:
    return [statement.target for statement in statements if statement.kind == "badge"]


def _leanings(statements: Iterable[Statement]) -> set[tuple[int | None, bool]]:
    """For each seat that is taken a side on, whether it is against them."""
    return {
        (statement.target, statement.kind in ("suspect", "vote", "poison") or statement.value == WOLF)
        for statement in statements
        if statement.kind in (*_READS, *REPORTERS, "vote")
    }
