"""Whom a seat votes for: what it has noticed itself, weighed against what the table is saying."""

import math

from nightcaller.agents.brain import Reason, Seating
from nightcaller.agents.undercover.beliefs import Beliefs
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.games.undercover.victory import CIVILIANS

ODD_ONE_OUT = 0.5
"""The doubt from which a seat plays as the undercover."""

# What counts in a vote, beside the logarithm of suspicion.
MISFIT = 6.0
PER_CALL = 4.5
"""Split votes hand the choice to the undercover, so a firm call is followed for want of a misfit."""
PER_HUNCH = 0.5
HITTING_BACK = 0.25
"""The share of its weight that a call keeps if it only answers an accuser."""
GRUDGE = 8.0
"""A seat that believes itself a civilian takes its accusers to be after a scapegoat."""
OPENER = 2.0
OWN_WORD = 8.0
"""Times loyalty, for the seat that it has named aloud."""
WHIM = 0.4
# And for a seat in hiding.
ENEMY = 2.0
PARTNER = 4.0
PER_FIT = 0.25
SMALL_TABLE = 4
"""Here a second enemy's vote would be enough to tie. At a larger table it turns the talk to a third seat."""


def choose(seating: Seating, book: Notebook, beliefs: Beliefs, candidates: list[int]) -> tuple[int, Reason]:
    """The whim is fixed for a round, so a seat votes as it spoke unless it has heard something since."""
    me, persona = seating.seat, seating.persona
    named = {seat: said.target for seat, said in book.accusations().items()}
    accusers = _accusers(seating, book)
    calls, opener = _calls(book), book.cases(book.round).get(me)
    if opener in seating.company.humans and opener not in accusers:
        opener = None
    hiding = beliefs.hidden[me] > ODD_ONE_OUT

    # A mere suspicion does not bind it against the name that a person puts forward.
    own = book.accusations().get(me)
    urged = {named[seat] for seat in seating.company.humans if seat in named}
    favoured = {named.get(me), *(urged if own and own.kind == "suspect" else ())}

    def ease(seat: int) -> float:
        enmity = (seat in accusers) * (ENEMY if len(book.living) <= SMALL_TABLE else -ENEMY)
        return calls[seat] + enmity - PER_FIT * beliefs.fit[seat] - PARTNER * beliefs.hidden[seat]

    def suspicion(seat: int) -> float:
        return (
            math.log(beliefs.hidden[seat] + 1e-6)
            + MISFIT * (seat in beliefs.misfits)
            + (1.5 - persona.boldness + seating.level.following) * calls[seat]
            + GRUDGE * (seat in accusers)
            + OPENER * (seat == opener)
            + OWN_WORD * persona.loyalty * (seat in favoured)
        )

    def score(seat: int) -> float:
        whim = seating.dice(f"whim:{book.round}:{seat}").gauss(0, WHIM)
        return (ease(seat) if hiding else suspicion(seat)) + whim

    target = max(candidates, key=score)
    details = {"target": target, "percent": round(100 * beliefs.hidden[target])}
    if hiding:
        return target, Reason("vote_cover", details)
    if target in beliefs.misfits:
        return target, Reason("vote_misfit", details | {"when": beliefs.misfits[target].round})
    if target in accusers:
        return target, Reason("vote_framed", details)
    if callers := [seat for seat, accused in named.items() if accused == target and seat != me]:
        return target, Reason("vote_along", details | {"seats": callers})
    if _voted_out_civilian(book, target, me):
        return target, Reason("vote_record", details)
    vaguest = beliefs.fit[target] < max(beliefs.fit[seat] for seat in candidates) - 1
    is_vague = vaguest and not has_told_much(seating, book, target)
    return target, Reason("vote_vague" if is_vague else "vote_hunch", details)


def has_told_much(seating: Seating, book: Notebook, seat: int) -> bool:
    """Whether a seat's latest clue is true of one word alone. Nobody would call that vague."""
    latest = [clue.text for clue in book.clues if clue.seat == seat][-1:]
    readings = map(lexicon(seating.company.language).read, latest)
    return any(reading.by_heart and (reading.fits == 1).sum() == 1 for reading in readings)


def _accusers(seating: Seating, book: Notebook) -> list[int]:
    """People tease and think aloud, so only their call for a vote is held against them."""
    against = {seat: said for seat, said in book.accusations().items() if said.target == seating.seat}
    humans = seating.company.humans
    return [seat for seat, said in against.items() if said.kind == "vote" or seat not in humans]


def _calls(book: Notebook) -> dict[int, float]:
    """How hard the table is pressing each seat in this round."""
    calls, cases = dict.fromkeys(book.seats, 0.0), book.cases(book.round)
    for seat, said in book.accusations().items():
        if said.target:
            weight = PER_CALL if said.kind == "vote" else PER_HUNCH
            calls[said.target] += weight * (HITTING_BACK if cases.get(seat) == said.target else 1)
    return calls


def _voted_out_civilian(book: Notebook, seat: int, me: int) -> bool:
    """It is held against a seat only by those who voted otherwise."""
    last = book.ballots[-1] if book.ballots else {}
    return book.out.get(last.get(seat, 0)) == CIVILIANS and last.get(me) != last[seat]
