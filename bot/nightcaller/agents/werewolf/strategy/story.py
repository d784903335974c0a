"""A false seer's checks: one a night, none that the table can disprove, and chosen for their effect."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import GOOD, SEER, WOLF
from nightcaller.agents.werewolf.strategy import seercraft
from nightcaller.agents.werewolf.strategy.situation import Situation

WHIM = 0.25
"""Noise on the worth of each story, in wolves, so that the choice of a seat cannot be foreseen."""


def invent_checks(now: Situation) -> list[Statement]:
    """A result for each night that this seat has not yet accounted for."""
    told = now.book.checks(now.me)
    story: list[Statement] = []
    for night in range(len(told) + 1, now.book.day + 1):
        options = _options(now, night, told)
        if not options:
            break
        dice = now.dice(f"story:{night}")
        # Left to look after the pack, a false seer would never accuse, and every accuser would be real.
        result = WOLF if dice.random() < _wolves_found(now, told) else GOOD
        options = [check for check in options if check.value == result] or options
        so_far = [Statement("claim", value=SEER), *story]
        story.append(
            min(options, key=lambda check: now.pack_suspicion([*so_far, check]) + WHIM * dice.random())
        )
        told[story[-1].target or 0] = story[-1].value or GOOD
    return story


def _wolves_found(now: Situation, told: dict[int, str]) -> float:
    """How often a true seer with these results would find a wolf next."""
    book = now.book
    unchecked = len(book.seats) - 1 - len(told)
    return (book.wolf_count - list(told.values()).count(WOLF)) / unchecked


def _options(now: Situation, night: int, told: dict[int, str]) -> list[Statement]:
    """The best of each kind: accusing or clearing a good seat, clearing or giving up a partner."""
    book, pack, looks = now.book, now.pack, now.looks
    rivals = [seat for seat in book.claimants(SEER) if seat != now.me]
    possible = [
        seat
        for seat in book.seats
        if seat != now.me and seat not in told and (seat in book.living or book.deaths[seat].day >= night)
    ]
    planned = seercraft.planned_check(now, night, told) if book.sheriff == now.me else None
    fresh = [seat for seat in possible if seat in book.living and seat not in rivals]
    seats = [planned] if planned else fresh or possible
    # The story may not hold more wolves than the board does.
    wolves = {*rivals, *(seat for seat, result in told.items() if result == WOLF)}
    wolves |= {seat for seat in book.exposed if seat in pack}
    may_accuse = len(wolves) < book.wolf_count
    good = [seat for seat in seats if seat not in pack]
    partners = [seat for seat in seats if seat in pack]
    kinds = [
        ([seat for seat in good if seat not in book.exposed and (may_accuse or seat in rivals)], WOLF, 1),
        ([seat for seat in good if seat not in rivals], GOOD, -1),
        ([seat for seat in partners if seat not in book.exposed], GOOD, 1),
        ([seat for seat in partners if seat in book.exposed or (may_accuse and looks[seat] > 0.7)], WOLF, 1),
    ]
    return [
        Statement("check", now.best({seat: sign * looks[seat] for seat in group}, noise=0.1), result)
        for group, result, sign in kinds
        if group
    ]
