"""What the record holds around a reason, so that it is told as it happened in this game."""

from collections.abc import Callable

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion.checking import Finding
from nightcaller.agents.werewolf.speech.citing import CONTESTS
from nightcaller.games.werewolf.abilities import Check

_ACCUSING, _BACKING = ("suspect", "vote"), ("trust", "back")
# By code: the kinds of statement that it cites.
_SAID_BY_TARGET = {
    **dict.fromkeys(("accused_friend", "accused_me", "agrees"), _ACCUSING),
    **dict.fromkeys(("backed_foe", "backed_friend", "backed_me"), _BACKING),
    **dict.fromkeys(("called_me_wolf", "checked_friend", "cleared_me"), ("check",)),
}
_SAID_BY_OTHER = {
    **dict.fromkeys(("friend_accuses", "foe_attacked"), _ACCUSING),
    **dict.fromkeys(("friend_trusts", "foe_trusts"), _BACKING),
    **dict.fromkeys(("checked_wolf", "checked_good", "cleared_by_foe", "found_by_foe"), ("check",)),
}


def dated(reason: Reason, book: Notebook) -> Reason:
    """With `said_on`, the day of the words that it cites, if it cites any."""
    code, target, other = reason.code, reason.details.get("target", 0), reason.details.get("other", 0)
    if code in _SAID_BY_TARGET:
        day = _day_said(book, target, _SAID_BY_TARGET[code], other)
    elif code in _SAID_BY_OTHER:
        day = _day_said(book, other, _SAID_BY_OTHER[code], target)
    elif code in CONTESTS:
        day = max(book.accounts[seat].claims[-1].day for seat in (target, other))
    elif code in ("uncontested", "rival_claim"):
        day = book.accounts[target].claims[-1].day
    else:
        return reason
    return Reason(code, {**reason.details, "said_on": day})


def _day_said(book: Notebook, seat: int, kinds: tuple[str, ...], target: int) -> int:
    """A result dates from its first report, and an opinion from the last time that it was given."""
    account = book.accounts[seat]
    if "check" in kinds and target in account.checks:
        return account.checks[target].day
    days = [said.day for said in account.said if said.target == target and said.kind in kinds]
    return max(days, default=book.day)


def slot_of(reason: Reason, book: Notebook) -> str:
    """A contest is history once one of the two is out, and an opinion may come with its holder's ground."""
    if reason.code in CONTESTS and is_over(reason, book):
        return f"{reason.code}_past"
    if reason.code in _SAID_BY_OTHER and "fact" in reason.details:
        return f"{reason.code}_why"
    if reason.code == "unvouched" and not lineup.roles_with(book, Check):
        return "unclaimed"
    return reason.code


def is_over(contest: Reason, book: Notebook) -> bool:
    return contest.details["target"] in book.deaths or contest.details["other"] in book.deaths


def blanks_of(
    finding: Finding, who: Callable[[int], str], whom: Callable[[int], str], when: Callable[[int], str]
) -> dict[str, str]:
    """For the slot `fact_<code>`. `who` names a seat as a subject, and `whom` as an object."""
    blanks = {"who": who(finding.seat), "whom": whom(finding.seat)}
    if finding.other:
        blanks |= {"other": who(finding.other), "o": whom(finding.other)}
    if finding.third:
        blanks["third"] = whom(finding.third)
    if finding.day:
        blanks["day"] = when(finding.day)
    return blanks
