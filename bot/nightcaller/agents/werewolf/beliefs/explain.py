"""Why a seat is believed to be a wolf or not: the largest terms of the very scores that made the belief.

All the terms that come from one `Ground` are taken together, such as a vote and its going with the crowd. A
ground weighs as much as the seat's log odds would fall without it. So a reported check weighs what its
reporter's credit lets it, and a thing that one seat did can weigh on another, as a lie does on the liar's
rival. Where the hidden roles sit is held as it is meanwhile.

A public ground is equal in every seat's beliefs, so a speaker can cite one and a listener can find it in its
own `scores_by_ground`. Since scores add up, to weigh it more is to add that score again: see `stressing`.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.beliefs.claims import reports_by
from nightcaller.agents.werewolf.beliefs.contests import Claims, Contest
from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.beliefs.terms import Array
from nightcaller.agents.werewolf.beliefs.terms import Ground as Ground
from nightcaller.agents.werewolf.notebook import Notebook

SLIGHT = 0.01
"""In log odds: a ground that weighs less is no reason."""
_NEARLY_NEVER = 1e-9


class Weighed(NamedTuple):
    ground: Ground
    log_odds: float
    """Above 0 it speaks for the seat's being a wolf. It is infinite for a fact that settles the matter."""


def _any(ground: Ground) -> bool:
    return True


def explain(
    beliefs: Beliefs, seat: int, most: int = 3, only: Callable[[Ground], bool] = _any
) -> list[Weighed]:
    """The grounds that weigh most for or against a seat's being a wolf, the heaviest first.

    Those of `beliefs.village_eye` hold no secret. `only` spares the weighing of grounds that are not wanted.
    """
    standpoint = beliefs.standpoint()
    facts = list(_facts(beliefs, seat))
    if seat in standpoint.sides_now:
        return sorted(facts, key=lambda one: -abs(one.log_odds))[:most]
    posterior = beliefs.posterior()
    believed = _log_odds(beliefs.wolf_probability()[seat])
    weighed = facts
    by_ground = scores_by_ground(beliefs, only)
    if by_ground:
        # A row for each ground: the teams' chances if that one were left out.
        chances = posterior.chances * np.exp(-np.array(list(by_ground.values())))
        chances /= chances.sum(axis=1, keepdims=True)
        without = posterior.wolf_now(seat, chances).tolist()
        for ground, chance in zip(by_ground, without, strict=True):
            weighed.append(Weighed(ground, believed - _log_odds(chance)))
    reasons = [one for one in weighed if abs(one.log_odds) >= SLIGHT]
    return sorted(reasons, key=lambda one: -abs(one.log_odds))[:most]


def stressing(beliefs: Beliefs, factors: Mapping[Ground, float]) -> dict[int, float]:
    """`wolf_probability`, with these grounds weighed so many times. One not on record adds nothing."""
    standpoint, posterior = beliefs.standpoint(), beliefs.posterior()
    chances = posterior.chances
    for ground, scores in scores_by_ground(beliefs).items():
        if ground in factors:
            chances = chances * np.exp((factors[ground] - 1) * scores)
    known = {seat: float(is_wolf) for seat, is_wolf in standpoint.sides_now.items()}
    return posterior.wolves_now(standpoint, chances / chances.sum()) | known


def scores_by_ground(beliefs: Beliefs, only: Callable[[Ground], bool] = _any) -> dict[Ground, Array]:
    """For each ground, what it adds to the score of each row of `beliefs.posterior().teams`."""
    evidence, weights = beliefs.evidence(), beliefs.fitted
    teams = evidence.teams
    scores: dict[Ground, Array] = defaultdict(lambda: np.zeros(len(teams)))
    for name, ground, amount in evidence.marks:
        if only(ground):
            scores[ground] += amount * weights.named.get(name, 0.0) * teams[:, ground.seat - 1]
    # A deed often has several terms, which share their columns.
    ties: dict[Ground, list[float]] = {}
    for name, ground, amount in evidence.ties:
        if name in weights.ties and only(ground):
            sums = ties.setdefault(ground, [0.0, 0.0])
            sums[0] += amount * weights.ties[name][0]
            sums[1] += amount * weights.ties[name][1]
    for ground, sums in ties.items():
        scores[ground] += np.dot(sums, evidence.scale.tie_columns(ground))
    for name, amounts in evidence.patterns:
        ground = Ground(name.partition(":")[0], 0)
        if only(ground):
            scores[ground] += weights.named.get(name, 0.0) * amounts
    for ground, log_likelihoods in evidence.exact:
        if only(ground):
            scores[ground] += log_likelihoods
    score = evidence.scale.contests.of
    for claims, hiding in evidence.contests.values():
        for ground, before, after in _steps(beliefs.notebook, claims, only):
            scores[ground] += score(Contest(after, hiding), weights) - score(Contest(before, hiding), weights)
    return dict(scores)


def _steps(
    notebook: Notebook, claims: Claims, only: Callable[[Ground], bool]
) -> Iterator[tuple[Ground, Claims, Claims]]:
    """Each bare claim to a power and each report, with all the claims without it and with it."""
    for seat in claims.claimants:
        if notebook.claim(seat) != claims.role:
            continue
        claim = Ground.of(notebook.accounts[seat].claims[-1])
        if only(claim):
            bare = claims._replace(reports=tuple(one for one in claims.reports if one.seat != seat))
            rivals = tuple(other for other in claims.claimants if other != seat)
            yield claim, bare._replace(claimants=rivals), bare
    for seat in claims.claimants + claims.proven:
        for said, report in reports_by(notebook, seat):
            if only(Ground.of(said)):
                others = tuple(one for one in claims.reports if one != report)
                yield Ground.of(said), claims._replace(reports=others), claims


def _facts(beliefs: Beliefs, seat: int) -> Iterator[Weighed]:
    """What was told outright, weighed by how much of each side it leaves open."""
    cast = beliefs.notebook.cast
    for ground, fit_of in beliefs.standpoint().clues():
        if ground.seat != seat:
            continue
        fitting = {True: 0.0, False: 0.0}
        seats = {True: 0, False: 0}
        for part in cast.parts:
            fitting[part.now.is_wolf] += cast.counts[part.dealt.name] * fit_of(part)
            seats[part.now.is_wolf] += cast.counts[part.dealt.name]
        wolf, good = fitting[True] / seats[True], fitting[False] / seats[False]
        if wolf and good:
            yield Weighed(ground, math.log(wolf / good))
        else:
            yield Weighed(ground, math.inf if wolf else -math.inf)


def _log_odds(chance: float) -> float:
    return math.log(max(chance, _NEARLY_NEVER) / max(1 - chance, _NEARLY_NEVER))
