"""What keeps a table from turning on a seat, or from changing sides, for no reason that it could give.

On the first day most seats are about as suspect as each other, and every AI seat sees the same small
differences. Left alone they would all pick the same seat: the one that has not yet taken a side, or that has
said that it is a villager. That is mostly a person, who is slower to speak and more forthcoming.
"""

from collections.abc import Mapping
from statistics import median

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.cast import is_plain
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check

NO_CASE = 0.12
"""A blank seat that is no further than this above the middle of the table is taken to be in the middle."""


def blank_seats(situation: Situation) -> set[int]:
    """Those of whom the first day's record holds nothing: no result, no side, no power and no argument."""
    return situation.once("blank seats", lambda: _blank_seats(situation))


def _blank_seats(situation: Situation) -> set[int]:
    book = situation.book
    if book.day > 1 or book.tied:
        return set()
    blank = set(situation.others) - set(book.exposed) - set(book.own.checks)
    for seat, account in book.accounts.items():
        blank -= set(account.checks)
        has_claimed = account.role is not None and not is_plain(account.role)
        if has_claimed or any(said.target for said in account.said):
            blank.discard(seat)
    for remark in book.citing:
        blank -= {remark.seat, *(ground.seat for ground in remark.reading.grounds)}
    return blank


def levelled(situation: Situation, wolfish: Mapping[int, float]) -> dict[int, float]:
    """`wolfish`, in which no blank seat stands out by a hair."""
    level = dict(wolfish)
    if blank := blank_seats(situation):
        middle = median(wolfish[seat] for seat in situation.others)
        level |= {seat: middle for seat in blank if middle < wolfish[seat] <= middle + NO_CASE}
    return level


def side_taken(situation: Situation) -> int | None:
    """The seer whom a seat has backed against a rival. To have backed a lone claim is not to have chosen."""
    book = situation.book
    seers = lineup.claimants(book, Check)
    backed = book.said("back", seat=situation.me) if len(seers) > 1 else []
    if not backed or backed[-1].target not in seers:
        return None
    last_claim = max(book.accounts[seer].claims[-1].ref for seer in seers)
    stands = book.stances(situation.me).get(backed[-1].target or 0) in ("back", "trust")
    return backed[-1].target if stands and backed[-1].ref > last_claim else None
