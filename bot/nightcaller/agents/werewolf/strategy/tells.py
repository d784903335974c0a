"""Telling a seat that wants to be exiled from a wolf.

To the beliefs, a slip points to either. But a wolf hides in the crowd, so a slip that can gain nothing except
notice points to the other. Each factor is about how much more often, in games between AI seats, such a seat
makes that slip than the rest do.
"""

from weakref import WeakKeyDictionary

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.sides import Goal

VOTES_FOR_ITSELF = 20.0
VOTES_ALONE = 4.5
BREAKS_CALL = 12.0
"""Half of what AI games show, since people change their minds more."""
VOUCHES_FOR_SUSPECT = 3.5
CALLS_ALONE = 3.5
PASSES_OVER_SUSPECT = 2.0

_latest: WeakKeyDictionary[Situation, tuple[int, dict[int, float]]] = WeakKeyDictionary()
"""The last answer, with the length of the view that it was for. One decision asks many times."""


def exile_seekers(situation: Situation) -> dict[int, float]:
    """By other living seat, the chance that its goal is to be exiled. Empty on a board without that goal."""
    roles = [role.name for role in situation.book.cast.hidden if role.goal is Goal.BE_EXILED]
    if not roles:
        return {}
    seen = len(situation.book.view.events)
    if situation not in _latest or _latest[situation][0] != seen:
        _latest[situation] = seen, _weigh(situation, roles)
    return _latest[situation][1]


def _weigh(situation: Situation, roles: list[str]) -> dict[int, float]:
    """The dead count too: the more one of them looked the part, the less the living need to be feared."""
    seats = [seat for seat in situation.book.seats if seat != situation.me]
    believed = {seat: sum(situation.holds(seat, role) for role in roles) for seat in seats}
    spectator, eye = situation.book.spectator, situation.beliefs.village_eye
    # It goes by public facts alone, so one seat works it out for the table.
    showiness = spectator.memo.get((_showiness, eye), len(spectator.notebook.view.events), _of_all, situation)
    weights = {seat: believed[seat] * showiness[seat] for seat in seats}
    total = sum(weights.values())
    if not total:
        return dict.fromkeys(situation.others, 0.0)
    holders = sum(believed.values())
    return {seat: min(1.0, holders * weights[seat] / total) for seat in situation.others}


def _of_all(situation: Situation) -> dict[int, float]:
    return {seat: _showiness(situation, seat) for seat in situation.book.seats}


def _showiness(situation: Situation, seat: int) -> float:
    book, looks = situation.book, situation.looks
    factor = 1.0
    ballots = [ballot.votes for ballot in book.ballots if ballot.kind == "exile" and ballot.votes.get(seat)]
    if any(votes[seat] == seat for votes in ballots):
        factor *= VOTES_FOR_ITSELF
    elif any(list(votes.values()).count(votes[seat]) == 1 for votes in ballots):
        factor *= VOTES_ALONE
    if any(found.code == "broken_call" for found in self_contradictions(book, seat)):
        factor *= BREAKS_CALL
    if any(kind != "suspect" and looks[other] > 0.6 for other, kind in book.stances(seat).items()):
        factor *= VOUCHES_FOR_SUSPECT
    calls = situation.calls()
    if seat in calls:
        # Somebody has to call first, and a seer has his own reasons.
        is_alone = len(calls) > 2 and list(calls.values()).count(calls[seat]) == 1
        if is_alone and not lineup.claims(book, seat, Check):
            factor *= CALLS_ALONE
        first_suspect = max(looks[other] for other in book.living if other != seat)
        if looks[calls[seat]] < first_suspect - 0.3:
            factor *= PASSES_OVER_SUSPECT
    return factor
