"""Plays each level of AI against the one below it, sides swapped, and each against itself.

Run from the project's folder: python -m benchmarks.levels [GAMES] [GAME]
GAMES is for each pairing and side; GAME is werewolf (on standard-9) or undercover. All use the same deals.
The exit status is 1 if a level does not beat the one below it, or if a table of one level is one-sided.
"""

import sys
from itertools import pairwise

from benchmarks.arena import shown
from nightcaller.agents.levels import LEVELS
from nightcaller.kits import kit_for
from nightcaller.reports.arena import Rate
from nightcaller.reports.simulation import Match, simulate
from scripts.league.games import Fixture, play, winner

BOARDS = {"werewolf": "standard-9", "undercover": None}
SEED = 5150
FAIR = (0.3, 0.7)


def majority_wins(game: str, majority: str, hidden: str, games: int) -> Rate:
    """How often the village or the civilians win, with each side at its level."""
    kit, rate = kit_for(game), Rate()
    side = kit.rules.sides[0]
    match = Match(BOARDS[game], level=hidden, side_levels={side: majority})
    if game == "werewolf":
        all_played = (play(Fixture(match, SEED + number)) for number in range(games))
    else:
        all_played = simulate(kit, match, games, SEED)
    for played in all_played:
        rate.add(winner(played) == side)
    print(f"{majority} {side} against {hidden}: {shown(rate)}", flush=True)
    return rate


def main(games: int, game: str) -> int:
    missed = False
    for level in LEVELS:
        missed |= not FAIR[0] <= majority_wins(game, level, level, games).share <= FAIR[1]
    for lower, higher in pairwise(LEVELS):
        as_majority = majority_wins(game, higher, lower, games).wins
        as_hidden = games - majority_wins(game, lower, higher, games).wins
        both = Rate(as_majority + as_hidden, 2 * games)
        print(f"{higher} beats {lower}, sides swapped: {shown(both)}", flush=True)
        missed |= both.share <= 0.5
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 300, sys.argv[2] if sys.argv[2:] else "werewolf"))
