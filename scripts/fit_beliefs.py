"""Fits the weights of Werewolf beliefs on recorded games, from their raw text.

Run from the project's folder: python -m scripts.fit_beliefs [FILE] [--simulated N]
FILE is in the format of `nightcaller review`. By default it is the human games in NIGHTCALLER_REFERENCE_DATA,
less the latest quarter of each board, which is kept for `benchmarks.votes --untouched`. Those count half
with their whole speeches, and half cut down to chat length.

Each living good seat at each day's first vote is one example. The fit maximises the probability of the true
wolf team with a Gaussian prior around belief_priors.yaml. That is convex, so the result is always the same.

To fit against games of your own, such as a league's:

    simulated = [one for played in games for one in examples_of_played(played)]
    write(fit(human_examples() + simulated))
"""

import argparse
import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import yaml

from nightcaller.agents.werewolf.beliefs.facts import Array, Standpoint, possible_teams
from nightcaller.agents.werewolf.beliefs.inference import gather
from nightcaller.agents.werewolf.beliefs.weights import FILE
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.hearsay import AMONG_AI
from nightcaller.engine import View, view_of
from nightcaller.errors import UserError
from nightcaller.games.werewolf.role import WOLVES, all_roles
from nightcaller.kits import kit_for
from nightcaller.reports.review import BadRecord, Line, Record, first_ballots, parse_record, read_lines
from nightcaller.reports.simulation import Match, Played, simulate
from nightcaller_data import ROOT
from scripts.chat_length import cut_to_chat

PRIORS = yaml.safe_load(Path(__file__).with_name("belief_priors.yaml").read_text(encoding="utf-8"))
# Strong, because the voters of one game see nearly the same evidence and are not independent examples.
PRIOR_PRECISION = 50.0
MOST_STEPS = 50
SIMULATED_WORTH = 0.3
"""Beside a human game. Simulated games are much like each other."""


@dataclass(frozen=True, slots=True)
class Example:
    """One good seat about to vote."""

    others: list[int]
    """The seats that it may vote for, itself aside."""
    teams: int
    columns: dict[str, Array]
    """By weight: each possible team's amount of that evidence, less the true team's."""
    worth: float = 1.0


def human_games() -> Path | None:
    folder = os.environ.get("NIGHTCALLER_REFERENCE_DATA")
    return Path(folder, "human-games", "makto-train.jsonl.gz") if folder else None


