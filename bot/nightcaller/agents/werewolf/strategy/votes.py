"""Whom to exile: by what each exile would bring, and by which vote can carry."""

from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

from nightcaller.agents.records import Heard
from nightcaller.agents.werewolf.persuasion import promises
from nightcaller.agents.werewolf.strategy import couples, fairness, menaces, tells
from nightcaller.agents.werewolf.strategy.situation import Situation

REACH = 0.15
"""A seat passes over its first suspect only for one who is nearly as suspect."""
POWER_RISK = 0.1
"""What exiling a claimed power costs if the claim is true, beside the gain of 1 for a wolf."""
SEEKER_RISK = 2.5
"""Likewise for a seat that wins by its exile. That loses the game, where another miss only costs a day."""
LIKELY_SEEKER = 0.5
"""Nobody votes for a seat that is more likely than this to be one."""
SECOND_DEATH = 0.25
"""What it adds that an exile takes a wolf along, or costs that it takes a good seat."""
PULL = 0.3
"""How much it counts that the whole table is voting the same way."""
STANDS_BY = 0.12
"""How much more suspect the seer whom a seat has chosen must become for it to turn on him."""
KEEPS_CALL = 0.8
"""How often a seat votes as it has called."""
OVERTAKEN = 0.7
"""How much more suspect another seat must have become for a good seat to break its word."""
DOUBT = 0.08
"""How far below the first suspect a seat still draws the votes of the undecided."""
VOTES_TO_SPARE = 8.0
"""The votes that the pack would forgo so as not to exile an unknown ally, or a seat that would win by it."""


def exile_gains(situation: Situation, wolfish: Mapping[int, float]) -> Mapping[int, float]:
    """By seat, what its exile would bring to a good seat that believes `wolfish`."""
    gains = fairness.levelled(situation, wolfish)
    for seat, chance in tells.exile_seekers(situation).items():
        gains[seat] -= SEEKER_RISK * chance
    for seat, threat in menaces.threats(situation).items():
        gains[seat] += threat
    for seat, lover in couples.declared(situation.book).items():
        gains[seat] += SECOND_DEATH * (2 * wolfish[lover] - 1)
    return gains


def forecast(situation: Situation, voters: Sequence[int], candidates: Sequence[int]) -> dict[int, float]:
    """The votes that these voters are likely to cast, from their calls and from how each seat looks."""
    looks, calls = situation.looks, situation.calls()
    draw = {seat: exp(looks[seat] / DOUBT) for seat in candidates}
    total = sum(draw.values())
    votes = dict.fromkeys(candidates, 0.0)
    for voter in voters:
        undecided = situation.weight(voter)
        if calls.get(voter) in votes:
            votes[calls[voter]] += KEEPS_CALL * undecided
            undecided *= 1 - KEEPS_CALL
        rest = total - draw.get(voter, 0.0)
        for seat in candidates:
            if seat != voter:
                votes[seat] += undecided * draw[seat] / rest
    return votes


def village_pick(
    situation: Situation, wolfish: Mapping[int, float], candidates: Sequence[int], risk: float
) -> int:
    """The vote of a good seat that believes `wolfish`. `risk` weighs the loss of a claimed power."""
    gains = exile_gains(situation, wolfish)
    candidates = promises.open_to_vote(situation.book, situation.me, gains, candidates)
    most = max(gains[seat] for seat in candidates)
    herding = 1 + situation.level.following
    values = {seat: gains[seat] for seat in candidates if gains[seat] >= most - REACH * herding}
    if len(values) == 1:
        return next(iter(values))
    powers = situation.powers
    for seat in values:
        if situation.book.claim(seat) in powers:
            values[seat] -= (1 - wolfish[seat]) * risk
    if (chosen := fairness.side_taken(situation)) in values:
        values[chosen] -= STANDS_BY
    for voter, target in situation.calls().items():
        if target in values:
            faith = _faith_in_call(situation, wolfish, voter)
            values[target] += PULL * herding * faith * situation.weight(voter) / len(situation.voters)
    return situation.best(values)


def _faith_in_call(situation: Situation, wolfish: Mapping[int, float], caller: int) -> float:
    # Its own call binds a seat a little.
    if caller == situation.me:
        return 0.5 + situation.persona.loyalty
    # A wolf's call will not help to exile a wolf.
    faith = 1 - wolfish[caller]
    # A person's call has already moved the beliefs, and binds them less.
    if caller in situation.company.humans:
        faith *= 0.25
    return faith


def word_given(situation: Situation) -> int | None:
    """The vote that this seat has called today. A call by a person who had the seat before does not bind."""
    called = situation.calls().get(situation.me)
    if called is None:
        return None
    ref = situation.book.accounts[situation.me].calls[situation.book.day][called].ref
    for event in reversed(situation.book.view.events):
        if isinstance(event.fact, Heard) and event.fact.ref == ref:
            return called if event.fact.source == "plan" else None
    return None


def electorate(situation: Situation) -> list[int]:
    """Who votes in the coming exile ballot."""
    if situation.book.options["tied_vote"] == "on":
        return situation.voters
    return [seat for seat in situation.voters if seat not in situation.book.tied]


class Push(NamedTuple):
    target: int
    lead: float
    """The votes by which it leads the wolf in most danger, if the pack votes as one."""


def best_push(situation: Situation, candidates: Sequence[int]) -> Push | None:
    """The good seat that the pack comes closest to exiling. Every wolf works out the same, unsignalled."""
    pack, voters = situation.pack, electorate(situation)
    prey = [seat for seat in candidates if seat not in (*pack, *situation.dear)]
    if not prey:
        return None
    calls = situation.calls()
    # A human partner who has called a vote is taken at their word.
    committed = situation.company.humans.intersection(calls)
    bloc = [seat for seat in voters if seat in pack and seat not in committed]
    votes = forecast(situation, [seat for seat in voters if seat not in bloc], candidates)
    looks, wolfish, seekers = situation.looks, situation.wolfish, tells.exile_seekers(situation)
    threats = menaces.threats(situation)
    agreed = [calls.get(seat) for seat in bloc]

    def promise(seat: int) -> float:
        backfires = wolfish[seat] + seekers.get(seat, 0)
        support = votes[seat] + 0.5 * looks[seat] + 0.2 * agreed.count(seat)
        support += VOTES_TO_SPARE * threats.get(seat, 0)
        return round(support - VOTES_TO_SPARE * backfires, 6)

    order = situation.pack_order(f"vote:{situation.book.day}", len(prey))
    target = max([prey[place] for place in order], key=promise)
    if seekers.get(target, 0) > LIKELY_SEEKER / 2:
        # The night may win what this vote could lose outright.
        return None
    rival = max((count for seat, count in votes.items() if seat in pack), default=0.0)
    return Push(target, votes[target] + sum(map(situation.weight, bloc)) - rival)
