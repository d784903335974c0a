"""Whom a seat votes for: what it has noticed itself, weighed against what the table is saying."""

import math
from collections.abc import Collection, Mapping

from nightcaller.agents.brain import Reason, Seating
from nightcaller.agents.undercover.arguments import checked_charges
from nightcaller.agents.undercover.beliefs import Beliefs
from nightcaller.agents.undercover.clues import ODD_ONE_OUT as ODD_ONE_OUT
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Charge, Notebook
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller.games.undercover.victory import CIVILIANS

# What counts in a vote.
PER_SUSPICION = 3.0
"""For each unit of its logarithm."""
MISFIT = 4.0
NONSENSE = 8.0
"""Whichever side its giver is on, the table learns nothing from them."""
VAGUE = 1.0
OWN_WORDS = 0.6
"""The benefit of the doubt, for a clue in a player's own words: the lexicon may just lack its link."""
PER_CALL = 3.0
"""Split votes hand the choice to the undercover, so a firm call is followed for want of a misfit."""
PER_HUNCH = 0.5
MISLED = 0.75
"""The share of its weight that a call keeps, from a seat that has led the table wrong before."""
HITTING_BACK = 0.25
"""The share of its weight that a call keeps if it only answers an accuser."""
ARGUMENT = {"misfit": 12.0, "copied": 6.0, "vague": 4.0, "record": 3.0}
"""For a charge that holds, with a seat of middling openness."""
FALSE_CHARGE = 3.0
"""Against whoever says that a fitting clue does not fit: they may have the other word."""
EXPLAINED = 2.0
"""For a seat that has added a detail that fits: it has shown more of the word than its clue did."""
GRUDGE = 1.0
"""A seat that believes itself a civilian takes its accusers to be after a scapegoat."""
OPENER = 0.3
OWN_WORD = 8.0
"""Times loyalty, for the seat that it has named aloud."""
WHIM = (0.05, 0.4)
"""In the first round, and later, when the undercover has had time to blend in."""
CASUAL_WHIM = 1.5
"""Added for a seat that pays no attention."""
# And for a seat in hiding.
ENEMY = 2.0
PARTNER = 4.0
PER_FIT = 0.1
SMALL_TABLE = 4
"""Here a second enemy's vote would be enough to tie. At a larger table it turns the talk to a third seat."""
NARROW = 12
"""A clue that is true of no more words than this is not vague."""


def choose(
    seating: Seating, book: Notebook, beliefs: Beliefs, candidates: list[int], excused: Collection[int] = ()
) -> tuple[int, Reason]:
    """The whim is fixed for a round, so a seat votes as it spoke unless it has heard something since.

    `excused` are the seats that have explained themselves in this round.
    """
    me, persona, level = seating.seat, seating.persona, seating.level
    named = {seat: said.target for seat, said in book.accusations().items()}
    charges = checked_charges(book, beliefs, lexicon(seating.company.language))
    accusers = _accusers(seating, book)
    calls, opener = _calls(book, charges), book.cases(book.round).get(me)
    if opener in seating.company.humans and opener not in accusers:
        opener = None
    argued = _arguments(seating, book, charges)
    hiding = beliefs.hidden[me] > ODD_ONE_OUT

    # A mere suspicion does not bind it against the name that a person puts forward.
    own = book.accusations().get(me)
    urged = {named[seat] for seat in seating.company.humans if seat in named}
    favoured = {named.get(me), *(urged if own and own.kind == "suspect" else ())}

    def ease(seat: int) -> float:
        enmity = ENEMY if len(book.living) <= SMALL_TABLE else -ENEMY
        pressure = 0 if seat in excused else calls[seat] + argued[seat]
        # A partner is spared, but to spare one who talks nonsense would give both away.
        if _latest_read(beliefs, seat) == "nonsense":
            pressure += NONSENSE
        if seat in accusers:
            pressure += enmity
        return pressure - PER_FIT * beliefs.fit[seat] - PARTNER * beliefs.hidden[seat]

    def suspicion(seat: int) -> float:
        noticed = PER_SUSPICION * math.log(beliefs.hidden[seat] + 1e-6)
        if seat in excused:
            return noticed - EXPLAINED
        if seat in beliefs.misfits:
            noticed += NONSENSE if beliefs.reads[beliefs.misfits[seat]] == "nonsense" else MISFIT
        elif _is_in_own_words(seating, beliefs, seat):
            noticed -= OWN_WORDS
        return (
            noticed
            + VAGUE * (_latest_read(beliefs, seat) == "vague")
            + (1.5 - persona.boldness + level.following) * calls[seat]
            + argued[seat]
            + GRUDGE * (seat in accusers)
            + OPENER * (seat == opener)
            + OWN_WORD * persona.loyalty * (seat in favoured)
        )

    def score(seat: int) -> float:
        spread = WHIM[book.round > 1] + CASUAL_WHIM * (1 - level.attention)
        whim = seating.dice(f"whim:{book.round}:{seat}").gauss(0, spread)
        return (ease(seat) if hiding else suspicion(seat)) + whim

    target = max(candidates, key=score)
    reason = ground_against(target, seating, book, beliefs)
    return target, Reason("vote_cover", reason.details) if hiding else reason


