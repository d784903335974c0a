"""Whom to exile: by what each exile would bring, and by which vote can carry."""

from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

from nightcaller.agents.werewolf.strategy.situation import Situation

REACH = 0.15
"""A seat passes over its first suspect only for one who is nearly as suspect."""
POWER_RISK = 0.1
"""What exiling a claimed power costs if the claim is true, beside the gain of 1 for a wolf."""
PULL = 0.3
"""How much it counts that the whole table is voting the same way."""
KEEPS_CALL = 0.8
"""How often a seat votes as it has called."""
DOUBT = 0.08
"""How far below the first suspect a seat still draws the votes of the undecided."""


def forecast(now: Situation, voters: Sequence[int], candidates: Sequence[int]) -> dict[int, float]:
    """The votes that these voters are likely to cast, from their calls and from how each seat looks."""
    looks, calls = now.looks, now.calls()
    draw = {seat: exp(looks[seat] / DOUBT) for seat in candidates}
    total = sum(draw.values())
    votes = dict.fromkeys(candidates, 0.0)
    for voter in voters:
        undecided = now.weight(voter)
        if calls.get(voter) in votes:
            votes[calls[voter]] += KEEPS_CALL * undecided
            undecided *= 1 - KEEPS_CALL
        rest = total - draw.get(voter, 0.0)
        for seat in candidates:
            if seat != voter:
                votes[seat] += undecided * draw[seat] / rest
    return votes


def village_pick(now: Situation, wolfish: Mapping[int, float], candidates: Sequence[int], risk: float) -> int:
    """The vote of a good seat that believes `wolfish`. `risk` weighs the loss of a claimed power."""
    most = max(wolfish[seat] for seat in candidates)
    close = [seat for seat in candidates if wolfish[seat] >= most - REACH]
    if len(close) == 1:
        return close[0]
    calls, powers = now.calls(), now.powers
    values = {
        seat: wolfish[seat] - (1 - wolfish[seat]) * risk * (now.book.claim(seat) in powers) for seat in close
    }
    for voter, target in calls.items():
        if target in values:
            # A wolf's call will not help to exile a wolf. Its own call binds a seat a little.
            faith = 0.5 + now.persona.loyalty if voter == now.me else 1 - wolfish[voter]
            # A person's call has already moved the beliefs, and binds them less.
            faith *= 0.25 if voter in now.company.humans else 1
            values[target] += PULL * faith * now.weight(voter) / len(now.voters)
    return now.best(values)


def electorate(now: Situation) -> list[int]:
    """Who votes in the coming exile ballot."""
    barred = () if now.book.options["tied_vote"] == "on" else now.book.tied
    return [seat for seat in now.voters if seat not in barred]


class Push(NamedTuple):
    target: int
    lead: float
    """The votes by which it leads the wolf in most danger, if the pack votes as one."""


def best_push(now: Situation, candidates: Sequence[int]) -> Push | None:
    """The good seat that the pack comes closest to exiling. Every wolf works out the same, unsignalled."""
    pack, voters = now.pack, electorate(now)
    prey = [seat for seat in candidates if seat not in pack]
    if not prey:
        return None
    calls = now.calls()
    # A human partner who has called a vote is taken at their word.
    bloc = [seat for seat in voters if seat in pack and not (seat in now.company.humans and seat in calls)]
    votes = forecast(now, [seat for seat in voters if seat not in bloc], candidates)
    looks = now.looks
    agreed = [calls.get(seat) for seat in bloc]
    now.pack_dice(f"vote:{now.book.day}").shuffle(prey)
    target = max(prey, key=lambda seat: round(votes[seat] + 0.5 * looks[seat] + 0.2 * agreed.count(seat), 6))
    rival = max((count for seat, count in votes.items() if seat != target and seat in pack), default=0.0)
    return Push(target, votes[target] + sum(map(now.weight, bloc)) - rival)
