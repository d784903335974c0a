"""Tries to find the wolves from the form of their answers: whether, how soon, how long, and in which words.

A wolf may take other stances than a villager, and a stance shows in the words. So each answer's features are
taken relative to the mean of all answers to that question from seats with the same claim that made the same
statements. What is left is added up for each seat. A ridge classifier is fitted on four fifths of the games
and scores the rest, in turn. Its AUC is the chance that it ranks a wolf above a good seat that has
made the same claim.

The controls plant a tell in the wolves' recorded answers, to show that one would be found.

Run from the project's folder: python -m benchmarks.answer_tells [LANGUAGE] [GAMES]
The exit status is 1 if wolves are found, or a planted tell is not.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import random
import re
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

import numpy as np

from benchmarks.questioning import responses
from nightcaller.agents.personas import personas

FOLDS = 5
RIDGE = 300
LEAST_USES = 10
_TIMING_WEIGHT = 6
"""A few measures of time and length must not drown among hundreds of wordings."""
_RESAMPLES = 500


def wordings(text, language):
    """Words and pairs of words; in Chinese, of characters. Who is named is a stance."""
    names = "|".join(re.escape(persona.name.lower()) for persona in personas(language))
    words = re.findall(r"[a-z']+|\S", re.sub(rf"{names}|\d+", "@", text.lower()))
    return {*words, *map(" ".join, pairwise(words))}


def features(found, language):
    used = [wordings(response.text, language) for response in found]
    counts = Counter(wording for own in used for wording in own)
    columns = {
        wording: place for place, wording in enumerate(w for w in sorted(counts) if counts[w] >= LEAST_USES)
    }
    words = np.zeros((len(found), len(columns)), dtype=np.float32)
    for row, own in enumerate(used):
        words[row, [columns[wording] for wording in own if wording in columns]] = 1
    # The first answer's wait follows from its length, so the rest of that wait is given as well.
    lengths = np.array([len(response.text.encode()) for response in found])
    waits = np.array([response.seconds for response in found])
    rest = np.where(
        waits > 0, waits - np.polyval(np.polyfit(lengths[waits > 0], waits[waits > 0], 1), lengths), 0
    )
    return np.column_stack([lengths > 0, waits, rest, lengths]).astype(np.float32), words


def by_seat(found, rows):
    """For each seat, the sum of what its stances do not explain."""
    alike, seats = defaultdict(list), defaultdict(list)
    for row, response in enumerate(found):
        alike[response.question, response.claim, response.stances].append(row)
        seats[response.game, response.seat].append(row)
    rows = rows.copy()
    for group in alike.values():
        rows[group] -= rows[group].mean(axis=0)
    sums = np.array([rows[own].sum(axis=0) / len(own) ** 0.5 for own in seats.values()])
    return sums / (sums.std(axis=0) + 1e-6), [found[own[-1]] for own in seats.values()]


def held_out_scores(inputs, is_wolf, games):
    scores = np.zeros(len(inputs))
    products = inputs @ inputs.T
    for fold in range(FOLDS):
        held, fitted = games % FOLDS == fold, games % FOLDS != fold
        own = products[np.ix_(fitted, fitted)] + RIDGE * np.eye(fitted.sum())
        weights = np.linalg.solve(own, is_wolf[fitted] - is_wolf[fitted].mean())
        scores[held] = products[np.ix_(held, fitted)] @ weights
    return scores


def auc(found, language):
    """With its 95% interval, from resampling the games."""
    timing, words = features(found, language)
    timing, seats = by_seat(found, timing)
    inputs = np.column_stack([_TIMING_WEIGHT * timing, by_seat(found, words)[0]])
    is_wolf, games = np.array([seat.is_wolf for seat in seats]), np.array([seat.game for seat in seats])
    claims = np.array([seat.claim or "" for seat in seats])
    scores = held_out_scores(inputs, is_wolf.astype(float), games)
    pairs = (claims[is_wolf, None] == claims[None, ~is_wolf]).astype(float)
    wins = pairs * (np.sign(scores[is_wolf, None] - scores[None, ~is_wolf]) + 1) / 2
    dice, resampled = np.random.default_rng(0), []
    for _ in range(_RESAMPLES):
        weight = np.bincount(dice.choice(np.unique(games), len(set(games))), minlength=games.max() + 1)[games]
        wolves, good = weight[is_wolf], weight[~is_wolf]
        resampled.append((wolves @ wins @ good) / (wolves @ pairs @ good))
    return wins.sum() / pairs.sum(), *np.percentile(resampled, [2.5, 97.5])


def planted(found, tell):
    dice = random.Random(0)
    return [tell(response, dice) if response.is_wolf and response.text else response for response in found]


def slower(response, dice):
    return replace(response, seconds=response.seconds + 1)


def with_a_tic(response, dice):
    return replace(response, text=f"Truth be told, {response.text}") if dice.random() < 0.3 else response


def main(language="en", games="50") -> int:
    found = list(responses(language, int(games)))
    seats = {(response.game, response.seat) for response in found}
    print(f"{language}: {games} games, {len(seats)} seats, {sum(bool(r.text) for r in found)} answers")
    trials = {
        "as they are": found,
        "control: wolves a second slower": planted(found, slower),
        "control: a tic in 3 of 10 wolves' answers": planted(found, with_a_tic),
    }
    are_found = []
    for name, trial in trials.items():
        value, low, high = auc(trial, language)
        are_found.append(low > 0.5)
        print(f"  {name}: AUC {value:.3f} ({low:.3f} to {high:.3f})")
    return int(are_found != [False, True, True])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
