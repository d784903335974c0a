"""The speech plans that a model may choose from.

A good seat may hide its role, but reports only what truly happened. A wolf may claim any good role, and
as a seer invent one check for each night. Nobody can claim to be a wolf, or go back on a claim or a check.
"""

from collections.abc import Collection
from typing import Any

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import GOOD, SEER, VILLAGER, WOLF
from nightcaller.agents.werewolf.model.briefing import good_roles
from nightcaller.agents.werewolf.model.fidelity import ELECTION, REPORTERS
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.role import WOLVES
from nightcaller.llm import Rejected, object_schema, one_of

_NONE = "none"


class Sayable:
    def __init__(self, book: Notebook, occasion: str) -> None:
        assert book.seat is not None
        self._account = account = book.accounts[book.seat]
        wolf = book.own.side == WOLVES
        roles = [role for role in good_roles(book) if wolf or role in (book.own.role, VILLAGER)]
        self._roles = [account.role] if account.role in roles and account.role != VILLAGER else roles
        others = [seat for seat in book.living if seat != book.seat]
        ballot = [seat for seat in others if seat in (book.tied or others) and seat not in book.voteless]
        self._seats = {"suspect": others, "trust": others, "vote": [] if occasion in ELECTION else ballot}

        told = {said.statement for said in account.said}
        possible = _invented(book, others, account.checks) if wolf else _true(book)
        self.reports = {
            " ".join(str(part) for part in report.to_data() if part): report
            for report in possible
            if report not in told and REPORTERS[report.kind] in self._roles
        }
        self._most_reports = book.day - len(account.checks) if wolf else len(self.reports)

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
            claim = REPORTERS[reports[0].kind]
        if claim not in (_NONE, *self._roles):
            raise Rejected("illegal-claim", f'"claim" must be {" or ".join([_NONE, *self._roles])}')
        if any(REPORTERS[report.kind] != claim for report in reports):
            raise Rejected("illegal-claim", "the reports do not belong to the role that you claim")
        if claim == SEER and self.reports and not (reports or self._account.checks):
            raise Rejected("illegal-claim", "whoever claims seer must report a check")
        is_news = claim not in (_NONE, self._account.role)
        return (*[Statement("claim", value=claim)] * is_news, *reports, *self._read_stances(reply, reports))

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


def _true(book: Notebook) -> list[Statement]:
    own = book.own
    return [
        *(Statement("check", seat, result) for seat, result in own.checks.items()),
        *(Statement("save", seat) for seat in own.healed.values()),
        *(Statement("poison", seat) for seat in own.poisoned.values()),
        *(Statement("guard", seat) for night, seat in own.protected.items() if night == book.day),
    ]


def _invented(book: Notebook, others: list[int], checked: Collection[int]) -> list[Statement]:
    """Last night's dead may be among them, as they may be among a true seer's."""
    seats = [*others, *book.dawns.get(book.day, ())] if len(checked) < book.day else []
    unchecked = [seat for seat in seats if seat not in checked and seat != book.seat]
    return [Statement("check", seat, result) for seat in unchecked for result in (WOLF, GOOD)]