def ground_against(target: int, seating: Seating, book: Notebook, beliefs: Beliefs) -> Reason:
    """The weightiest thing that a civilian could hold against a seat."""
    me, clue = seating.seat, beliefs.worst_clue(target)
    details = {"target": target, "percent": round(100 * beliefs.hidden[target])}
    if clue and target in beliefs.misfits:
        return Reason(f"vote_{beliefs.reads[clue]}", details | {"when": clue.round})
    charges = checked_charges(book, beliefs, lexicon(seating.company.language))
    if arguers := [charge.seat for charge, holds in charges.items() if holds and charge.target == target]:
        return Reason("vote_argued", details | {"seats": arguers})
    if clue:
        return Reason("vote_doubt", details | {"when": clue.round})
    if target in _accusers(seating, book):
        return Reason("vote_framed", details)
    if callers := [seat for seat, said in book.accusations().items() if said.target == target and seat != me]:
        return Reason("vote_along", details | {"seats": callers})
    if _voted_out_civilian(book, target, me):
        return Reason("vote_record", details)
    read = _latest_read(beliefs, target)
    is_vague = read in (None, "vague") or (read == "broad" and not has_told_much(seating, book, target))
    return Reason("vote_vague" if is_vague else "vote_hunch", details)


def _latest_read(beliefs: Beliefs, seat: int) -> str | None:
    return next((read for clue, read in reversed(beliefs.reads.items()) if clue.seat == seat), None)


def _is_in_own_words(seating: Seating, beliefs: Beliefs, seat: int) -> bool:
    """Whether its latest clue says something, and is none of those that the game came with."""
    latest = [clue for clue in beliefs.reads if clue.seat == seat][-1:]
    known = vocabulary(seating.company.language)
    return any(beliefs.reads[clue] != "vague" and not known.is_written(clue.text) for clue in latest)


def has_told_much(seating: Seating, book: Notebook, seat: int) -> bool:
    """Whether a seat's latest clue is true of few words. Nobody would call that vague."""
    latest = [clue.text for clue in book.clues if clue.seat == seat][-1:]
    readings = map(lexicon(seating.company.language).read, latest)
    return any((reading.fits > reading.fits.max() - 0.2).sum() <= NARROW for reading in readings)


def _accusers(seating: Seating, book: Notebook) -> list[int]:
    """People tease and think aloud, so only their call for a vote is held against them."""
    against = {seat: said for seat, said in book.accusations().items() if said.target == seating.seat}
    humans = seating.company.humans
    return [seat for seat, said in against.items() if said.kind == "vote" or seat not in humans]


def _calls(book: Notebook, charges: Mapping[Charge, bool]) -> dict[int, float]:
    """How hard the table is pressing each seat in this round. A call on false grounds is not followed."""
    calls, cases = dict.fromkeys(book.seats, 0.0), book.cases(book.round)
    unfounded = {(charge.seat, charge.target) for charge, holds in charges.items() if not holds}
    for seat, said in book.accusations().items():
        if said.target and (seat, said.target) not in unfounded:
            weight = PER_CALL if said.kind == "vote" else PER_HUNCH
            if _has_misled(book, seat):
                weight *= MISLED
            calls[said.target] += weight * (HITTING_BACK if cases.get(seat) == said.target else 1)
    return calls


def _has_misled(book: Notebook, seat: int) -> bool:
    """Whether it opened the case against a civilian who then went out in that round."""
    gone = [(other, round) for other, round in book.left_in.items() if book.out[other] == CIVILIANS]
    return any(book.cases(round).get(other) == seat for other, round in gone)


def _arguments(seating: Seating, book: Notebook, charges: Mapping[Charge, bool]) -> dict[int, float]:
    """What this round's charges weigh against each seat. Each kind counts once, whoever repeats it."""
    weights = dict.fromkeys(book.seats, 0.0)
    moved = (0.5 + seating.persona.openness) * seating.level.sway
    for target, topic in {(charge.target, charge.topic) for charge, holds in charges.items() if holds}:
        weights[target] += moved * ARGUMENT[topic]
    for seat in {charge.seat for charge, holds in charges.items() if not holds and charge.topic == "misfit"}:
        weights[seat] += FALSE_CHARGE
    return weights


def _voted_out_civilian(book: Notebook, seat: int, me: int) -> bool:
    """It is held against a seat only by those who voted otherwise."""
    last = book.ballots[-1] if book.ballots else {}
    return book.out.get(last.get(seat, 0)) == CIVILIANS and last.get(me) != last[seat]
