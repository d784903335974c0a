"""Measures Undercover's `rules` seats at a table of six, in both languages.

    python -m benchmarks.undercover [--games 1000] [--seed 0] [--language en]

The second table seats a stranger, who votes and talks as a `rules` seat does but gives the clues in
data/outside_clues.yaml. A model wrote those from the bare words, without seeing the lexicon.
"""

import argparse
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

import yaml

from nightcaller.agents.undercover.brains import RulesBrain
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.engine import WRITE
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate

SEATS = 6
STRANGER = 1


@cache
def outside_clues():
    return yaml.safe_load((Path(__file__).parent / "data/outside_clues.yaml").read_text(encoding="utf-8"))


class Stranger(RulesBrain):
    def __init__(self, seating):
        super().__init__(seating)
        self.seating = seating

    def decide(self, prompt):
        decision = super().decide(prompt)
        if prompt.kind != "clue":
            return decision
        book = Notebook(self.seating.view)
        clues = [c for c in outside_clues()[self.seating.company.language][book.word] if book.allows(c)]
        if not clues:
            return replace(decision, choice=prompt.default, text=None)
        return replace(decision, choice=WRITE, text=self.seating.dice(str(prompt.step)).choice(clues))


def civilians_votes(game):
    """For each vote by a civilian, runoffs included: whether it hit, and the chance that it would."""
    sides = game.first("deal")["sides"]
    for event in game.log:
        if event.kind == "stage" and event.data["name"] == "exile":
            candidates = event.data["candidates"]
        elif event.kind == "tally":
            for voter, target in event.data["ballots"]:
                if target and sides[voter - 1] == "civilians":
                    others = [seat for seat in candidates if seat != voter]
                    yield sides[target - 1] != "civilians", fmean(sides[s - 1] != "civilians" for s in others)


def lift(games):
    hits, chances = zip(*(vote for game in games for vote in civilians_votes(game)), strict=True)
    return fmean(hits), fmean(chances)


def own_side_errors(games):
    """By round: the squared error of each seat's belief about its own side as it gives its clue."""
    errors = defaultdict(list)
    for game in games:
        sides = game.first("deal")["sides"]
        for event in game.log:
            if event.kind == "reasoned" and event.data["prompt"] == "clue":
                seat = event.data["seat"]
                errors[event.round].append(
                    (event.data["beliefs"][str(seat)] - (sides[seat - 1] != "civilians")) ** 2
                )
    return [fmean(errors[round]) for round in sorted(errors)[: SEATS - 2]]


def among_themselves(language, count, seed):
    games = list(simulate(kit_for("undercover"), Match(players=SEATS, language=language), count, seed))
    wins = Counter(game.first("ended")["winner"] for game in games)
    hits, chance = lift(games)
    first_hits, first_chance = lift([replace(g, log=[e for e in g.log if e.round <= 1]) for g in games])
    errors = own_side_errors(games)
    print(
        f"{language}: {', '.join(f'{side} {won / count:.1%}' for side, won in sorted(wins.items()))}; "
        f"votes hit {hits:.1%} against {chance:.1%} ({hits / chance:.2f}x), "
        f"in round 1 {first_hits:.1%} against {first_chance:.1%} ({first_hits / first_chance:.2f}x); "
        f"own-side Brier by round {' '.join(f'{error:.2g}' for error in errors)}"
    )
    balanced = all(0.4 <= wins[side] / count <= 0.6 for side in ("civilians", "undercover"))
    return balanced and hits / chance >= 1.5 and errors == sorted(errors, reverse=True)


def with_a_stranger(language, half, count, seed):
    kit = kit_for("undercover")
    pairs = [pair for pair in kit.rules.deck(language) if pair[0] in outside_clues()[language]]
    deck = pairs[0::2] if half == "tuning" else pairs[1::2]
    match = Match(players=SEATS, language=language, deck=deck, seat_brains={STRANGER: f"{__name__}:Stranger"})
    as_civilian, as_undercover = [], []
    for game in simulate(kit, match, count, seed):
        sides = game.first("deal")["sides"]
        (as_civilian if sides[STRANGER - 1] == "civilians" else as_undercover).append(game)

    def first_out(game):
        return next((e.data for e in game.log if e.kind == "out"), {"seat": None, "side": None})

    firsts = [first_out(game) for game in as_civilian]
    stranger = fmean(out["seat"] == STRANGER for out in firsts)
    machine = fmean(out["side"] == "civilians" and out["seat"] != STRANGER for out in firsts) / (SEATS - 2)
    caught = fmean(first_out(game)["seat"] == STRANGER for game in as_undercover)
    lost = fmean(game.first("ended")["winner"] == "civilians" for game in as_undercover)
    hits, chance = lift(as_undercover)
    print(
        f"{language}, {half} pairs: as a civilian out first {stranger:.1%} against {machine:.1%} "
        f"({stranger / machine:.2f}x); as undercover ({len(as_undercover)} games) out first {caught:.1%} "
        f"against {1 / SEATS:.1%}, out in the end {lost:.1%} against {1 - 2 / SEATS:.1%}, "
        f"votes hit {hits / chance:.2f}x"
    )
    return stranger <= 1.25 * machine and caught > 1 / SEATS


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--language", nargs="+", choices=["en", "zh"], default=["en", "zh"])
    args = parser.parse_args()
    met = [among_themselves(language, args.games, args.seed) for language in args.language]
    for language in args.language:
        met += [with_a_stranger(language, half, args.games, args.seed) for half in ("tuning", "held-out")]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
