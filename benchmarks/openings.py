"""Counts the openings of games between `rules` seats: who claims which power on the first day, by role.

Run from the project's folder: python -m benchmarks.openings [GAMES [BOARD ...]]
A claim counts even if it is taken back, but last words after the day's exile do not.
The exit status is 1 if one opening, or two seer claims, are more usual than their limits.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from nightcaller.reports.simulation import Match, Played
from scripts.league.games import Fixture, play_all

SEED = 7_200_000
MOST_ALIKE, MOST_WITH_TWO_SEERS = 0.6, 0.8


class Opening(NamedTuple):
    claims: tuple[tuple[str, str], ...]
    """Each is a true role and the role that it claimed."""
    is_peaceful: bool

    @property
    def seers(self) -> int:
        return sum(claimed == "seer" for _, claimed in self.claims)


def opening_of(game: Played) -> Opening:
    roles, claims = game.first("deal")["roles"], set()
    for event in game.log:
        if event.round > 1 or (event.kind == "out" and event.data["cause"] == "exile"):
            break
        if event.kind == "heard":
            stated = event.data["statements"]
            claims |= {(event.data["seat"], role) for kind, _, role in stated if kind == "claim"}
    powers = sorted((roles[seat - 1], claimed) for seat, claimed in claims if claimed != "villager")
    return Opening(tuple(powers), not game.first("dawn")["dead"])


def report(board: str, openings: Sequence[Opening]) -> bool:
    """Whether they are varied enough."""
    games = len(openings)
    alike, seers = Counter(one.claims for one in openings), Counter(one.seers for one in openings)
    peaceful = sum(one.is_peaceful for one in openings) / games
    print(f"{board}: {len(alike)} openings in {games} games; the first night is peaceful in {peaceful:.1%}")
    for claims, count in alike.most_common(5):
        print(
            f"  {count / games:5.1%}", ", ".join(f"{role} as {claimed}" for role, claimed in claims) or "none"
        )
    print("  seer claims:", ", ".join(f"{n} in {seers[n] / games:.1%}" for n in sorted(seers)), flush=True)
    return max(alike.values()) <= MOST_ALIKE * games and seers[2] <= MOST_WITH_TWO_SEERS * games


def main(games: int, boards: list[str]) -> int:
    varied = []
    for board in boards:
        fixtures = [Fixture(Match(board), SEED + number) for number in range(games)]
        varied.append(report(board, list(play_all(fixtures, opening_of, jobs=1))))
    return int(not all(varied))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000, sys.argv[2:] or ["standard-9", "standard-12"]))
