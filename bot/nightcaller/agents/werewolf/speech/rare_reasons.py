"""Reasons that come from a growl, a grave, a mason or a third side. They cite the public record alone."""

from collections.abc import Iterator, Mapping

from nightcaller.agents.brain import Reason
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.speech.position import Position
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.sides import Goal

BELIEVED = 0.4
"""How likely a wolf a seat may be for its word to be cited."""
NARROWED = 4
"""With no more seats left than this who may be a third side, elimination is a reason."""


def from_reports(
    position: Position, wolfish: Mapping[int, float], target: int, *, hostile: bool
) -> Iterator[Reason]:
    """`wolfish` is what the speaker professes. Only those whom it believes are cited."""
    for seat, account in position.book.accounts.items():
        role = position.role if seat == position.seat else account.role
        is_believed = seat == position.seat or (wolfish[seat] < BELIEVED and seat not in position.foes)
        if role is None or seat == target or not is_believed:
            continue
        if role == position.book.cast.growler:
            yield from _of_growls(position, seat, target, hostile=hostile)
        if lineup.may_report(role, "grave"):
            yield from _of_graves(position, seat, target, hostile=hostile)
        if role in position.book.cast.contested:
            yield from _of_fellows(position, seat, target, hostile=hostile)


def _of_growls(position: Position, source: int, target: int, *, hostile: bool) -> Iterator[Reason]:
    growls = position.book.signs.growls
    beside = [growl for growl in growls if source in growl.living and target in growl.neighbours(source)]
    quiet = [growl for growl in beside if not growl.heard]
    if quiet and not hostile:
        yield Reason("beside_quiet", {"target": target, "other": source, "day": quiet[-1].day})
    elif beside and hostile and not quiet:
        yield Reason("beside_growl", {"target": target, "other": source, "day": beside[-1].day})


def _of_graves(position: Position, keeper: int, target: int, *, hostile: bool) -> Iterator[Reason]:
    """A grave tests whoever gave a result on the dead seat, or claimed the same card."""
    book = position.book
    for said in book.accounts[keeper].reported("grave"):
        dead = said.target or keeper
        story = book.checks(target).get(dead)
        if story is None and dead in position.rivals(target, book.claim(target)):
            story = WOLF
        if story and (story != said.value) == hostile:
            yield Reason("grave_belies" if hostile else "grave_bears_out", {"target": target, "other": dead})


def _of_fellows(position: Position, fellow: int, target: int, *, hostile: bool) -> Iterator[Reason]:
    book = position.book
    named, role = [said.target for said in book.accounts[fellow].reported("mason")], book.claim(fellow)
    details = {"target": target, "other": fellow}
    if target in named and not hostile:
        yield Reason("my_fellow" if fellow == position.seat else "vouched_for", details)
    is_full = bool(named) and len(named) + 1 >= book.roles[role or ""]
    if hostile and is_full and target not in named and book.claim(target) == role:
        yield Reason("one_too_many", details)


def by_elimination(position: Position, target: int) -> Iterator[Reason]:
    """Against a seat that may be a third side, once the record has left few others."""
    book = position.book
    if not book.cast.menaces:
        return
    others = [seat for seat in book.living if seat != position.seat]
    enchanted = {said.target for said in book.said("enchanted")}
    free = [seat for seat in others if seat not in enchanted]
    if enchanted and target in free and len(free) <= NARROWED:
        yield Reason("not_enchanted", {"target": target})
    unproven = [seat for seat in others if book.claim(seat) not in book.cast.powers]
    has_killed = any(len(dead) > 1 for dead in book.dawns.values())
    if book.cast.has_killer and has_killed and target in unproven and len(unproven) <= NARROWED:
        yield Reason("may_be_killer", {"target": target})


def for_passing_over_seers(position: Position, target: int) -> Iterator[Reason]:
    """Why a vote goes to a bystander while the seer's card is disputed, which would otherwise look idle."""
    book = position.book
    seers = [seat for seat in lineup.claimants(book, Check) if seat in book.living]
    is_disputed = len(seers) > lineup.seats_with(book, Check) and target not in seers
    if is_disputed and any(role.goal is Goal.BE_EXILED for role in book.cast.roles):
        yield Reason("seers_too_risky", {"target": target})
