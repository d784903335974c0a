"""Fits the weights of Werewolf beliefs on recorded games, from their raw text.

Run from the project's folder: python -m scripts.fit_beliefs [FILE]
FILE is in the format of `nightcaller review`; by default, the human games in NIGHTCALLER_REFERENCE_DATA.

Each living good seat at each day's first vote is one example. The fit maximises the probability of the true
wolf team with a Gaussian prior around belief_priors.yaml. That is convex, so the result is always the same.
"""

import json
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from nightcaller.agents.werewolf.beliefs.facts import Array, Standpoint, possible_teams
from nightcaller.agents.werewolf.beliefs.inference import gather
from nightcaller.agents.werewolf.beliefs.weights import FILE
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.errors import UserError
from nightcaller.games.werewolf.role import WOLVES
from nightcaller.reports.review import BadRecord, Record, first_ballots, parse_record, read_lines
from nightcaller_data import ROOT

PRIORS = yaml.safe_load(Path(__file__).with_name("belief_priors.yaml").read_text(encoding="utf-8"))
# Strong, because the voters of one game see nearly the same evidence and are not independent examples.
PRIOR_PRECISION = 10.0
MOST_STEPS = 50


@dataclass(frozen=True, slots=True)
class Example:
    """One good seat about to vote."""

    others: list[int]
    """The seats that it may vote for, itself aside."""
    teams: int
    columns: dict[str, Array]
    """By weight: each possible team's amount of that evidence, less the true team's."""


def human_games() -> Path | None:
    folder = os.environ.get("NIGHTCALLER_REFERENCE_DATA")
    return Path(folder, "human-games", "makto-train.jsonl.gz") if folder else None


def read_records(path: Path) -> list[Record]:
    return [parse_record(line.data()) for line in read_lines(path)]


def examples_of(record: Record) -> list[Example]:
    examples = []
    for ballot in first_ballots(record, hear):
        wolves = frozenset(seat.number for seat in ballot.state.seats if seat.side == WOLVES)
        truth = [seat.number in wolves for seat in ballot.state.seats]
        for seat in sorted(set(ballot.state.living()) - wolves):
            standpoint = Standpoint.of(Notebook(ballot.view(seat)), public=False)
            teams = possible_teams(standpoint)
            [true_row] = np.flatnonzero((teams == truth).all(axis=1))
            evidence, _ = gather(standpoint, teams)
            columns = {name: column - column[true_row] for name, column in evidence.columns().items()}
            others = [other for other in ballot.state.living() if other != seat]
            examples.append(Example(others, len(teams), columns))
    return examples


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
    prior = np.array([PRIORS["start"].get(name, 0.0) for name in names])

    def loss_and_chances(weights: Array) -> tuple[float, Array]:
        odds = np.exp(np.minimum(amounts @ weights + held, 500))
        totals = np.add.reduceat(odds, starts)
        loss = np.log(totals).sum() + PRIOR_PRECISION * ((weights - prior) ** 2).sum() / 2
        return loss, odds / np.repeat(totals, sizes)

    weights = prior
    for _ in range(MOST_STEPS):
        loss, chances = loss_and_chances(weights)
        weighted = amounts * chances[:, None]
        means = np.add.reduceat(weighted, starts)
        slope = means.sum(axis=0) + PRIOR_PRECISION * (weights - prior)
        curvature = weighted.T @ amounts - means.T @ means + PRIOR_PRECISION * np.eye(len(names))
        step = np.linalg.solve(curvature, slope)
        if slope @ step < 1e-6:
            break
        while loss_and_chances(weights - step)[0] > loss:
            step /= 2
        weights = weights - step
    fitted = {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
    return dict(sorted({**PRIORS["start"], **fitted, **PRIORS["held"]}.items()))


def main() -> None:
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else human_games()
    if path is None:
        sys.exit("Name a file of games, or set NIGHTCALLER_REFERENCE_DATA.")
    try:
        examples = [example for record in read_records(path) for example in examples_of(record)]
    except (BadRecord, UserError) as error:
        sys.exit(f"{error} (`nightcaller review` checks a file game by game)")
    if not examples:
        sys.exit(f"{path.name} holds no votes to fit on.")
    weights = fit(examples)
    (ROOT / FILE).write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8", newline="\n")
    print(f"Fitted on {len(examples):,} votes; wrote {len(weights)} weights to {ROOT / FILE}")


if __name__ == "__main__":
    main()
