"""Measures the `rules` brain against the baselines on standard-9, and the speed of a simulation.

Run from the project's folder: python -m benchmarks.arena [GAMES]
The exit status is 1 if a target is missed.
"""

import sys
import time

from nightcaller.kits import kit_for
from nightcaller.reports.arena import Rate, Standings
from nightcaller.reports.simulation import Match, simulate

BOARD = "standard-9"
SEED = 2024
VILLAGE_LEAD, WOLVES_LEAD = 0.20, 0.10
SECONDS_A_GAME = 0.12


def play(match: Match, games: int) -> Standings:
    kit = kit_for("werewolf")
    standings = Standings(kit.rules.sides)
    for game in simulate(kit, match, games, SEED):
        standings.add(game)
    return standings


def shown(rate: Rate) -> str:
    low, high = rate.interval
    return f"{rate.share:.1%} ({low:.1%} to {high:.1%})"


def duel(village: str, wolves: str, games: int) -> dict[str, Rate]:
    sides = play(Match(BOARD, side_brains={"village": village, "wolves": wolves}), games).sides
    print(f"{village} village, {wolves} wolves:", *(f"{side} {shown(sides[side])};" for side in sides))
    return sides


def lift(baseline: str, games: int) -> None:
    """How often seat 1 wins, as one more of the baseline and as `rules`. The deals are the same."""
    kit = kit_for("werewolf")
    for brain in (baseline, "rules"):
        rates = {side: Rate() for side in kit.rules.sides}
        for game in simulate(kit, Match(BOARD, brain=baseline, seat_brains={1: brain}), games, SEED):
            rates[game.first("deal")["sides"][0]].add(1 in game.first("ended")["winners"])
        wins = ", ".join(f"with the {side} {shown(rate)}" for side, rate in rates.items())
        print(f"one {brain} seat at a {baseline} table wins {wins}")


def main(games: int) -> int:
    began = time.process_time()
    both = duel("rules", "rules", games)
    seconds = time.process_time() - began
    village_lead = both["village"].share - duel("scorer", "rules", games)["village"].share
    wolves_lead = both["wolves"].share - duel("rules", "scorer", games)["wolves"].share
    duel("scorer", "scorer", games)
    print(f"lead of the rules village: {village_lead:+.1%} (target {VILLAGE_LEAD:+.0%})")
    print(f"lead of the rules wolves: {wolves_lead:+.1%} (target {WOLVES_LEAD:+.0%})")
    print(f"{games} rules games: {seconds:.0f} CPU seconds (target {SECONDS_A_GAME * games:.0f})", flush=True)
    for baseline in ("random", "forgetful", "follower"):
        lift(baseline, games)
    return int(village_lead < VILLAGE_LEAD or wolves_lead < WOLVES_LEAD or seconds > SECONDS_A_GAME * games)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
