"""A claim to be the seer that is made to see who stirs, and is taken back before the vote.

Villagers and wolves with nothing else to claim do it alike, or to take a claim back would prove a seat good.
"""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check

LINES_TO_WAIT = 3
"""So many lines after its own, it has seen what there is to see."""


def _is_inclined(situation: Situation) -> bool:
    book = situation.book
    if book.day != 1 or not book.roles[VILLAGER] or not lineup.roles_with(book, Check):
        return False
    return situation.repertoire.option("bait") == "seer"


def is_out(situation: Situation) -> bool:
    """Whether its bait is on the table. A seer who meant it would have given a result."""
    book, me = situation.book, situation.me
    return _is_inclined(situation) and lineup.claims(book, me, Check) and not book.accounts[me].checks


def due(situation: Situation, occasion: str) -> list[Statement] | None:
    """The bait or its taking back, or nothing while it waits. None if the seat is not baiting."""
    book, me = situation.book, situation.me
    if is_out(situation):
        lines_since = [ref for ref in book.lines if ref > book.accounts[me].claims[-1].ref]
        is_answered = len(lineup.claimants(book, Check)) > 1
        if occasion == "talk" and not is_answered and len(lines_since) < LINES_TO_WAIT:
            return []
        return [Statement("claim", value=VILLAGER)]
    # Only open talk gives it the floor again in time.
    if occasion != "talk" or not _is_inclined(situation) or me in book.last_spoke:
        return None
    if book.retractions or lineup.claimants(book, Check) or len(book.last_spoke) > LINES_TO_WAIT:
        return None
    return [Statement("claim", value=lineup.roles_with(book, Check)[0])]
