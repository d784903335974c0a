"""The speech plans that a model may choose from.

A village seat may hide its role, but reports only what truly happened. Any other seat may claim any village
role, and as a seer invent one check or excuse for each night. Nobody can claim to be a wolf, or go back on a
claim or a check.
"""

from collections.abc import Sequence
from typing import Any

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, GOOD, OF_ANY_ROLE, VILLAGER, WOLF, Account
from nightcaller.agents.werewolf.model.fidelity import ELECTION
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Block
from nightcaller.games.werewolf.role import VILLAGE
from nightcaller.llm import Rejected, object_schema, one_of

_NONE = "none"
_BLOCKED = Statement("blocked")


class Sayable:
    def __init__(self, book: Notebook, occasion: str) -> None:
        assert book.seat is not None
        self._account = account = book.accounts[book.seat]
        may_lie = lineup.own_role(book).side != VILLAGE
        self._roles = _claimable(book, account.role, may_lie=may_lie)
        others = [seat for seat in book.living if seat != book.seat]
        ballot = [seat for seat in others if seat in (book.tied or others) and seat not in book.voteless]
        self._seats = {"suspect": others, "trust": others, "vote": [] if occasion in ELECTION else ballot}

        self._reporters = lineup.reporters(book)
        if "check" in self._reporters:
            self._reporters["blocked"] = self._reporters["check"]
        # A block is news again on another day.
        told = {said.statement for said in account.said if said.kind != "blocked" or said.day == book.day}
        possible = _invented(book, others, account) if may_lie else _true(book)
        self.reports = {
            " ".join(str(part) for part in report.to_data() if part): report
            for report in possible
            if report not in told and self._reporters.get(report.kind) in self._roles
        }
        self._most_reports = _nights_untold(book, account) if may_lie else len(self.reports)

    @property
    def schema(self) -> dict[str, Any]:
        fields = {"claim": one_of([_NONE, *self._roles])}
        if self.reports:
            fields["reports"] = {
                "type": "array",
                "items": one_of(self.reports),
                "maxItems": self._most_reports,
            }
        return object_schema(**fields, **{kind: one_of([0, *seats]) for kind, seats in self._seats.items()})

    def read(self, reply: dict[str, Any]) -> tuple[Statement, ...]:
        """The plan in a reply. A missing field says nothing; an illegal one raises `Rejected`."""
        if not reply.keys() & {"claim", *self._seats}:
            raise Rejected("wrong-shape", "it had none of the fields")
        reports = self._read_reports(reply.get("reports") or [])
        claim = str(reply.get("claim") or _NONE).lower()
        if reports and claim == _NONE:
            claim = self._reporters[reports[0].kind]
        if claim not in (_NONE, *self._roles):
            raise Rejected("illegal-claim", f'"claim" must be {" or ".join([_NONE, *self._roles])}')
        if any(self._reporters[report.kind] != claim for report in reports):
            raise Rejected("illegal-claim", "the reports do not belong to the role that you claim")
        has_reported = any(said.kind in ("check", "blocked") for said in self._account.said)
        if claim == self._reporters.get("check") and self.reports and not (reports or has_reported):
            raise Rejected("illegal-claim", "whoever claims seer must report a check")
        statements = (*reports, *self._read_stances(reply, reports))
        if claim in (_NONE, self._account.role):
            return statements
        return (Statement("claim", value=claim), *statements)

    def carried_over(self, own: Sequence[Statement], chosen: Sequence[Statement]) -> tuple[Statement, ...]:
        """The reports of rarer powers are left to `rules`. They stand where the model's claim is the same."""
        same_claim = self._claim_after(own) == self._claim_after(chosen)
        kept = []
        for report in own:
            if report.kind == "inspect":
                checks = [one for one in own if (one.kind, one.target) == ("check", report.target)]
                is_kept = all(check in chosen for check in checks)
            else:
                is_kept = report.kind in OF_ANY_ROLE or (report.kind in FURTHER_REPORTS and same_claim)
            if is_kept:
                kept.append(report)
        return tuple(kept)

    def _claim_after(self, statements: Sequence[Statement]) -> str | None:
        return next((one.value for one in statements if one.kind == "claim"), self._account.role)

    def _read_reports(self, names: object) -> list[Statement]:
        if not isinstance(names, list) or any(str(name) not in self.reports for name in names):
            raise Rejected("invented-report", '"reports" may hold only the listed values')
        reports = {(self.reports[name].kind, self.reports[name].target): self.reports[name] for name in names}
        return list(reports.values())[: self._most_reports]

    def _read_stances(self, reply: dict[str, Any], reports: list[Statement]) -> list[Statement]:
        """One stance on a seat at most, and none against the speech's own checks."""
        results = {report.target: report.value for report in reports if report.kind == "check"}
        stances: dict[int, Statement] = {}
        for kind in ("vote", "suspect", "trust"):
            answer = str(reply.get(kind) or 0)
            if answer not in map(str, (0, _NONE, *self._seats[kind])):
                raise Rejected("illegal-choice", f'"{kind}" must be one of {[0, *self._seats[kind]]}')
            seat = 0 if answer == _NONE else int(answer)
            if seat and (seat not in results or (kind == "vote" and results[seat] == WOLF)):
                stances.setdefault(seat, Statement(kind, seat))
        return list(stances.values())[::-1]


def _claimable(book: Notebook, claimed: str | None, *, may_lie: bool) -> list[str]:
    roles = [role.name for role in book.cast.roles if role.side == VILLAGE]
    if not may_lie:
        roles = [role for role in roles if role in (book.own.role, VILLAGER)]
    # A power may have hidden as a villager. A seat that has turned since would give itself away so.
    if claimed and claimed in roles and (claimed != VILLAGER or book.own.turned is not None):
        return [claimed]
    return roles


def _true(book: Notebook) -> list[Statement]:
    own = book.own
    reports = [Statement("check", seat, result) for seat, result in own.checks.items()]
    reports += [Statement("save", seat) for seat in own.healed.values()]
    reports += [Statement("poison", seat) for seat in own.poisoned.values()]
    if book.day in own.protected:
        reports.append(Statement("guard", own.protected[book.day]))
    if book.day in own.blocked:
        reports.append(_BLOCKED)
    return reports


def _invented(book: Notebook, others: list[int], account: Account) -> list[Statement]:
    """Last night's dead may be among the checked, as they may be among a true seer's."""
    if _nights_untold(book, account) <= 0:
        return []
    seats = [*others, *book.dawns.get(book.day, ())]
    unchecked = [seat for seat in seats if seat not in account.checks and seat != book.seat]
    reports = [Statement("check", seat, result) for seat in unchecked for result in (WOLF, GOOD)]
    if lineup.on_board(book, Block):
        reports.append(_BLOCKED)
    return reports


def _nights_untold(book: Notebook, account: Account) -> int:
    excused = {said.day for said in account.said if said.kind == "blocked"}
    return book.day - len(account.checks) - len(excused)
