"""Measures how often a good seat's vote hits a wolf in recorded human games, and the beliefs' calibration.

Run from the project's folder: python -m benchmarks.votes [--boards] [--games N]
It needs NIGHTCALLER_REFERENCE_DATA. Each game is reviewed as `nightcaller review` does it, with weights that
were fitted without it: in five folds by game, or with --boards leaving out one board at a time.
The exit status is 1 if the five folds miss the target.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.beliefs import Weights, using_weights
from nightcaller.engine import target_of
from nightcaller.reports.review import Line, Record, parse_record, read_lines
from nightcaller.reports.review.findings import Findings, review_line
from scripts.fit_beliefs import Example, examples_of, fit, human_games

TARGET = 0.78
FOLDS = 5
BANDS = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1.001)


class Vote(NamedTuple):
    game: int
    board: str
    day: int
    brain_hits: bool
    top_suspect_hits: bool
    expert_hits: bool | None
    """None if the recorded player abstained."""
    forecasts: list[tuple[float, bool]]
    """For each other living seat: the probability given, and whether it was a wolf."""


def board_of(record: Record) -> str:
    powers = sorted(set(record.roles.values()) - {"werewolf", "villager"})
    return f"{len(record.roles)} seats: {', '.join(powers)}"


def votes_in(game: int, line: Line, examples: Sequence[Example]) -> Iterator[Vote]:
    found = review_line(line)
    assert isinstance(found, Findings), found
    decided = [(poll, seat) for poll in found.polls for seat in sorted(poll.decisions)]
    for (poll, seat), example in zip(decided, examples, strict=True):
        decision, cast, wolves = poll.decisions[seat], poll.ballots.get(seat), found.wolves
        beliefs = {other: decision.beliefs[other] for other in example.others}
        yield Vote(
            game,
            board_of(found.record),
            poll.round,
            target_of(decision.choice) in wolves,
            max(beliefs, key=beliefs.__getitem__) in wolves,
            cast in wolves if cast else None,
            [(chance, other in wolves) for other, chance in beliefs.items()],
        )


def cross_validate(lines: Sequence[Line], *, by_board: bool) -> list[Vote]:
    records = [parse_record(line.data()) for line in lines]
    examples = [examples_of(record) for record in records]
    folds = [board_of(record) if by_board else game % FOLDS for game, record in enumerate(records)]
    votes: list[Vote] = []
    for held_out in dict.fromkeys(folds):
        rest = [one for game, fold in enumerate(folds) if fold != held_out for one in examples[game]]
        with using_weights(Weights(fit(rest))):
            for game in (game for game, fold in enumerate(folds) if fold == held_out):
                votes += votes_in(game, lines[game], examples[game])
    return votes


def print_hits(label: str, votes: Sequence[Vote]) -> None:
    brain = np.mean([vote.brain_hits for vote in votes])
    top = np.mean([vote.top_suspect_hits for vote in votes])
    experts = np.mean([vote.expert_hits for vote in votes if vote.expert_hits is not None])
    print(f"{label:32}{len(votes):6}{brain:8.1%}{top:13.1%}{experts:9.1%}")


def interval(votes: Sequence[Vote]) -> tuple[float, float]:
    """95%, by resampling whole games: the votes of one game hit and miss together."""
    games = [vote.game for vote in votes]
    hits, counts = np.bincount(games, [vote.brain_hits for vote in votes]), np.bincount(games)
    draws = np.random.default_rng(0).integers(len(counts), size=(2000, len(counts)))
    low, high = np.quantile(hits[draws].sum(axis=1) / counts[draws].sum(axis=1), [0.025, 0.975])
    return low, high


def print_calibration(votes: Sequence[Vote]) -> None:
    said, was = np.array([forecast for vote in votes for forecast in vote.forecasts], dtype=float).T
    print(f"\n{'Probability':14}{'Seats':>7}{'Mean':>7}{'Wolves':>8}")
    for low, high in pairwise(BANDS):
        band = (low <= said) & (said < high)
        print(f"{low:.2f} to {high:.2f}  {band.sum():7}{said[band].mean():7.2f}{was[band].mean():8.2f}")
    for label, chances in (("Beliefs", said), ("Base rate", np.full_like(said, was.mean()))):
        log_loss = -np.log(np.where(was, chances, 1 - chances)).mean()
        print(f"{label}: Brier {((chances - was) ** 2).mean():.3f}, log loss {log_loss:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--boards", action="store_true", help="leave out one board at a time")
    parser.add_argument("--games", type=int, help="only the first so many")
    options = parser.parse_args()
    if (path := human_games()) is None:
        print("Skipped: NIGHTCALLER_REFERENCE_DATA is not set.")
        return
    by_board = options.boards
    votes = cross_validate(list(read_lines(path))[: options.games], by_board=by_board)
    print(f"{'':32}{'Votes':>6}{'Brain':>8}{'Top suspect':>13}{'Experts':>9}")
    print_hits("All", votes)
    print_hits("Day 1", [vote for vote in votes if vote.day == 1])
    print_hits("Later days", [vote for vote in votes if vote.day > 1])
    for board in sorted({vote.board for vote in votes}):
        print_hits(board, [vote for vote in votes if vote.board == board])
    print("The brain's 95% interval: {:.1%} to {:.1%}".format(*interval(votes)))
    print_calibration(votes)
    if not by_board and np.mean([vote.brain_hits for vote in votes]) < TARGET:
        sys.exit(f"Missed the target of {TARGET:.0%}.")


if __name__ == "__main__":
    main()
