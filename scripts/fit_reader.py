"""Fits the learned reader to scripts/reader_lines/, and writes its weights into each language's folder.

Run from the project's folder: python -m scripts.fit_reader [LANGUAGE ...] [--check]
With NIGHTCALLER_REFERENCE_DATA it also learns from lines that real people typed.
With --check it writes nothing: it fits without an eighth of the written lines, and scores itself on those.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from nightcaller.agents.talk.understanding import features, kinds, words
from nightcaller.agents.talk.understanding.classifier import (
    STEP,
    Classifier,
    hashed,
    logistic,
    path_of,
    scale,
)
from nightcaller.agents.talk.understanding.reader import (
    GROUND,
    HE,
    ME,
    YOU,
    Reader,
    named_places,
    places_of,
    read,
    seat_features,
)
from nightcaller.agents.werewolf.hearing import EAR
from nightcaller_data import LANGUAGES
from scripts.reader_examples import FOLDER, STANCES, Example, Typist, Written, real_examples, written_lines

SEED = 0
VARIANTS = 3
"""Of each line; of one with choices in it, up to `MOST_VARIANTS`."""
MOST_VARIANTS = 14
REAL_REPEATS = 3
EPOCHS = 4
RATE = 1.2
DROPOUT = 0.2
NEGLIGIBLE_ERROR = 0.004
SMALLEST_WEIGHT = 6
"""In steps. Smaller ones would fill the file and change little."""


class Case(NamedTuple):
    """What one classifier learns from one line or seat."""

    keys: np.ndarray
    true: frozenset[str]
    unknown: str = ""
    """Nothing is learnt about the labels of this group: see `is_in`."""


def is_in(group: str, label: str) -> bool:
    return {
        "": False,
        "pack": kinds.is_for_pack(label),
        "main": label == "main",
        "stances": label in (*STANCES.values(), "main"),
        "all but stances": label not in STANCES.values(),
    }[group]


def tokens_in(example: Example, language: str) -> list[words.Token]:
    return words.tokens_of(EAR.split(example.text, example.names), example.speaker, language)


def line_case(example: Example, tokens: Sequence[words.Token]) -> Case:
    true = set(example.acts)
    for kind, _, second in example.grounds:
        true.add(GROUND + kind)
        if isinstance(second, str):
            true.add(f"{GROUND}{kind}:{second}")
    # At the table, "kill 3" is a vote call, and says nothing of what it would be among the pack.
    return Case(hashed(features.of_line(tokens)), frozenset(true), "" if example.is_in_pack else "pack")


def listener_cases(example: Example, tokens: Sequence[words.Token]) -> Iterator[Case]:
    for seat, places in named_places(tokens).items():
        true = ["to"] if seat in example.to else []
        yield Case(hashed(features.of_seat(tokens, places)), frozenset(true))


def seat_cases(example: Example, tokens: Sequence[words.Token], acts: Sequence[str]) -> Iterator[Case]:
    listeners = example.to or ()
    places = places_of(tokens, listeners)
    stances = example.stances | unnamed_stances(example, places)
    for seat, own in places.items():
        true = set(stances.get(seat, ()))
        if seat == example.main:
            true.add("main")
        for kind, first, second in example.grounds or ():
            meant = (seat, YOU) if seat in listeners else (seat,)
            true.update(
                f"{kind} {part}" for part, party in (("first", first), ("second", second)) if party in meant
            )
        unknown = "main" if example.main is None else ""
        if example.acts is None:
            unknown = "all but stances"
            if seat in (YOU, HE, ME):
                continue
        elif example.is_in_pack and any(map(kinds.is_for_pack, example.acts)):
            unknown = "stances" if seat != example.main else unknown
        found = seat_features(tokens, own, acts, is_listener=seat in listeners)
        yield Case(hashed(found), frozenset(true), unknown)


def unnamed_stances(example: Example, places: dict[int, list[int]]) -> dict[int, set[str]]:
    """A stance that is on no mark is on "he", or else on "you"."""
    marked = {stance for stances in example.stances.values() for stance in stances}
    made = {kinds.STANCE_OF_ACT[act] for act in example.acts or () if act in kinds.STANCE_OF_ACT}
    return {HE if HE in places else YOU: made - marked}


def fit(cases: Sequence[Case]) -> Classifier:
    """By AdaGrad, one case at a time. Features are dropped at random, so that no label leans on a few."""
    labels = sorted({label for case in cases for label in case.true})
    keys, counts = np.unique(np.concatenate([case.keys for case in cases]), return_counts=True)
    keys = keys[counts > 1]
    columns = {label: column for column, label in enumerate(labels)}
    targets = np.zeros((len(cases), len(labels)), np.float32)
    for target, case in zip(targets, cases, strict=True):
        target[[columns[label] for label in case.true]] = 1
    groups = {case.unknown for case in cases}
    known = {group: np.array([not is_in(group, label) for label in labels]) for group in groups}
    rows = [rows_of(case, keys) for case in cases]

    shares = targets.mean(axis=0)
    bias = np.log(shares / (1 - shares)).astype(np.float32)
    weights = np.zeros((len(keys), len(labels)), np.float32)
    squares = np.full(weights.size, 0.02, np.float32)
    random = np.random.default_rng(SEED)
    for number in np.concatenate([random.permutation(len(cases)) for _ in range(EPOCHS)]):
        case = cases[number]
        kept = rows[number][random.random(len(rows[number])) > DROPOUT]
        value = scale(len(case.keys)) / (1 - DROPOUT)
        errors = (logistic(weights[kept].sum(axis=0) * value + bias) - targets[number]) * known[case.unknown]
        wrong = np.flatnonzero(np.abs(errors) > NEGLIGIBLE_ERROR)
        if wrong.size:
            cells = kept[:, None] * len(labels) + wrong
            slope = errors[wrong] * value
            squares[cells] = summed = squares[cells] + slope**2
            weights.ravel()[cells] -= RATE * slope / np.sqrt(summed)

    steps = np.clip(np.rint(weights / STEP), -127, 127).astype(np.int8)
    steps[np.abs(steps) < SMALLEST_WEIGHT] = 0
    used = steps.any(axis=1)
    return Classifier(tuple(labels), keys[used], steps[used], bias)


def rows_of(case: Case, keys: np.ndarray) -> np.ndarray:
    rows = np.searchsorted(keys, case.keys) % len(keys)
    return rows[keys[rows] == case.keys]


def examples_of(lines: list[Written], language: str) -> Iterator[Example]:
    typist = Typist(language, SEED)
    for line in lines:
        yield typist.plainly(line)
        for _ in range(min(VARIANTS + line.text.count("/"), MOST_VARIANTS)):
            yield typist.loosely(line, lines)
    for example in real_examples():
        pieces = EAR.split(example.text, example.names)
        if words.language_in(pieces, LANGUAGES[0]) == language:
            yield from [example] * REAL_REPEATS


def fit_reader(lines: list[Written], language: str) -> Reader:
    listeners, whole_lines, seats = [], [], []
    random = np.random.default_rng(SEED)
    for example in examples_of(lines, language):
        tokens = tokens_in(example, language)
        if example.acts is not None:
            whole_lines.append(line_case(example, tokens))
            listeners += listener_cases(example, tokens)
        # The acts that a seat's classifier is told of will be guesses, so it has to manage without them.
        told = example.acts if example.acts and random.random() < 0.4 else []
        seats += seat_cases(example, tokens, told)
    return Reader(fit(listeners), fit(whole_lines), fit(seats))


def check(reader: Reader, lines: Sequence[Written], language: str) -> None:
    typist, counts = Typist(language, SEED), Counter()
    for line in lines:
        example = typist.plainly(line)
        guess = read(
            tokens_in(example, language),
            reader,
            lambda label, line=line: line.is_for_pack or not kinds.is_for_pack(label),
        )
        counts["main act"] += int(guess.acts[0].label in line.acts)
        counts["its kind"] += int(kinds.kind_of(guess.acts[0].label) in map(kinds.kind_of, line.acts))
        counts["addressees"] += int(set(guess.to) == example.to)
        grounds = {(ground.kind, ground.seat, ground.other or ground.described) for ground in guess.grounds}
        counts.update(
            found=len(grounds), wanted=len(example.grounds), right=len(grounds & set(example.grounds))
        )
    shares = ", ".join(
        f"{key} {counts[key] / len(lines):.3f}" for key in ("main act", "its kind", "addressees")
    )
    print(f"{language}: of {len(lines)} held-out lines, right in {shares}")
    print("  grounds: {right} right of {found} found and {wanted} labelled".format_map(counts))


def main(arguments: Sequence[str]) -> None:
    named = [argument for argument in arguments if argument != "--check"]
    for language in named or [code for code in LANGUAGES if (FOLDER / code).exists()]:
        lines = written_lines(language)
        if "--check" in arguments:
            reader = fit_reader([line for line in lines if not line.is_held_out], language)
            check(reader, [line for line in lines if line.is_held_out], language)
            continue
        for name, classifier in fit_reader(lines, language)._asdict().items():
            classifier.save(path := path_of(language, name))
            print(
                f"{language}: {path.name}, {len(classifier.keys)} features, {path.stat().st_size // 1000} kB"
            )


if __name__ == "__main__":
    main(sys.argv[1:])
