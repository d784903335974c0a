"""Measures how often each side wins on the `auto` board at every size, with `rules` on both sides.

Run from the project's folder: python -m benchmarks.balance [GAMES [SIZE ...]]
Unless told, it plays 400 games at each size up to 12 and 200 above.
The exit status is 1 if a side wins less than 40% or more than 60% at some size.
"""

import sys
from collections import Counter

from benchmarks.arena import shown
from nightcaller.kits import kit_for
from nightcaller.reports.arena import Rate
from nightcaller.reports.simulation import Match, settle
from scripts.league.games import Fixture, play_all, winner

LEAST, MOST = 0.4, 0.6
SEED = 5_000_000


def main(games: int | None, sizes: list[int]) -> int:
    missed = False
    for size in sizes:
        match = Match(players=size)
        roles = Counter(settle(kit_for("werewolf"), match).roles)
        fixtures = [Fixture(match, SEED + number) for number in range(games or (400 if size <= 12 else 200))]
        winners = Counter(play_all(fixtures, winner, jobs=1))
        sides = {side: Rate(winners[side], len(fixtures)) for side in ("village", "wolves")}
        fair = all(LEAST <= sides[side].share <= MOST for side in ("village", "wolves"))
        missed |= not fair
        board = ", ".join(f"{count} {role}" for role, count in roles.items())
        wins = f"village {shown(sides['village'])}, wolves {sides['wolves'].share:.1%}"
        print(f"{size:2} seats: {wins}{'' if fair else ' MISSED'}: {board}", flush=True)
    return int(missed)


if __name__ == "__main__":
    numbers = [int(argument) for argument in sys.argv[1:]]
    sys.exit(main(numbers[0] if numbers else None, numbers[1:] or list(range(6, 19))))
