"""Gives a plan its reasons. They come from the public record alone, so they are true and tell no role."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from nightcaller.agents.brain import Plan, Reason
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech import arguments, signs
from nightcaller.agents.werewolf.speech.position import Position, notebook_of
from nightcaller.agents.werewolf.speech.reasons import Reasoner, ground
from nightcaller.agents.werewolf.strategy.questions import act_of
from nightcaller.engine import View
from nightcaller.games.werewolf.abilities import Check

# More than a line has room for, so that the voice can pass over one that the table has just heard.
_GROUNDS_A_SEAT = 2


def with_grounds(plan: Plan, seat: int, public: View, eye: Beliefs | None = None) -> Plan:
    """The plan with the reasons for its stances, the weightiest first, and with what its occasion calls for.

    `eye` is what the table can tell from `public`, where that has been worked out already.
    """
    book = eye.notebook if eye else notebook_of(public)
    if plan.occasion == "team":
        victims = [s.target for s in plan.statements if s.kind == "vote" and s.target]
        threats = [reason for victim in victims for reason in arguments.as_threat(book, victim)]
        to_partner = [reason for reason in plan.reasons if reason.code.startswith("team_")]
        return replace(plan, reasons=(*to_partner, *threats))
    position = Position(plan, seat, book)
    reasons = []
    accuser = plan.answering if _has_accused(book, plan.answering, seat) else None
    if accuser:
        reasons.append(ground("accused", seat, accuser))
    if accuser or plan.occasion == "runoff":
        reasons += islice(arguments.in_defence(position), 1)
    reasons += _for_stances(plan, Reasoner(position, eye or Beliefs(book, public=True)))
    if plan.answering is None and plan.occasion in ("talk", "discussion"):
        reasons += islice(_remarks(plan, position), 1)
    reasons += filter(act_of, plan.reasons)
    return replace(plan, reasons=tuple(reasons))


def _for_stances(plan: Plan, reasoner: Reasoner) -> Iterator[Reason]:
    """Those of the main stance. Whoever wants the others' can ask."""
    # The speaker's own check is reason enough.
    explained = {s.target for s in plan.statements if s.kind == "check"}
    for kind in ("vote", "suspect", "back", "trust"):
        for statement in plan.statements:
            if statement.kind == kind and statement.target and statement.target not in explained:
                yield from reasoner.reasons(statement.target, kind)[:_GROUNDS_A_SEAT]
                return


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
    yield from signs.remarks(book, position.seat)
    if dawn is not None and not living_spoke:
        if not dawn:
            yield Reason("peaceful")
        elif len(dawn) == 1 and dawn[0] not in position.foes:
            yield Reason("mourning", {"other": dawn[0]})
        elif len(dawn) == 2:
            yield Reason("two_dead", {"other": dawn[0], "second": dawn[1]})
    if len([line for line in book.spoken(day=book.day) if line.seat in book.living]) == 1:
        yield from _on_the_exile(position)
    if not plan.statements:
        seers = [seer for seer in lineup.claimants(book, Check) if seer in book.living]
        if len(seers) == 2 and position.seat not in seers and lineup.seats_with(book, Check) == 1:
            yield ground("open_dispute", *seers)
        elif living_spoke and _checks_are_awaited(book):
            yield Reason("no_checks")


def _on_the_exile(position: Position) -> Iterator[Reason]:
    book = position.book
    for seat, death in book.deaths.items():
        if death == (book.day - 1, "exile") and seat in position.shown_wolf:
            yield Reason("exiled_wolf" if position.shown_wolf[seat] else "exiled_good", {"other": seat})


def _checks_are_awaited(book: Notebook) -> bool:
    """Whether the board has a seer, and nobody has reported a check or said why he has none."""
    if not lineup.roles_with(book, Check) or any(account.checks for account in book.accounts.values()):
        return False
    return not any(lineup.claims(book, said.seat, Check) for said in book.said("blocked"))