def split(lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """The reference games to work on, earliest first, and the untouched ones: each board's last quarter.

    An id ends in the game's number, as in `train/7p/seer_guard/game_12`.
    """
    boards: dict[str, dict[int, Line]] = defaultdict(dict)
    for line in lines:
        board, _, number = line.data()["id"].rpartition("_")
        boards[board][int(number)] = line
    working, untouched = [], []
    for games in boards.values():
        in_order = [games[number] for number in sorted(games)]
        first_untouched = len(games) - len(games) // 4
        working += in_order[:first_untouched]
        untouched += in_order[first_untouched:]
    return working, untouched


def human_examples(path: Path | None = None) -> list[Example]:
    """From all of a file, or else from the working part of the reference games, if there are any."""
    if path:
        return [one for line in read_lines(path) for one in examples_of(parse_record(line.data()))]
    reference = human_games()
    if reference is None:
        return []
    working, _ = split(list(read_lines(reference)))
    return [one for line in working for one in examples_at_both_lengths(line, cut_to_chat(line))]


def examples_at_both_lengths(whole: Line, cut: Line) -> list[Example]:
    return [
        replace(one, worth=0.5) for line in (whole, cut) for one in examples_of(parse_record(line.data()))
    ]


def examples_of(record: Record) -> list[Example]:
    examples = []
    for ballot in first_ballots(record, hear):
        truth = [seat.side == WOLVES for seat in ballot.state.seats]
        good = [seat for seat in ballot.state.living() if not truth[seat - 1]]
        examples += [_example(ballot.view(seat), truth, human_share=1.0, worth=1.0) for seat in good]
    return examples


def examples_of_played(played: Played, worth: float = SIMULATED_WORTH, humans: int = 0) -> list[Example]:
    """From a simulated game without hidden roles. `humans` is how many seats the AI took for people."""
    truth = [all_roles()[role].is_wolf for role in played.first("deal")["roles"]]
    human_share = humans / (len(truth) - 1)
    examples = []
    for place, voters in _first_votes(played):
        good = [seat for seat in voters if not truth[seat - 1]]
        examples += [_example(view_of(played.log[:place], seat), truth, human_share, worth) for seat in good]
    return examples


def _first_votes(played: Played) -> Iterator[tuple[int, list[int]]]:
    """Where in the log each day's first exile vote is counted, and who voted."""
    days = set()
    for place, event in enumerate(played.log):
        if event.kind == "tally" and event.data["ballot"] == "exile" and event.round not in days:
            days.add(event.round)
            yield place, [voter for voter, _ in event.data["ballots"]]


def _example(view: View, truth: list[bool], human_share: float, worth: float) -> Example:
    notebook = Notebook(view)
    standpoint = Standpoint.of(notebook, public=False)
    teams = possible_teams(standpoint)
    [true_row] = np.flatnonzero((teams == truth).all(axis=1))
    evidence, _ = gather(standpoint, teams)
    amounts = evidence.columns()
    columns = {}
    for name, column in amounts.items():
        for weight, share in _shares(name, human_share).items():
            if share:
                columns[weight] = share * (column - column[true_row])
    return Example([seat for seat in notebook.living if seat != view.seat], len(teams), columns, worth)


def _shares(name: str, human_share: float) -> dict[str, float]:
    """What a piece of evidence takes of each of its weights, as in `hearsay.discounted`."""
    second = AMONG_AI + name
    if second in PRIORS["start"] or second in PRIORS["held"]:
        return {name: human_share, second: 1 - human_share}
    return {name: 1.0}


def fit(examples: Sequence[Example]) -> dict[str, float]:
    """The most probable weights, by Newton's method."""
    names = sorted({name for example in examples for name in example.columns} - set(PRIORS["held"]))
    sizes = [example.teams for example in examples]
    starts = np.cumsum([0, *sizes[:-1]])
    amounts, held = np.zeros((sum(sizes), len(names))), np.zeros(sum(sizes))
    places = {name: place for place, name in enumerate(names)}
    for start, example in zip(starts, examples, strict=True):
        rows = slice(start, start + example.teams)
        for name, column in example.columns.items():
            if name in places:
                amounts[rows, places[name]] = column
            else:
                held[rows] += PRIORS["held"][name] * column
    worths = np.array([example.worth for example in examples])
    prior = np.array([PRIORS["start"].get(name, 0.0) for name in names])

    def loss_and_chances(weights: Array) -> tuple[float, Array]:
        odds = np.exp(np.minimum(amounts @ weights + held, 500))
        totals = np.add.reduceat(odds, starts)
        loss = worths @ np.log(totals) + PRIOR_PRECISION * ((weights - prior) ** 2).sum() / 2
        return loss, odds / np.repeat(totals, sizes)

    weights = prior
    for _ in range(MOST_STEPS):
        loss, chances = loss_and_chances(weights)
        weighted = amounts * chances[:, None]
        means = np.add.reduceat(weighted, starts)
        slope = worths @ means + PRIOR_PRECISION * (weights - prior)
        spread = (weighted.T * np.repeat(worths, sizes)) @ amounts - (means.T * worths) @ means
        curvature = spread + PRIOR_PRECISION * np.eye(len(names))
        step = np.linalg.solve(curvature, slope)
        if slope @ step < 1e-6:
            break
        while loss_and_chances(weights - step)[0] > loss:
            step /= 2
        weights = weights - step
    fitted = {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
    return dict(sorted({**PRIORS["start"], **fitted, **PRIORS["held"]}.items()))


def write(weights: dict[str, float]) -> None:
    (ROOT / FILE).write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path, help="recorded games")
    parser.add_argument("--simulated", type=int, default=0, help="add so many games between AI seats")
    options = parser.parse_args()
    try:
        examples = human_examples(options.file)
    except (BadRecord, UserError) as error:
        sys.exit(f"{error} (`nightcaller review` checks a file game by game)")
    if not examples:
        sys.exit("No votes to fit on. Name a file of games, or set NIGHTCALLER_REFERENCE_DATA.")
    for played in simulate(kit_for("werewolf"), Match("standard-9"), options.simulated):
        examples += examples_of_played(played)
    weights = fit(examples)
    write(weights)
    print(f"Fitted on {len(examples):,} examples; wrote {len(weights)} weights to {ROOT / FILE}")


if __name__ == "__main__":
    main()
