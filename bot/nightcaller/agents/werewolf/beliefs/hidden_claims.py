"""What it does to the claims to one power if a seat has a hidden role.

A claimant who has one is not the holder, and may lie as readily as a wolf. A seat that looks other than it is
makes a report right that its team would make wrong.
"""

from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.beliefs.contests import Claims, ContestScores, credible_under
from nightcaller.agents.werewolf.beliefs.terms import Array, Mask
from nightcaller.agents.werewolf.beliefs.weights import Weights
from nightcaller.agents.werewolf.cast import Part, has_ability, is_disguised, is_mimic
from nightcaller.games.werewolf.abilities import Check, Inspect, ReadGrave
from nightcaller.games.werewolf.role import SEEN_AS_WOLF, VILLAGE


class Change(NamedTuple):
    """What each team's score gains if the seat has the part."""

    seat: int
    outright: Array | float
    for_room: Array | float
    """To be multiplied by the log of the room for a holder who has not claimed."""
    stories: dict[int, Mask] | None = None
    """For a seat that was reported on: by reporter, the teams under which its story is then true."""


def changes(scores: ContestScores, claims: Claims, part: Part, weights: Weights) -> list[Change]:
    plain, plain_room = scores.halves(claims, weights)
    found = []
    if not part.dealt.is_wolf and part.dealt.name != claims.role:
        never = np.zeros(len(scores.teams), dtype=bool)
        for seat in claims.claimants:
            bluffer = seat if part.now.side != VILLAGE else None
            outright, for_room = scores.halves(claims, weights, {seat: never}, bluffer)
            found.append(Change(seat, outright - plain, for_room - plain_room))
    if _misleads(part, claims.role):
        for target, stories in _stories(scores.teams, claims, part).items():
            outright, for_room = scores.halves(claims, weights, stories)
            found.append(Change(target, outright - plain, for_room - plain_room, stories))
    return found


def _misleads(part: Part, reporter: str) -> bool:
    """Whether what this role truly reports of a seat with the part may differ from the side it was dealt."""
    if part.has_turned:
        return True
    if has_ability(reporter, Inspect):
        return is_mimic(part.dealt)
    return is_disguised(part.dealt) and (has_ability(reporter, Check) or has_ability(reporter, ReadGrave))


def _stories(teams: Array, claims: Claims, part: Part) -> dict[int, dict[int, Mask]]:
    looks_wolf = part.now.seen_as == SEEN_AS_WOLF
    stories: dict[int, dict[int, Mask]] = {}
    for seat in claims.claimants + claims.proven:
        reports = [report for report in claims.reports if report.seat == seat]
        for report in reports:
            agrees = report.is_wolf == looks_wolf or is_mimic(part.dealt)
            # A seat that has turned may have been checked before it did.
            if report.target != seat and (agrees or not part.has_turned):
                rest = credible_under(teams, seat, [one for one in reports if one.target != report.target])
                stories.setdefault(report.target, {})[seat] = rest & agrees
    return stories
