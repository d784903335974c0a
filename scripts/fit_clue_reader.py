"""Fits the weights with which Undercover's seats read a clue, and writes each language's reader.yaml.

    python -m scripts.fit_clue_reader

The weights are those under which the tuning clues most surely point to their own words, among all the words
of the lexicon. Run it after a large change to a lexicon.
"""

import random

import numpy as np
import yaml

from benchmarks.clue_sets import clue_set, nonsense
from nightcaller.agents.undercover.impression import Impression
from nightcaller.agents.undercover.lexicon import Lexicon
from nightcaller.agents.undercover.nonsense import may_be_nonsense
from nightcaller_data import LANGUAGES, folder_of

HEADING = """\
# How a clue in a player's own words is read. scripts/fit_clue_reader.py writes the weights.
# `vectors` says whether WordLlama's vectors cover the language.
"""
STEPS = 25
LONGEST_STEP = 1.0
PENALTY = 0.05
MISTAKEN = 0.03
"""The share of honest tuning clues that may be taken for nonsense."""


def fitted(signals, answers):
    """Newton's method on the softmax's likelihood. `signals` is by clue, signal and word."""
    weights = np.zeros(signals.shape[1])
    of_answers = signals[np.arange(len(answers)), :, answers]
    for _ in range(STEPS):
        scores = weights.astype(np.float32) @ signals
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        weighted = signals * odds[:, None]
        expected = weighted.sum(axis=2)
        slope = (of_answers - expected).sum(axis=0) - PENALTY * weights
        curve = (weighted @ signals.transpose(0, 2, 1)).sum(axis=0) - expected.T @ expected
        step = np.linalg.solve(curve + PENALTY * np.eye(len(weights)), slope)
        weights += step * min(1, LONGEST_STEP / np.abs(step).max())
    return weights


def known_sides(known):
    """Each with the other side of its pair."""
    pairs = clue_set("tuning", known.language)
    sides = [*pairs, *(pair[::-1] for pair in pairs)]
    return [(side, other) for side, other in sides if known.number(side.word) is not None]


def reading_weights(known):
    rows, answers = [], []
    for side, _ in known_sides(known):
        for clue in side.sentences + side.short:
            rows.append(known.signals(clue))
            answers.append(known.number(side.word))
    weights = fitted(np.array([list(row.values()) for row in rows], dtype=np.float32), np.array(answers))
    return dict(zip(rows[0], weights.round(2).tolist(), strict=True))


def nonsense_weights(known):
    """A choice between honest and nonsense, shifted so that few honest clues are taken for nonsense."""
    dice, rows, answers = random.Random(0), [], []
    for side, other in known_sides(known):
        impression = Impression(side.word, known)
        wild = dice.sample(nonsense("tuning", known.language), 5)
        for clue in side.sentences + side.short + other.short + wild:
            reading = known.read(clue)
            if may_be_nonsense(reading) and not reading.is_gibberish:
                rows.append(impression.signs(reading))
                answers.append(int(clue in wild))
    signs, answers = np.array([list(row.values()) for row in rows], dtype=np.float32), np.array(answers)
    weights = fitted(np.stack([np.zeros_like(signs), signs], axis=2), answers)
    named = dict(zip(rows[0], weights, strict=True))
    named["always"] -= np.quantile(signs[answers == 0] @ weights, 1 - MISTAKEN)
    return {name: round(float(weight), 2) for name, weight in named.items()}


def main():
    for language in LANGUAGES:
        path = folder_of(language) / "undercover/reader.yaml"
        settings = yaml.safe_load(path.read_text(encoding="utf-8"))
        known = Lexicon(language)
        settings["weights"] = known.weights = reading_weights(known)
        settings["nonsense"] = nonsense_weights(known)
        path.write_text(HEADING + yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")
        print(language, settings)


if __name__ == "__main__":
    main()
