"""Fits the learned reader to scripts/reader_lines/, and writes its weights into each language's folder.

Run from the project's folder: python -m scripts.fit_reader [LANGUAGE ...] [--check]
With NIGHTCALLER_REFERENCE_DATA it also learns from lines that real people typed.
With --check it writes nothing: it fits without an eighth of the written lines, and scores itself on those.
"""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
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
from nightcaller.agents.talk.understanding.grounds import GROUND
from nightcaller.agents.talk.understanding.reader import (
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
from scripts.reader_examples import (
    FOLDER,
    STANCES,
    Example,
    Typist,
    Written,
    pattern_examples,
    real_examples,
    written_lines,
)

SEED = 0
VARIANTS = 2
"""Of each line; of one with choices in it, up to `MOST_VARIANTS`."""
MOST_VARIANTS = 24
REAL_REPEATS = 3
RAREST = 2
"""A feature that fewer cases have gets no weights."""
EPOCHS = 5
RATE = 3.0
RATES = {"whole": 5, "shape": 2, "s1": 2.5, "s3": 0.16, "w2": 0.25, "c": 0.36}
"""By a feature's prefix, times `RATE`. What many lines share should be learnt before what one line has."""
DROPOUT = 0.2
SMALLEST_WEIGHT = 3
"""In steps. Smaller ones would fill the file and change little."""

Known = Callable[[str], bool]


class Case(NamedTuple):
    """What one classifier learns from one line or seat."""

    features: tuple[str, ...]
    true: frozenset[str]
    knows: Known
    """Whether it tells anything of a label."""


def everything(label: str) -> bool:
    return True


def all_but_pack_acts(label: str) -> bool:
    """At the table, "kill 3" is a vote call, and says nothing of what it would be among the pack."""
    return not kinds.is_for_pack(label)


def all_but_reads(label: str) -> bool:
    """A line that claims or calls a vote may well accuse or vouch too."""
    return all_but_pack_acts(label) and label not in ("accuse", "vouch", "request_vote", "threat")


def all_but_main(label: str) -> bool:
    return label != "main"


def only_stances(label: str) -> bool:
    return label in STANCES.values() or label in kinds.STANCE_OF_ACT


def only_votes(label: str) -> bool:
    return label == "vote"


def only_main(label: str) -> bool:
    return label == "main"


def tokens_in(example: Example, language: str) -> list[words.Token]:
    return words.tokens_of(EAR.split(example.text, example.names), example.speaker, language)


def line_case(example: Example, tokens: Sequence[words.Token]) -> Case:
    true = set(example.acts)
    for kind, _, second in example.grounds or ():
        true.add(GROUND + kind)
        if isinstance(second, str):
            true.add(f"{GROUND}{kind}:{second}")
    knows = everything if example.is_in_pack else all_but_pack_acts
    if example.tells_only_votes:
        knows = all_but_reads if "claim" in true else only_votes
    if example.tells_only_stances:
        knows = only_stances
    return Case(shared(features.of_line(tokens)), frozenset(true), knows)


def listener_cases(example: Example, tokens: Sequence[words.Token]) -> Iterator[Case]:
    for seat, places in named_places(tokens).items():
        true = ["to"] if seat in example.to else []
        yield Case(shared(features.of_seat(tokens, places)), frozenset(true), everything)


def seat_cases(example: Example, tokens: Sequence[words.Token], acts: Sequence[str]) -> Iterator[Case]:
    listeners = example.to or ()
    places = places_of(tokens, listeners)
    stances = example.stances | unnamed_stances(example, places)
    for seat, own in places.items():
        if example.to is None and seat in (YOU, HE, ME):
            continue
        true = set(stances.get(seat, ()))
        if seat == example.main:
            true.add("main")
        meant = (seat, YOU) if seat in listeners else (seat,)
        for kind, first, second in example.grounds or ():
            if first in meant:
                true.add(f"{kind} first")
            if second in meant:
                true.add(f"{kind} second")
        found = seat_features(tokens, own, acts, is_listener=seat in listeners)
        yield Case(shared(found), frozenset(true), known_of_seats(example))


def known_of_seats(example: Example) -> Known:
    if example.tells_only_votes:
        return only_votes
    if example.tells_only_stances:
        return only_stances
    if any(map(kinds.is_for_pack, example.acts)):
        return only_main
    return all_but_main if example.main is None else everything


def unnamed_stances(example: Example, places: dict[int, list[int]]) -> dict[int, set[str]]:
    """A stance that is on no mark is on "he", or else on "you"."""
    marked = {stance for stances in example.stances.values() for stance in stances}
    made = {kinds.STANCE_OF_ACT[act] for act in example.acts if act in kinds.STANCE_OF_ACT}
    return {HE if HE in places else YOU: made - marked}


def shared(found: set[str]) -> tuple[str, ...]:
    """In order, so that a fit can be repeated; one copy of each, so that it needs little memory."""
    return tuple(sorted(map(sys.intern, found)))


def kinship(labels: Sequence[str]) -> np.ndarray:
    """How much each act learns from another's lines. Those of one family or topic share words."""
    traits = []
    for label in labels:
        parts = re.split("[_:]", label)
        own = {label, kinds.kind_of(label), f"family {parts[0]}", f"topic {parts[-1]}"}
        if kinds.is_question(label):
            own.add("question")
        traits.append({label} if label.startswith(GROUND) else own)
    return np.array([[len(a & b) / sqrt(len(a) * len(b)) for b in traits] for a in traits], np.float32)


def fit(cases: Sequence[Case], *, with_kinship: bool = False) -> Classifier:
    """By gradient descent, one case at a time. Features are dropped at random, so that none is leaned on."""
    labels = sorted({label for case in cases for label in case.true})
    targets = np.array([[label in case.true for label in labels] for case in cases], np.float32)
    known = {knows: np.array(list(map(knows, labels))) for knows in {case.knows for case in cases}}
    spread = kinship(labels) if with_kinship else np.eye(len(labels), dtype=np.float32)

    counts = Counter(feature for case in cases for feature in case.features)
    common = [feature for feature, count in counts.items() if count >= RAREST]
    row_of = {feature: row for row, feature in enumerate(common)}
    rows = [np.array([row_of[feature] for feature in case.features if feature in row_of]) for case in cases]
    rates = np.array([RATE * RATES.get(feature.partition(" ")[0], 1) for feature in common], np.float32)

    shares = targets.mean(axis=0)
    bias = np.log(shares / (1 - shares))
    weights = np.zeros((len(common), len(labels)), np.float32)
    random = np.random.default_rng(SEED)
    order = np.concatenate([random.permutation(len(cases)) for _ in range(EPOCHS)])
    for step, number in enumerate(order):
        case = cases[number]
        kept = rows[number][random.random(len(rows[number])) > DROPOUT]
        value = scale(len(case.features)) / (1 - DROPOUT)
        own = weights[kept]
        errors = (logistic(own.sum(axis=0) * value + bias) - targets[number]) * known[case.knows]
        if np.abs(errors).max() > 0.005:
            pace = value * (1 - step / len(order))
            weights[kept] = own - rates[kept, None] * (pace * errors @ spread)
    return compacted(labels, common, weights, bias)


def compacted(labels: list[str], named: list[str], weights: np.ndarray, bias: np.ndarray) -> Classifier:
    steps = np.clip(np.rint(weights / STEP), -127, 127).astype(np.int8)
    steps[np.abs(steps) < SMALLEST_WEIGHT] = 0
    used = steps.any(axis=1)
    keys, rows = np.unique(hashed(named)[used], return_index=True)
    table = steps[used][rows]
    starts = np.concatenate([[0], np.count_nonzero(table, axis=1).cumsum()]).astype(np.int32)
    columns = table.nonzero()[1].astype(np.uint8)
    return Classifier(tuple(labels), keys, starts, columns, table[table != 0], bias)


def examples_of(lines: list[Written], language: str) -> Iterator[Example]:
    typist = Typist(language, SEED)
    for line in lines:
        yield typist.plainly(line)
        yield from typist.clauses(line)
        for _ in range(min(VARIANTS + line.text.count("/"), MOST_VARIANTS)):
            yield typist.loosely(line, lines)
    for example in pattern_examples(language):
        yield from [example] * 2
    for example in real_examples():
        pieces = EAR.split(example.text, example.names)
        if words.language_in(pieces, LANGUAGES[0]) == language:
            yield from [example] * REAL_REPEATS


def fit_reader(lines: list[Written], language: str) -> Reader:
    listeners, whole_lines, seats = [], [], []
    random = np.random.default_rng(SEED)
    for example in examples_of(lines, language):
        tokens = tokens_in(example, language)
        whole_lines.append(line_case(example, tokens))
        if example.is_a_clause:
            continue
        if example.to is not None:
            listeners += listener_cases(example, tokens)
        # The acts that a seat's classifier is told of will be guesses, so it has to manage without them.
        told = example.acts if random.random() < 0.4 else []
        seats += seat_cases(example, tokens, told)
    return Reader(fit(listeners), fit(whole_lines, with_kinship=True), fit(seats))


def check(reader: Reader, lines: Sequence[Written], language: str) -> None:
    typist, counts = Typist(language, SEED), Counter()
    for line in lines:
        example = typist.plainly(line)
        tokens = tokens_in(example, language)
        guess = read(
            tokens,
            reader,
            lambda label, line=line: line.is_for_pack or not kinds.is_for_pack(label),
            words.questions_in(tokens, language),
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
