"""An axis of seats for each role that is more than "wolf or not": a third side, a disguise, a turncoat.

A team's score treats every seat as an ordinary wolf or an ordinary good seat. For each team and seat, the
axis holds how much better everything fits if that seat has the hidden role instead. Summing over the ways to
seat its holders corrects the team's score, and tells how likely each seat is to be one.

The roles are seated one after another, each on what the earlier ones are likely to have left free. That is
exact for one role and close for several, and costs teams x seats x holders, where a table of all deals
would grow as a power of the seats.
"""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from nightcaller.agents.werewolf.beliefs.contests import Contest
from nightcaller.agents.werewolf.beliefs.evidence import Evidence
from nightcaller.agents.werewolf.beliefs.facts import FLOOR, Standpoint
from nightcaller.agents.werewolf.beliefs.hidden_claims import changes
from nightcaller.agents.werewolf.beliefs.teams import wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Mask
from nightcaller.agents.werewolf.beliefs.traces import night_traces, spoken_traces
from nightcaller.agents.werewolf.beliefs.turning import chances_of_turning
from nightcaller.agents.werewolf.beliefs.weights import Weights
from nightcaller.agents.werewolf.cast import Part, is_helper, is_outsider, turns_into
from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import Goal

EAGERNESS = 0.5
"""How much more a slip points to a seat that wants to be exiled than to a wolf, as a share of its weight."""
TIME_AS_WOLF = 0.5
"""The share of its record that a seat which has turned is taken to have made since."""
_TEAMS_AT_ONCE = 1024


@dataclass(slots=True)
class Seated:
    """Where the hidden roles sit, under each team."""

    scores: Array
    """What each team's score gains."""
    shares: dict[Part, Array] = field(default_factory=dict)
    """By seat and team: the chance that the seat has the part."""
    credible: dict[int, Array] = field(default_factory=dict)
    """By claimant and team: the chance that its story is true."""


def ordinary_fits(standpoint: Standpoint, *, wolf: bool) -> Array:
    """For each seat, how well the facts fit an ordinary wolf, or an ordinary good seat."""
    fits: Array = standpoint.derived.get(("ordinary", wolf), None, _ordinary_fits, standpoint, wolf)
    return fits


def _ordinary_fits(standpoint: Standpoint, wolf: bool) -> Array:
    cast = standpoint.notebook.cast
    parts = [part for part in cast.parts if part.dealt.is_wolf == wolf and part.dealt not in cast.hidden]
    fits = []
    for seat in standpoint.notebook.seats:
        fits.append(max((standpoint.fit(seat, part) for part in parts), default=FLOOR))
    return np.array(fits)


class HiddenRoles:
    def __init__(self, standpoint: Standpoint, evidence: Evidence, weights: Weights) -> None:
        self._standpoint, self._notebook = standpoint, standpoint.notebook
        self._evidence, self._teams, self._weights = evidence, evidence.teams, weights
        self._tally = evidence.tally(weights)
        self._scores = evidence.scale.contests
        self._contests = [
            one for one in evidence.contests.values() if one.claims.claimants or one.claims.proven
        ]
        self._stories: dict[Part, list[tuple[int, int, Mask]]] = {}
        """For each part: a claimant, a seat that it checked, and where it is right if that seat has it."""

    def seat(self) -> Seated:
        seated = Seated(np.zeros(len(self._teams)))
        wolves = self._teams.T
        free = {True: wolves, False: 1 - wolves}
        lefts: dict[Role, Array] = {}
        for role in self._notebook.cast.hidden:
            ratios = {}
            for part in self._notebook.cast.parts:
                if part.dealt is role:
                    odds = self._fits(part)[:, None]
                    ratios[part] = np.exp(self._conduct(part)) * odds * free[role.is_wolf]
            total, shares = self._seat_role(role, ratios)
            seated.scores += np.log(total)
            left = np.maximum(1 - sum(shares.values(), np.zeros(1)), FLOOR)
            free[role.is_wolf] = free[role.is_wolf] * left
            lefts[role] = left
            seated.shares |= shares
        _make_room(seated.shares, lefts)
        seated.credible = self._credible(seated.shares)
        return seated

    def _seat_role(self, role: Role, ratios: dict[Part, Array]) -> tuple[Array, dict[Part, Array]]:
        count = self._notebook.roles[role.name]
        total, shares = _seat_parts(ratios, count)
        if not self._alone_keeps_game_going(role) or not self._notebook.undecided:
            return total, shares
        # Where all the dealt wolves are dead and the game goes on, a living seat must be the reason.
        living = self._notebook.undecided[-1]
        packless = np.flatnonzero(wolves_among(self._teams, living) == 0)
        if not packless.size:
            return total, shares
        calm = {part: ratio[:, packless] for part, ratio in ratios.items()}
        for part, ratio in calm.items():
            if part.has_turned or part.now.goal is Goal.OUTLIVE_ALL:
                ratio[[seat - 1 for seat in living]] = 0
        calm_total, calm_shares = _seat_parts(calm, count)
        ruled_out = np.minimum(calm_total / total[packless], 1 - FLOOR)
        total[packless] *= 1 - ruled_out
        for part, share in shares.items():
            left = (share[:, packless] - ruled_out * calm_shares[part]) / (1 - ruled_out)
            share[:, packless] = np.clip(left, 0, 1)
        return total, shares

    def _alone_keeps_game_going(self, role: Role) -> bool:
        cast = self._notebook.cast
        reasons = [part for part in cast.parts if part.has_joined_wolves or part.now.goal is Goal.OUTLIVE_ALL]
        may_be_couple = cast.links and cast.head_count.others > 0
        return not may_be_couple and [part.dealt for part in reasons] == [role]

    def _fits(self, part: Part) -> Array:
        """For each seat, how much better than an ordinary role the part fits the facts and its traces."""
        standpoint = self._standpoint
        odds: Array = standpoint.derived.get(part, None, _odds_of_part, standpoint, part)
        said = spoken_traces(standpoint, part)
        return odds if said is None else odds * said

    @cached_property
    def _own_doing(self) -> Array:
        return self._evidence.scale.own_doing(self._tally)

    def _conduct(self, part: Part) -> Array:
        """By seat and team: what the score gains if the seat has the part, and is not ordinary."""
        tally = self._tally
        if part.now.goal is Goal.BE_EXILED:
            gains = self._own_doing + EAGERNESS * np.maximum(tally.deeds, 0)[:, None]
        elif part.has_joined_wolves:
            gains = TIME_AS_WOLF * (self._own_doing + tally.fates[:, None])
        elif is_helper(part.dealt):
            gains = self._own_doing.copy()
        elif is_outsider(part.dealt):
            # The pack neither spares nor favours a wolf whom it does not know.
            gains = -tally.if_wolf.T @ self._teams.T - tally.fates[:, None]
        else:
            gains = np.zeros(self._teams.T.shape)
        for contest in self._contests:
            self._add_claims(contest, part, gains)
        return gains

    def _add_claims(self, contest: Contest, part: Part, gains: Array) -> None:
        # Where either of two claimants explains a lie, two holders must not both be credited with it.
        sharers = min(self._notebook.roles[part.dealt.name], len(contest.claims.claimants))
        for change in self._scores.kept(changes, contest.claims, part, self._weights):
            gain = change.outright + change.for_room * self._scores.log_room(contest.hiding)
            if change.stories is None:
                gains[change.seat - 1] += gain if sharers == 1 else np.minimum(gain, gain / sharers)
                continue
            gains[change.seat - 1] += gain
            for reporter, story in change.stories.items():
                self._stories.setdefault(part, []).append((reporter, change.seat, story))

    def _credible(self, shares: dict[Part, Array]) -> dict[int, Array]:
        credible = {}
        for contest in self._contests:
            for claimant in contest.claims.claimants:
                plainly = self._scores.credible(contest.claims)[claimant].astype(float)
                chance = plainly.copy()
                for part, stories in self._stories.items():
                    for seat, target, story in stories:
                        if seat == claimant:
                            chance += shares[part][target - 1] * (story - plainly)
                for share in shares.values():
                    chance *= 1 - share[claimant - 1]
                credible[claimant] = np.clip(chance, 0, 1)
        return credible


