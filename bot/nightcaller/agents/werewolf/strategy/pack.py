"""How wolves act as one. Each works it out from its own view, and a human partner has the last word."""

from nightcaller.agents.werewolf.accounts import GUARD, SEER, WITCH
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.situation import Situation

TRUST_WEIGHT = 1.0
"""A seat that the village trusts can never be exiled, so only an attack removes it."""
COUNT_WEIGHT = 3.0


def faker(now: Situation) -> int | None:
    """The one wolf who plays the seer, or has played it. A lone wolf does so only when cornered."""
    book, pack, humans = now.book, now.pack, now.company.humans
    if claimed := [seat for seat in book.claimants(SEER) if seat in pack]:
        return next((seat for seat in claimed if seat in humans), claimed[0])
    known = any(exposure.role == SEER for exposure in book.exposed.values())
    if not book.roles[SEER] or len(pack) < 2 or known or book.day > 2:
        return None
    claims = {said.seat: said for said in book.own.team_talk if said.kind == "claim"}
    # A human who offered and then kept quiet for a day is not waited for.
    offers = [
        seat
        for seat, said in claims.items()
        if said.value == SEER and seat in book.living and (seat not in humans or said.day == book.day)
    ]
    if offers:
        return next((seat for seat in offers if seat in humans), offers[0])
    order = now.pack_dice("faker").sample(pack, len(pack))
    free = (seat for seat in order if seat in book.living and seat not in humans and not book.claim(seat))
    return next(free, None)


def partner_choice(now: Situation) -> tuple[int, int | None] | None:
    """A partner whose choice of tonight's victim is to be followed, and that choice."""
    book, humans = now.book, now.company.humans
    proposed = [
        (said.seat, said.target)
        for said in book.own.team_talk
        if said.day == book.day and said.kind in ("vote", "suspect") and said.target in book.living
    ]
    named = [(seat, target) for seat, target in book.own.named.items() if seat != now.me]
    by_humans = [pick for pick in [*named, *reversed(proposed)] if pick[0] in humans]
    by_machines = [pick for pick in [*named, *proposed] if pick[0] not in (*humans, now.me)]
    vetoed = spared_by_partner(now)
    sound = [pick for pick in by_machines if pick[1] and pick[1] not in (*now.pack, *vetoed)]
    return next((pick for pick in [*by_humans, *sound] if not (pick[1] and now.spared(pick[1]))), None)


def spared_by_partner(now: Situation) -> set[int | None]:
    """The seats that a human partner has spoken up for tonight."""
    tonight = (said for said in now.book.own.team_talk if said.day == now.book.day)
    return {said.target for said in tonight if said.kind == "trust" and said.seat in now.company.humans}


def prey_values(now: Situation, seats: list[int]) -> dict[int, float]:
    """What the wolves gain by each seat's death, if it is good. A guard reckons the same way."""
    count, looks = odds.head_count(now), now.looks
    for_power = odds.before_vote(count.less(powers=1)) if count.powers else None
    for_villager = odds.before_vote(count.less(villagers=1))
    values = {}
    for seat in seats:
        power = now.beliefs.power_probability(seat) / max(1 - now.wolfish[seat], 1e-6)
        left = for_villager if for_power is None else power * for_power + (1 - power) * for_villager
        worth = now.worth(seat)
        if WITCH in now.powers and now.book.said("poison", seat=seat):
            worth = 1.0
        values[seat] = (worth + TRUST_WEIGHT) * (1 - looks[seat]) - COUNT_WEIGHT * left
        values[seat] += 0.3 * (seat == now.book.sheriff)
    return values


def choose_victim(now: Situation, seats: list[int]) -> int:
    book = now.book
    values = prey_values(now, seats)
    if book.roles[GUARD] and book.day > 1:
        guarded = min(1.0, sum(now.holds(seat, GUARD) for seat in book.living))
        missed = book.own.victims.get(book.day - 1)
        first = now.best(values)
        # The guard will be at the obvious door, unless he stood there last night.
        if first != missed and now.lot("dodge") < 0.6 * guarded and len(values) > 1:
            del values[first]
    return now.best(values, noise=0.02)
