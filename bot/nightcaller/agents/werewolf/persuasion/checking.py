"""Whether a cited ground is true, and what really happened.

People cite loosely. "She voted him" is right if she only called for it, and a wrong day is no lie. So each
check first looks for any fact that would make the ground right, and calls it false only if the record plainly
says otherwise. Between the two it gives no verdict.
"""

from collections.abc import Callable, Iterable, Iterator
from statistics import median
from typing import NamedTuple

from nightcaller.agents.talk.reading import Ground
from nightcaller.agents.werewolf.accounts import GOOD, VILLAGER, WOLF, Said
from nightcaller.agents.werewolf.persuasion.record import Record


class Finding(NamedTuple):
    """A fact of the record. It is worded by the slot `fact_<code>`."""

    code: str
    seat: int
    other: int | None = None
    day: int | None = None
    third: int | None = None


class Verdict(NamedTuple):
    is_true: bool | None
    """None where the record cannot settle it."""
    finding: Finding | None = None
    """The fact that bears it out, or what happened instead. One that is not settled may have none."""
    is_slip: bool = False
    """False, but as an honest person or the reader might easily get it wrong."""


UNSETTLED = Verdict(None)


def verdict_on(ground: Ground, record: Record) -> Verdict:
    seats = record.book.seats
    if ground.seat not in seats or ground.other not in (None, *seats):
        return UNSETTLED
    if ground.kind in _RELATIONS:
        return _on_relation(ground, record)
    if ground.kind in _OF_ONE_SEAT:
        return _OF_ONE_SEAT[ground.kind](record, ground.seat)
    return UNSETTLED


# What one seat did to another


def _on_relation(ground: Ground, record: Record) -> Verdict:
    facts_of, instead = _RELATIONS[ground.kind]
    meant, possible = ([ground.other], []) if ground.other else record.described(ground.described)
    facts = list(facts_of(record, ground.seat))
    fitting = [fact for fact in facts if fact.other in meant]
    if fitting:
        on_that_day = [fact for fact in fitting if fact.day == ground.day]
        fact = (on_that_day or fitting)[0]
        if (ground.kind, fact.code) == ("voted", "accused") and record.votes(ground.seat, "exile"):
            return Verdict(False, _voted_instead(record, ground.seat, None), is_slip=True)
        return Verdict(True, fact)
    for fact in facts:
        if fact.other in possible:
            return Verdict(None, fact)
    # "A voted B" and "B voted A" are easily mixed up, by a person or by the reader.
    is_reversed = any(fact.other == ground.seat for seat in meant for fact in facts_of(record, seat))
    named = meant[0] if len(meant) == 1 else None
    return Verdict(False, instead(record, ground.seat, named), is_reversed and ground.other is not None)


def _done_by(code: str, statements: Iterable[Said]) -> list[Finding]:
    return [Finding(code, said.seat, said.target, said.day) for said in statements][::-1]


def _ballots(record: Record, seat: int, kind: str, code: str) -> list[Finding]:
    return [Finding(code, seat, target, day) for day, target in record.votes(seat, kind) if target]


def _hostile(record: Record, seat: int) -> Iterator[Finding]:
    yield from _ballots(record, seat, "exile", "voted")
    yield from _done_by("called", record.said("vote", seat=seat))
    yield from _done_by("accused", record.attacks(seat))


def _voted(record: Record, seat: int) -> Iterator[Finding]:
    yield from _hostile(record, seat)
    yield from _ballots(record, seat, "sheriff", "elected")


def _voted_instead(record: Record, seat: int, named: int | None) -> Finding:
    cast = record.votes(seat, "exile")
    if cast:
        day, target = cast[0]
        return Finding("voted", seat, target, day) if target else Finding("abstained", seat, day=day)
    calls = _done_by("only_called", record.said("vote", seat=seat))
    return calls[0] if calls else Finding("never_voted", seat)


def _voted_with(record: Record, seat: int) -> Iterator[Finding]:
    for ballot in reversed(record.ballots):
        target = ballot.votes.get(seat)
        for voter, choice in ballot.votes.items():
            if target and choice == target and voter != seat:
                yield Finding("voted_with", seat, voter, ballot.day)
    for own in reversed(record.said("vote", seat=seat)):
        for said in record.attacks(target=own.target):
            if said.day == own.day and said.seat != seat:
                yield Finding("called_with", seat, said.seat, own.day, own.target)


