"""Fits Werewolf's repertoire and the weights of its evidence against the league.

Run from the project's folder: python -m scripts.fit_league [BOARD ...] [--rounds N] [--games N] [--jobs N]
A board is a name or a list of roles, as for `nightcaller simulate`. Other boards keep the mix that they have.

In each game of a round, every choice of the repertoire is drawn by lot, and one seat may be scripted. Then:

1. The mix moves towards the options that won, as far as leaves every option in use.
2. The script that would have won most, on each side, joins the league.
3. The weights are fitted on the human games and on the league's games so far (see fit_beliefs.py).
   Without NIGHTCALLER_REFERENCE_DATA, or with --keep-weights, they stay as they are.

Each step answers the others' last, so earlier rounds keep a part of their worth, which damps the chase.
"""

import argparse
import json
import math
import random
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial

from nightcaller.agents.werewolf.beliefs.weights import Weights, current_weights
from nightcaller.agents.werewolf.cast import cast_of
from nightcaller.agents.werewolf.strategy import mix
from nightcaller.engine import Refusal
from nightcaller.errors import UserError
from nightcaller.games.werewolf.role import VILLAGE, WOLVES
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, Played, settle
from nightcaller_data import ROOT
from scripts import fit_beliefs
from scripts.league.edges import Feature, Result, village_edges
from scripts.league.games import Fixture, play_all, winner
from scripts.league.scripted import FOUND, Script, any_script, found_scripts, styles

EXPLORING = 0.4
"""The share of draws in which all options of a choice are equally likely."""
SEARCHING, STYLED = 0.3, 0.2
"""The shares of games with a script by lot, and with one of the league's."""
KEPT = 0.6
"""The share of its worth that a game keeps from one round to the next."""
STEP = 0.05
"""An option that wins so much more often is played e times as much."""
MOST_STEPS = 0.7
"""A side that played only its best answer would be as easy to learn as one without a repertoire."""
CANDIDATES = 3000
VOTES_A_ROUND = 1200
"""So many votes on each board go into the weights, or fewer where each has many teams to weigh."""
TEAMS_A_ROUND = 120_000
LEAGUE_WORTH = 0.3
"""What all of the league's votes count for, beside all of the humans'."""


def features_of(script: Script) -> set[Feature]:
    return {("habit", script.seats, name, value) for name, value in script.habits().items()}


def edge_for(side: str, village_edge: float) -> float:
    return village_edge if side == VILLAGE else -village_edge


def fitted_shares(edges: Mapping[Feature, float]) -> mix.Shares:
    fitted = {}
    for name, choice in mix.choices().items():
        side = WOLVES if "by" in choice else VILLAGE
        gains = {
            option: edge_for(side, edges.get(("option", name, option), 0)) for option in choice["shares"]
        }
        middle = (max(gains.values()) + min(gains.values())) / 2
        weights = {}
        for option, share in choice["shares"].items():
            steps = min(max((gains[option] - middle) / STEP, -MOST_STEPS), MOST_STEPS)
            weights[option] = share * math.exp(steps)
        fitted[name] = {
            option: round(100 * weight / sum(weights.values()), 1) for option, weight in weights.items()
        }
    return fitted


def best_script(side: str, edges: Mapping[Feature, float], dice: random.Random) -> Script:
    def promise(script: Script) -> float:
        return edge_for(side, sum(edges.get(feature, 0) for feature in sorted(features_of(script))))

    return max((any_script(side, dice) for _ in range(CANDIDATES)), key=promise)


def read_game(share: float, game: Played) -> tuple[bool, list[fit_beliefs.Example]]:
    """Who won, and for some games a few of the votes: those of one game are much alike."""
    is_read = random.Random(f"read:{game.id}").random() < share
    return winner(game) == VILLAGE, fit_beliefs.examples_of_played(game)[::3] if is_read else []


