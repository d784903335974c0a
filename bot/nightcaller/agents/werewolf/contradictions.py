"""What cannot both be true, or does not fit together, in what the table has said and done."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf.accounts import GOOD, VILLAGER, Said
from nightcaller.agents.werewolf.notebook import Notebook


class Contradiction(NamedTuple):
    """One finding against `seat`. `ref` is the line that shows it, and `details` depend on the code:

    ================  ======================================================================
    changed_claim     ``role`` now, ``other_role`` before
    changed_check     ``target``, and the ``result`` now
    too_many_checks   ``count`` checks in ``nights`` nights
    broken_call       called for ``target`` and voted for ``other``
    voted_cleared     voted for ``target`` after reporting a good check on them
    rival_claims      ``seats`` claim ``role``, of which the board has ``count``; one for each
    ================  ======================================================================
    """

    code: str
    seat: int
    day: int
    ref: int
    details: dict[str, Any]

    @property
    def reason(self) -> Reason:
        return Reason(self.code, {"seat": self.seat, "day": self.day, **self.details})


def contradictions(notebook: Notebook, seat: int | None = None) -> list[Contradiction]:
    """Those of one seat or of all, by day."""
    found = [rival for rival in _rival_claims(notebook) if seat in (None, rival.seat)]
    for speaker in notebook.seats if seat is None else [seat]:
        found += self_contradictions(notebook, speaker)
    return sorted(found, key=lambda item: (item.day, item.ref))


def self_contradictions(notebook: Notebook, seat: int) -> list[Contradiction]:
    """Those that a seat has brought about alone."""
    return [*_in_claims(notebook, seat), *_in_checks(notebook, seat), *_in_votes(notebook, seat)]


def _in_claims(notebook: Notebook, seat: int) -> Iterator[Contradiction]:
    seen = set()
    for before, now in pairwise(notebook.accounts[seat].claims):
        # A power that hid as a villager is ordinary play.
        if before.value != VILLAGER and (before.value, now.value) not in seen:
            seen.add((before.value, now.value))
            details = {"role": now.value, "other_role": before.value}
            yield Contradiction("changed_claim", seat, now.day, now.ref, details)


def _in_checks(notebook: Notebook, seat: int) -> Iterator[Contradiction]:
    account = notebook.accounts[seat]
    for target in account.changed_checks:
        now = account.checks[target]
        yield Contradiction("changed_check", seat, now.day, now.ref, {"target": target, "result": now.value})
    first_reports: dict[int | None, Said] = {}
    for said in account.said if len(account.checks) > 1 else ():
        if said.kind == "check":
            first_reports.setdefault(said.target, said)
    for count, said in enumerate(first_reports.values(), 1):
        if count > said.day:
            total = sum(other.day <= said.day for other in first_reports.values())
            yield Contradiction(
                "too_many_checks", seat, said.day, said.ref, {"count": total, "nights": said.day}
            )
            return


def _in_votes(notebook: Notebook, seat: int) -> Iterator[Contradiction]:
    account = notebook.accounts[seat]
    for ballot in notebook.ballots:
        target = ballot.votes.get(seat)
        # A runoff leaves no free choice.
        if target is None or ballot.kind != "exile" or ballot.runoff:
            continue
        cleared = account.checks.get(target)
        if cleared and cleared.value == GOOD and cleared.ref <= ballot.lines_before:
            yield Contradiction("voted_cleared", seat, ballot.day, cleared.ref, {"target": target})
        if target in account.calls.get(ballot.day, (target,)):
            continue
        calls = [
            said
            for said in account.said
            if said.day == ballot.day and said.kind == "vote" and said.ref <= ballot.lines_before
        ]
        # A seat may change its call until the ballot closes; one that has left the ballot binds nobody.
        standing = [said for said in calls if said.ref == calls[-1].ref]
        kept = any(said.target == target for said in standing)
        if not kept and (open_calls := [said for said in standing if said.target in ballot.votes]):
            details = {"target": open_calls[0].target, "other": target}
            yield Contradiction("broken_call", seat, ballot.day, open_calls[0].ref, details)


def _rival_claims(notebook: Notebook) -> Iterator[Contradiction]:
    claimed = dict.fromkeys(account.role for account in notebook.accounts.values())
    for role in claimed:
        if role is None or role == VILLAGER:
            continue
        seats = notebook.claimants(role)
        if len(seats) > notebook.roles[role]:
            details = {"seats": seats, "role": role, "count": notebook.roles[role]}
            for seat in seats:
                claim = notebook.accounts[seat].claims[-1]
                yield Contradiction("rival_claims", seat, claim.day, claim.ref, details)