def _voted_apart(record: Record, seat: int, named: int | None) -> Finding:
    if named and record.votes(seat, "exile") and record.votes(named, "exile"):
        return Finding("voted_apart", seat, named)
    return _voted_instead(record, seat, named)


def _reports(record: Record, seat: int, result: str) -> list[Finding]:
    code = "cleared_by" if result == GOOD else "found_by"
    checks = [said for said in record.said("check", target=seat) if said.value == result]
    return [Finding(code, seat, said.seat, said.day) for said in reversed(checks)]


def _cleared_by(record: Record, seat: int) -> Iterator[Finding]:
    yield from _reports(record, seat, GOOD)
    for said in record.support(target=seat):
        yield Finding("saved" if said.kind == "save" else "backed_by", seat, said.seat, said.day)


def _found_by(record: Record, seat: int) -> Iterator[Finding]:
    yield from _reports(record, seat, WOLF)
    for said in record.attacks(target=seat):
        yield Finding("accused_by", seat, said.seat, said.day)


def _checked_instead(record: Record, seat: int, named: int | None) -> Finding:
    reports = [*_reports(record, seat, GOOD), *_reports(record, seat, WOLF)]
    by_named = [report for report in reports if report.other == named]
    if by_named:
        return by_named[0]
    if not reports:
        return Finding("never_checked", seat)
    return Finding("not_checked_by", seat, named) if named else reports[0]


def _backed(record: Record, seat: int) -> Iterator[Finding]:
    yield from _done_by("backed", record.support(seat))
    yield from _ballots(record, seat, "sheriff", "elected")
    yield from _voted_with(record, seat)


def _never_backed(record: Record, seat: int, named: int | None) -> Finding:
    return Finding("never_backed", seat, named) if named else Finding("nothing_like_it", seat)


def _never_accused(record: Record, seat: int, named: int | None) -> Finding:
    return Finding("never_accused", seat, named) if named else Finding("nothing_like_it", seat)


_Facts = Callable[[Record, int], Iterator[Finding]]
_Instead = Callable[[Record, int, int | None], Finding]
_RELATIONS: dict[str, tuple[_Facts, _Instead]] = {
    "voted": (_voted, _voted_instead),
    "voted_with": (_voted_with, _voted_apart),
    "cleared_by": (_cleared_by, _checked_instead),
    "found_by": (_found_by, _checked_instead),
    "backed": (_backed, _never_backed),
    "accused": (_hostile, _never_accused),
}


# What one seat did


def _abstained(record: Record, seat: int) -> Verdict:
    for day, target in record.votes(seat):
        if target is None:
            return Verdict(True, Finding("abstained", seat, day=day))
    if not record.votes(seat, "exile"):
        return UNSETTLED
    return Verdict(False, _voted_instead(record, seat, None))


def _quiet(record: Record, seat: int) -> Verdict:
    """How much talk is little is a matter of taste, so being wrong about it is never more than a slip."""
    if seat in record.book.signs.silenced.get(record.day, ()):
        return UNSETTLED
    today = [line.seat for line in record.lines if line.day == record.day]
    ever = [line.seat for line in record.lines]
    for speakers in (today, ever):
        if speakers.count(seat) < median(map(speakers.count, record.living)):
            return Verdict(True, Finding("quiet" if seat in today else "silent", seat))
    if seat not in today:
        return Verdict(True, Finding("silent", seat)) if ever and seat not in ever else UNSETTLED
    return Verdict(False, Finding("spoke", seat), is_slip=True)


def _spoke(record: Record, seat: int) -> Verdict:
    if any(line.seat == seat for line in record.lines):
        return Verdict(True, Finding("spoke", seat))
    return Verdict(False, Finding("silent", seat), is_slip=True)