class Division:
    """The league on one board."""

    def __init__(self, board: str, seed: int) -> None:
        self.board, self._match = board, Match(board)
        setup = settle(kit_for("werewolf"), self._match)
        self._cast, self._size = cast_of(tuple(setup.roles)), len(setup.roles)
        roles, sheriff = dict(Counter(setup.roles)), setup.options["sheriff"] == "on"
        self.fitted = mix.FittedBoard(roles, sheriff, mix.current_mix().shares(roles, sheriff))
        self.best: dict[str, Script] = {}
        self.examples: list[fit_beliefs.Example] = []
        self._scripts = [*styles("league").values(), *found_scripts().get(board, {}).values()]
        self._results: list[Result] = []
        self._dice = random.Random(f"{seed}:{board}")

    def play_round(self, games: int, weights: Weights, jobs: int) -> None:
        fixtures = [self._fixture(weights) for _ in range(games)]
        self._results = [result._replace(worth=result.worth * KEPT) for result in self._results]
        self.examples = [replace(example, worth=example.worth * KEPT) for example in self.examples]
        outcomes = play_all(fixtures, partial(read_game, self._games_to_read() / games), jobs)
        for fixture, (village_won, examples) in zip(fixtures, outcomes, strict=True):
            features = {("option", name, option) for name, option in fixture.mix.fixed.items()}
            if fixture.script:
                features |= features_of(fixture.script)
            self._results.append(Result(features, village_won))
            self.examples += examples
        won = sum(result.village_won for result in self._results[-games:]) / games
        print(f"{self.board}: the village won {won:.1%} of {games} games.", flush=True)

    def answer_round(self) -> None:
        """Move the mix, and add the best scripts to the league."""
        edges = village_edges(self._results)
        self.fitted = self.fitted._replace(shares=fitted_shares(edges))
        self.best = {side: best_script(side, edges, self._dice) for side in (WOLVES, VILLAGE)}
        self._scripts += self.best.values()
        self._report(edges)

    def _games_to_read(self) -> float:
        # The fit knows only of wolf or not.
        if self._cast.hidden:
            return 0
        teams = math.comb(self._size - 1, self._cast.head_count.wolves)
        return min(VOTES_A_ROUND, TEAMS_A_ROUND / teams) / (self._size / 2)

    def _fixture(self, weights: Weights) -> Fixture:
        dice, options, script = self._dice, {}, None
        for name, shares in self.fitted.shares.items():
            chances = None if dice.random() < EXPLORING else list(shares.values())
            [options[name]] = dice.choices(list(shares), chances)
        lot = dice.random()
        if lot < SEARCHING:
            script = any_script(dice.choice((WOLVES, WOLVES, VILLAGE)), dice)
        elif lot < SEARCHING + STYLED:
            script = dice.choice(self._scripts)
        # The benchmarks' seeds are all smaller than these.
        return Fixture(self._match, 2**32 + dice.getrandbits(32), script, mix.Mix(fixed=options), weights)

    def _report(self, edges: Mapping[Feature, float]) -> None:
        print("  Each option's share, and its points for the village:")
        for name, shares in self.fitted.shares.items():
            points = {option: 100 * edges.get(("option", name, option), 0) for option in shares}
            print(f"  {name}:", ", ".join(f"{one} {shares[one]:.0f}% ({points[one]:+.0f})" for one in shares))
        for script in self.best.values():
            print(f"  best script: {script}", flush=True)


def fitted_weights(humans: list[fit_beliefs.Example], divisions: list[Division]) -> dict[str, float]:
    played = [example for division in divisions for example in division.examples]
    scale = LEAGUE_WORTH * sum(one.worth for one in humans) / (sum(one.worth for one in played) or 1)
    return fit_beliefs.fit(humans + [replace(one, worth=one.worth * scale) for one in played])


def write(divisions: list[Division]) -> None:
    boards = [division.fitted for division in divisions]
    for kept in mix.current_mix().boards:
        if all(board.distance(kept.roles, kept.sheriff) for board in boards):
            boards.append(kept)
    found = found_scripts() | {division.board: division.best for division in divisions}
    scripts = {
        board: {side: asdict(script) for side, script in best.items()} for board, best in found.items()
    }
    for path, data in ((ROOT / mix.FITTED_FILE, [board._asdict() for board in boards]), (FOUND, scripts)):
        path.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("boards", nargs="*", default=["standard-9", "standard-12"])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=1500, help="for each board and round")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep-weights", action="store_true", help="fit only the mix")
    parser.add_argument(
        "--keep-mix", action="store_true", help="fit only the weights, which takes fewer games"
    )
    options = parser.parse_args()
    if min(options.rounds, options.games, options.jobs) < 1:
        sys.exit("Rounds, games and jobs must each be at least 1.")
    try:
        divisions = [Division(board, options.seed) for board in options.boards]
    except (Refusal, UserError) as error:
        sys.exit(f"That board cannot be played ({error}); `nightcaller simulate` says why.")
    humans = [] if options.keep_weights else fit_beliefs.human_examples()
    weights = current_weights()
    for number in range(1, options.rounds + 1):
        print(f"Round {number} of {options.rounds}")
        for division in divisions:
            division.play_round(options.games, weights, options.jobs)
            if not options.keep_mix:
                division.answer_round()
        if not options.keep_mix:
            write(divisions)
        if humans:
            weights = Weights(fitted_weights(humans, divisions))
            fit_beliefs.write(dict(weights.named))


if __name__ == "__main__":
    main()