def _odds_of_part(standpoint: Standpoint, part: Part) -> Array:
    """For each seat, how well the facts fit the part, and how likely a holder is to have come to it."""
    notebook, fits = standpoint.notebook, []
    for seat in notebook.seats:
        turned, unturned = (
            chances_of_turning(notebook, seat, part.dealt) if turns_into(part.dealt) else (0, 1)
        )
        prior = max(turned if part.has_turned else unturned, FLOOR)
        fits.append(standpoint.fit(seat, part) * prior * night_traces(standpoint, seat, part))
    odds: Array = np.array(fits) / ordinary_fits(standpoint, wolf=part.dealt.is_wolf)
    return odds


def _make_room(shares: dict[Part, Array], lefts: dict[Role, Array]) -> None:
    """`lefts` has the roles in the order of their seating, each with what it leaves free of each seat."""
    by_later: dict[bool, Array] = {}
    for role in reversed(lefts):
        if role.is_wolf not in by_later:
            by_later[role.is_wolf] = lefts[role]
            continue
        for part in shares:
            if part.dealt is role:
                shares[part] = _moved_aside(shares[part], by_later[role.is_wolf])
        by_later[role.is_wolf] = by_later[role.is_wolf] * lefts[role]


def _moved_aside(shares: Array, left: Array) -> Array:
    """An earlier role's shares, moved off the seats that later ones have taken."""
    moved = shares * left
    moved *= shares.sum(axis=0) / np.maximum(moved.sum(axis=0), np.finfo(float).tiny)
    capped: Array = np.minimum(moved, left)
    return capped


def _seat_parts(ratios: dict[Part, Array], count: int) -> tuple[Array, dict[Part, Array]]:
    """The sum over all ways to seat a role's holders, and for each of its parts each seat's chance."""
    either: Array = sum(ratios.values(), np.zeros(1))
    others: Array
    if count == 1:
        total, others = either.sum(axis=0), np.ones(1)
    else:
        total, others = np.empty(either.shape[1]), np.empty(either.shape)
        for first in range(0, len(total), _TEAMS_AT_ONCE):
            some = slice(first, first + _TEAMS_AT_ONCE)
            others[:, some] = _ways_without(either[:, some], count - 1)
        total = (either * others).sum(axis=0) / count
    total = np.maximum(total, np.finfo(float).tiny)
    scale = others / total
    return total, {part: ratio * scale for part, ratio in ratios.items()}


def _ways_without(ratios: Array, count: int) -> Array:
    """For each seat: the sum, over all choices of `count` other seats, of the product of their ratios."""
    size = len(ratios)
    earlier = np.tri(size, k=-1)
    before, after = [np.ones(ratios.shape)], [np.ones(ratios.shape)]
    for _ in range(count):
        before.append(earlier @ (ratios * before[-1]))
        after.append(earlier.T @ (ratios * after[-1]))
    ways: Array = sum((before[chosen] * after[count - chosen] for chosen in range(count + 1)), np.zeros(1))
    return ways
