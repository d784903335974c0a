"""Whether a model's wording says what its plan says. It is heard again, as a human's line would be."""

import re
from collections.abc import Collection, Iterable

from nightcaller.agents.brain import Company, Plan
from nightcaller.agents.names import mentioned, normalise
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import GUARD, SEER, WITCH, WOLF
from nightcaller.agents.werewolf.hearing import hear, seems_unread
from nightcaller.games.werewolf.role import all_roles
from nightcaller.llm import Rejected
from nightcaller_data import any_pattern

REPORTERS = {"check": SEER, "save": WITCH, "poison": WITCH, "guard": GUARD}
"""The statements that report a night, and the role that the patterns take each of them to claim."""

ELECTION = ("campaign", "sheriff_runoff")

_EXACT = ("claim", *REPORTERS, "blocked", "vote", "badge")
_READS = ("suspect", "trust", "back")
_SIGNS = "model-replies.yaml"
_ADMISSION = re.compile(any_pattern(_SIGNS, "admits_wolf"))
_QUOTATION = re.compile(r'["“「『](?:[^"”」』]{12,}|[^\x00-\x7f”」』]{5,})["”」』]')
_AGAINST_SELF = re.compile(any_pattern(_SIGNS, "against_self"))
_SPARING = re.compile(any_pattern(_SIGNS, "sparing"))


def check_speech(
    text: str, plan: Plan, draft: str, seat: int, company: Company, near: Collection[int]
) -> None:
    """Raises `Rejected` unless `text` may stand for the plan. It may also name the seats in `near`."""
    heard = hear(text, seat, company.names, company.language)
    drafted = hear(draft, seat, company.names, company.language)
    if _admits(text, heard) and not _admits(draft, drafted):
        raise Rejected("admits-wolf")
    # The patterns pass over a quotation, so anything could hide in one.
    if _QUOTATION.search(text):
        raise Rejected("quotes")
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
    # What the patterns cannot read, a human can: it could be a check in other words.
    covered = (
        *heard,
        *plan.statements,
        *(Statement("ask", other) for other in mentioned(draft, company.names)),
    )
    if seems_unread(text, covered, company.names) and not seems_unread(draft, covered, company.names):
        raise Rejected("unreadable")


def check_team_talk(text: str, plan: Plan, draft: str, company: Company, near: Collection[int]) -> None:
    """The patterns do not know the pack's talk of killing, so this goes by the seats that it names."""
    _check_seats(text, plan, draft, company, near)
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
