"""Plays `rules` against the `rules` brain of another revision. Each deal is played twice, with sides swapped.

Run from the project's folder: python -m benchmarks.head_to_head FOLDER_OR_REVISION [--games N] [--board B]
The other brain runs from its own source and weights, under another package name. Both sides play on today's
engine and speak through today's voice. The exit status is 1 if this one wins less than TARGET.
"""

import argparse
import importlib
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from benchmarks.arena import shown
from benchmarks.game_speed import checkout
from nightcaller.agents.brain import Decision, Plan, Reason
from nightcaller.agents.player import SafeBrain
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.game_ai import WerewolfAi
from nightcaller.kits import kit_for
from nightcaller.reports.arena import Rate
from nightcaller.reports.simulation import Match, simulate
from scripts.league.games import winner, with_brain

TARGET = 0.55
OTHER = "other"
_PACKAGE = re.compile(r"\bnightcaller(?=\b|_data\b)")


def load_brain(folder, stack):
    """The class of a checkout's `rules` brain, from a copy in which `nightcaller` is called `earlier`."""
    copy = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    shutil.copytree(folder / "bot" / "nightcaller", copy / "earlier")
    shutil.copytree(folder / "data" / "nightcaller_data", copy / "earlier_data")
    for path in copy.rglob("*.py"):
        path.write_text(_PACKAGE.sub("earlier", path.read_text(encoding="utf-8")), encoding="utf-8")
    sys.path.append(str(copy))
    return importlib.import_module("earlier.agents.werewolf.brains").BRAINS["rules"]


class Translated:
    """The other revision's brain, with its answers in today's classes."""

    def __init__(self, brain):
        self._brain, self.bid = brain, brain.bid

    def decide(self, prompt):
        return self._decision(self._brain.decide(prompt))

    def use_power(self, choices):
        decision = self._brain.use_power(choices)
        return decision and self._decision(decision)

    def plan(self, occasion):
        plan = self._brain.plan(occasion)
        if plan is None:
            return None
        statements = tuple(Statement(*statement.to_data()) for statement in plan.statements)
        return Plan(occasion, statements, answering=plan.answering)

    @staticmethod
    def _decision(decision):
        reasons = tuple(Reason(reason.code, reason.details) for reason in decision.reasons)
        return Decision(decision.choice, decision.text, reasons, decision.beliefs)


class BothAis(WerewolfAi):
    def __init__(self, make_other):
        super().__init__()
        self._make_other = make_other

    def player(self, brain, seating, model):
        player = super().player("rules", seating, model)
        if brain != OTHER:
            return player
        # Where it fails it gets the prompt's default, as it did in its own revision.
        other = SafeBrain(seating, lambda seating: Translated(self._make_other(seating)))
        return with_brain(player, other, seating)


def main(other, board, games, seed):
    both, failed = Rate(), 0
    with ExitStack() as stack:
        kit = replace(kit_for("werewolf"), ai=BothAis(load_brain(checkout(other, stack), stack)))
        for side in ("village", "wolves"):
            rate = Rate()
            for game in simulate(
                kit, Match(board, brain=OTHER, side_brains={side: "rules"}), games // 2, seed
            ):
                rate.add(winner(game) == side)
                both.add(winner(game) == side)
                failed += sum(bool(seat.fallbacks) for seat in game.conduct.values())
            print(f"{board}, as the {side}: {shown(rate)} of {rate.games}", flush=True)
    print(f"The other brain failed at some point in {failed} seats.")
    print(f"{board}, in all: {shown(both)} of {both.games} (target {TARGET:.0%})")
    return int(both.share < TARGET)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", help="the folder of another checkout, or a git revision")
    parser.add_argument("--board", default="standard-9")
    parser.add_argument("--games", type=int, default=1000, help="in all")
    parser.add_argument("--seed", type=int, default=7001)
    sys.exit(main(**vars(parser.parse_args())))
