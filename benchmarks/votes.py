"""Measures how often a good seat's vote hits a wolf in recorded human games, and the beliefs' calibration.

Run from the project's folder: python -m benchmarks.votes [--untouched]
It needs NIGHTCALLER_REFERENCE_DATA. Each game is reviewed as `nightcaller review` does it, once with its
whole speeches and once with them cut down to chat length.

Judge a change without the flag. That leaves out the untouched games, and reviews each board of the others
with weights that were fitted on the other boards. --untouched reviews the latest quarter of each board with
the packaged weights, and its exit status is 1 if the target is missed. Whatever is chosen by that figure
spoils it.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.beliefs import Weights, using_weights
from nightcaller.agents.werewolf.beliefs.weights import current_weights
from nightcaller.engine import target_of
from nightcaller.reports.review import Line, Record, first_ballots, parse_record, read_lines
from nightcaller.reports.review.findings import Findings, review_line
from scripts.chat_length import cut_to_chat
from scripts.fit_beliefs import examples_at_both_lengths, fit, human_games, split

TARGET = 0.77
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


def votes_in(game: int, line: Line) -> Iterator[Vote]:
    found = review_line(line)
    assert isinstance(found, Findings), found
    ballots = first_ballots(found.record, lambda *_: ())
    living = {ballot.state.round: ballot.state.living() for ballot in ballots}
    decided = [(poll, seat) for poll in found.polls for seat in sorted(poll.decisions)]
    for poll, seat in decided:
        decision, cast, wolves = poll.decisions[seat], poll.ballots.get(seat), found.wolves
        beliefs = {other: decision.beliefs[other] for other in living[poll.round] if other != seat}
        yield Vote(
            game,
            board_of(found.record),
            poll.round,
            target_of(decision.choice) in wolves,
            max(beliefs, key=beliefs.__getitem__) in wolves,
            cast in wolves if cast else None,
            [(chance, other in wolves) for other, chance in beliefs.items()],
        )


def fitted_on_other_boards(lines: Sequence[Line], cut: Sequence[Line]) -> list[Weights]:
    """For each game."""
    boards = [board_of(parse_record(line.data())) for line in lines]
    examples = [
        (board, one)
        for board, whole, short in zip(boards, lines, cut, strict=True)
        for one in examples_at_both_lengths(whole, short)
    ]
    weights = {
        left_out: Weights(fit([one for board, one in examples if board != left_out]))
        for left_out in set(boards)
    }
    return [weights[board] for board in boards]


def review(lines: Sequence[Line], weights: Sequence[Weights]) -> list[Vote]:
    votes: list[Vote] = []
    for game, line in enumerate(lines):
        with using_weights(weights[game]):
            votes += votes_in(game, line)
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


def print_report(title: str, votes: Sequence[Vote]) -> None:
    print(f"\n{title:32}{'Votes':>6}{'Brain':>8}{'Top suspect':>13}{'Experts':>9}")
    print_hits("All", votes)
    print_hits("Day 1", [vote for vote in votes if vote.day == 1])
    print_hits("Later days", [vote for vote in votes if vote.day > 1])
    for board in sorted({vote.board for vote in votes}):
        print_hits(board, [vote for vote in votes if vote.board == board])
    print("The brain's 95% interval: {:.1%} to {:.1%}".format(*interval(votes)))
    print_calibration(votes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--untouched", action="store_true", help="the games that no fit or choice has seen")
    options = parser.parse_args()
    if (path := human_games()) is None:
        print("Skipped: NIGHTCALLER_REFERENCE_DATA is not set.")
        return
    working, untouched = split(list(read_lines(path)))
    lines = untouched if options.untouched else working
    cut = [cut_to_chat(line) for line in lines]
    weights = [current_weights()] * len(lines) if options.untouched else fitted_on_other_boards(lines, cut)
    whole, chat = review(lines, weights), review(cut, weights)
    print_report("Whole speeches", whole)
    print_report("Chat length", chat)
    worst = min(np.mean([vote.brain_hits for vote in votes]) for votes in (whole, chat))
    if options.untouched and worst < TARGET:
        sys.exit(f"Missed the target of {TARGET:.0%}.")


if __name__ == "__main__":
    main()
