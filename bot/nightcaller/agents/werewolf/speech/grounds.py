"""Gives a plan its reasons. They come from the public record alone, so they are true and tell no role."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from nightcaller.agents.brain import Plan, Reason
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech import arguments
from nightcaller.agents.werewolf.speech.arguments import ground
from nightcaller.agents.werewolf.speech.position import Position, notebook_of
from nightcaller.engine import View
from nightcaller.engine.facts import Tally
from nightcaller.games.werewolf.abilities import Check

# More than a line has room for, so that the voice can pass over one that the table has just heard.
_GROUNDS_A_SEAT = 3


def with_grounds(plan: Plan, seat: int, public: View, book: Notebook | None = None) -> Plan:
    """The plan with reasons for its stances, the most telling first, and with what its occasion calls for."""
    book = book or notebook_of(public)
    if plan.occasion == "team":
        victims = [s.target for s in plan.statements if s.kind == "vote" and s.target]
        return replace(
            plan, reasons=tuple(r for victim in victims for r in arguments.as_threat(book, victim))
        )
    position = Position(plan, seat, book)
    asked = next((reason for reason in plan.reasons if reason.code == "why_voted"), None)
    reasons = list(_past_vote(asked.details.get("target"), seat, public)) if asked else []
    accuser = plan.answering if _has_accused(book, plan.answering, seat) else None
    if accuser and not asked:
        reasons.append(ground("accused", seat, accuser))
    if accuser or plan.occasion == "runoff":
        reasons += islice(arguments.in_defence(position), 1)
    reasons += _for_stances(plan, position, explained={reason.details.get("target") for reason in reasons})
    if plan.answering is None and plan.occasion in ("talk", "discussion"):
        reasons += islice(_remarks(plan, position), 1)
    return replace(plan, reasons=tuple(reasons))


def _for_stances(plan: Plan, position: Position, explained: set[int | None]) -> Iterator[Reason]:
    # The speaker's own check is reason enough.
    explained = explained | {s.target for s in plan.statements if s.kind == "check"}
    for kind in ("vote", "suspect", "back", "trust"):
        for statement in plan.statements:
            if statement.kind == kind and statement.target and statement.target not in explained:
                explained.add(statement.target)
                yield from _best(position, statement.target, hostile=kind in ("vote", "suspect"))


def _best(position: Position, target: int, *, hostile: bool) -> list[Reason]:
    if position.book.checks(position.seat).get(target) == (WOLF if hostile else GOOD):
        return [ground("my_check", target)]
    found = arguments.against(position, target) if hostile else arguments.in_favour(position, target)
    return list(islice(found, _GROUNDS_A_SEAT)) or [ground("hunch" if hostile else "good_hunch", target)]


def _past_vote(target: int | None, seat: int, public: View) -> Iterator[Reason]:
    """A vote is explained by what was known when it was cast."""
    if target is None:
        yield Reason("why_abstained")
        return
    yield ground("why_voted", target)
    before_vote = public.events
    for place, event in enumerate(public.events):
        if isinstance(event.fact, Tally) and [seat, target] in event.fact.ballots:
            before_vote = public.events[:place]
    then = Notebook(View(None, list(before_vote)))
    found = _best(Position(Plan("talk"), seat, then), target, hostile=True)
    lasting = [reason for reason in found if reason.code not in _OF_THE_MOMENT]
    followed = [ground("followed", target, r.details["other"]) for r in found if r.code == "crowd"]
    yield (lasting or followed or [ground("past_hunch", target)])[0]


_OF_THE_MOMENT = ("crowd", "quiet", "no_stance", "unvouched", "hunch", "rival_died", "counterclaim_of")


def _has_accused(book: Notebook, other: int | None, seat: int) -> bool:
    if other is None:
        return False
    aimed = book.said(seat=other, target=seat, day=book.day)
    return any(
        said.ref == aimed[-1].ref and (said.kind in ("suspect", "vote") or said.value == WOLF)
        for said in aimed
    )


def _remarks(plan: Plan, position: Position) -> Iterator[Reason]:
    """What is worth saying besides the plan: the morning's news, or for a pass how things stand."""
    book = position.book
    dawn = book.dawns.get(book.day)
    living_spoke = any(line.seat in book.living for line in book.spoken(day=book.day))
    if dawn is not None and not living_spoke:
        if not dawn:
            yield Reason("peaceful")
        elif len(dawn) == 1 and dawn[0] not in position.foes:
            yield Reason("mourning", {"other": dawn[0]})
    if not plan.statements:
        seers = [seer for seer in lineup.claimants(book, Check) if seer in book.living]
        if len(seers) == 2 and position.seat not in seers and lineup.seats_with(book, Check) == 1:
            yield ground("open_dispute", *seers)
        elif living_spoke and _checks_are_awaited(book):
            yield Reason("no_checks")


def _checks_are_awaited(book: Notebook) -> bool:
    """Whether the board has a seer, and nobody has reported a check or said why he has none."""
    if not lineup.roles_with(book, Check) or any(account.checks for account in book.accounts.values()):
        return False
    return not any(lineup.claims(book, said.seat, Check) for said in book.said("blocked"))