def _changed_vote(record: Record, seat: int) -> Verdict:
    calls, cast = record.said("vote", seat=seat), record.votes(seat, "exile")
    for day, target in cast:
        called = [said.target for said in calls if said.day == day]
        if target and called and target != called[-1]:
            return Verdict(True, Finding("broke_call", seat, called[-1], day, target))
    for said in reversed(calls):
        earlier = [old for old in calls if old.day == said.day and old.ref < said.ref]
        if earlier and earlier[-1].target != said.target:
            return Verdict(True, Finding("switched", seat, earlier[-1].target, said.day, said.target))
    for said in reversed(record.attacks(seat)):
        if any(old.ref < said.ref for old in record.support(seat, said.target)):
            return Verdict(True, Finding("turned_on", seat, said.target, said.day))
    aims = {target for _, target in cast} | {said.target for said in record.attacks(seat)}
    # A seat that has aimed at several may be said to have wavered.
    if len(aims) > 1:
        as_called = [day for day, target in cast if target and any(said.day == day for said in calls)]
        return Verdict(False, Finding("kept_call", seat), is_slip=True) if as_called else UNSETTLED
    return Verdict(False, Finding("kept_vote" if aims else "never_voted", seat))


def _changed_claim(record: Record, seat: int) -> Verdict:
    roles = {said.value for said in record.said("claim", seat=seat)}
    if len(roles) > 1 or any(taken.seat == seat for taken in record.retractions):
        return Verdict(True, Finding("changed_claim", seat))
    results = {(said.target, said.value) for said in record.said("check", seat=seat)}
    if len(results) > len(dict(results)):
        return Verdict(True, Finding("changed_check", seat))
    # "He changed his story" may be about his votes.
    wavered = _changed_vote(record, seat)
    if wavered.is_true is not False or wavered.is_slip:
        return wavered
    return Verdict(False, Finding("kept_claim" if roles else "never_claimed", seat))


def _among_rivals(true_of: tuple[str, ...]) -> Callable[[Record, int], Verdict]:
    def check(record: Record, seat: int) -> Verdict:
        role = record.power_claimed(seat)
        if role is None:
            is_plain = seat in record.claimants(VILLAGER)
            return UNSETTLED if is_plain else Verdict(False, Finding("never_claimed", seat))
        claimants = record.claimants(role)
        gone = {taken.seat for taken in record.retractions}
        rivals = [other for other in claimants if other != seat and other not in gone]
        if not rivals:
            finding = Finding("uncontested", seat)
        elif claimants.index(seat) < claimants.index(rivals[0]):
            finding = Finding("claimed_first", seat, rivals[0])
        else:
            finding = Finding("claimed_late", seat, rivals[0])
        if finding.code in true_of:
            return Verdict(True, finding)
        # With no rival, "first" and "late" are about the hour, and a rival that has backed down was one.
        if not rivals and (true_of != _CONTESTED or len(claimants) > 1):
            return UNSETTLED
        return Verdict(False, finding)

    return check


def _saved(record: Record, seat: int) -> Verdict:
    saves = record.said("save", "guard", target=seat)
    if saves:
        return Verdict(True, Finding("saved", seat, saves[-1].seat, saves[-1].day))
    # After a night without a death it is a fair guess, or the healer's own hint.
    if any(not dead for day, dead in record.book.dawns.items() if day <= record.day):
        return UNSETTLED
    return Verdict(False, Finding("never_saved", seat), is_slip=True)


def _accuser_died(record: Record, seat: int) -> Verdict:
    accusers = [
        other for other in record.deaths if any(fact.other == seat for fact in _hostile(record, other))
    ]
    for other in reversed(accusers):
        if record.deaths[other].cause == "night":
            return Verdict(True, Finding("accuser_died", seat, other))
    if accusers:
        return Verdict(True, Finding("accused_by", seat, accusers[-1]))
    return Verdict(False, Finding("no_accuser_died", seat))


_CONTESTED = ("claimed_first", "claimed_late")
_OF_ONE_SEAT: dict[str, Callable[[Record, int], Verdict]] = {
    "abstained": _abstained,
    "quiet": _quiet,
    "spoke": _spoke,
    "changed_vote": _changed_vote,
    "changed_claim": _changed_claim,
    "claimed_first": _among_rivals(("claimed_first",)),
    "claimed_late": _among_rivals(("claimed_late",)),
    "uncontested": _among_rivals(("uncontested",)),
    "contested": _among_rivals(_CONTESTED),
    "saved": _saved,
    "accuser_died": _accuser_died,
}
