"""The labelled lines that the reader is fitted on, and the variants that are made of each.

scripts/reader_lines/README.md has their format.
"""

import json
import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

import yaml

from nightcaller.agents.talk.understanding import kinds
from nightcaller.agents.talk.understanding.reader import HE, ME, YOU
from tests.agents.werewolf import test_hearing_lines as patterns_lines

FOLDER = Path(__file__).parent / "reader_lines"
SPEAKER = 1
NAMES = dict.fromkeys(range(1, 19), "")
SEATS = {"to": 2, "to2": 3, "a": 4, "b": 5, "c": 6, "a2": 7, "a3": 8, "me": ME, "he": HE}
STANCES = {"s": "suspect", "t": "trust", "v": "vote"}
_SECOND_LINE = 6
"""Added to the seats that are spoken about in the second of two joined lines."""

_MARK = re.compile(r"@?\{(to2?|[abc][23]?)(?::([stv]+))?\}")
_CHOICE = re.compile(r"\[([^\[\]]*/[^\[\]]*)\]")
_GROUND = re.compile(r"(\w+)\((\w+)(?:, ?(\w+))?\)")


@dataclass(frozen=True, slots=True)
class Written:
    """A row of a file."""

    acts: tuple[str, ...]
    text: str
    grounds: tuple[tuple[str, str, str], ...]
    clauses: tuple["Written", ...] = ()
    """Of a line that is labelled clause by clause."""

    def followed_by(self, clause: "Written") -> "Written":
        acts = tuple(dict.fromkeys([*self.acts, *clause.acts]))
        return Written(
            tuple(act for act in acts if act not in kinds.IDLE) or acts[-1:],
            f"{self.text} {clause.text}",
            self.grounds + clause.grounds,
            (*(self.clauses or [self]), clause),
        )

    @property
    def is_for_pack(self) -> bool:
        return any(map(kinds.is_for_pack, self.acts))

    @property
    def is_held_out(self) -> bool:
        """For `fit_reader --check`, which fits without these and scores them."""
        return zlib.crc32(self.text.encode()) % 8 == 0


@dataclass(slots=True)
class Example:
    """A line as it might be typed. Where a label is None, nothing is learnt about it."""

    text: str
    acts: list[str]
    to: set[int] | None
    stances: dict[int, set[str]]
    main: int | None = None
    grounds: list[tuple[str, int, int | str | None]] | None = None
    is_in_pack: bool = False
    tells_only_votes: bool = False
    tells_only_stances: bool = False
    is_a_clause: bool = False
    speaker: int = SPEAKER
    names: dict[int, str] = field(default_factory=NAMES.copy)


def written_lines(language: str) -> list[Written]:
    rows: list[Written] = []
    for path in sorted((FOLDER / language).glob("*.txt")):
        for row in path.read_text(encoding="utf-8").splitlines():
            if row.strip() and not row.startswith("#"):
                acts, text, *grounds = (part.strip() for part in row.removeprefix("& ").split("|"))
                found = tuple(_GROUND.findall("".join(grounds)))
                written = Written(tuple(act.strip() for act in acts.split("+")), text, found)
                rows.append(rows.pop().followed_by(written) if row.startswith("& ") else written)
    return rows


class Typist:
    """Types written lines as people do: with names before them, fillers, slips and no punctuation."""

    def __init__(self, language: str, seed: int) -> None:
        self._habits = yaml.safe_load((FOLDER / language / "habits.yaml").read_text(encoding="utf-8"))
        self._random = Random(seed)

    def plainly(self, line: Written, shift: int = 0) -> Example:
        def seat_of(name: str) -> int:
            is_spoken_about = SEATS[name] >= SEATS["a"]
            return SEATS[name] + shift if is_spoken_about else SEATS[name]

        text = self._chosen(line.text)
        text = re.sub(r"\{role\}", lambda _: self._pick("roles"), text)
        marks = _MARK.findall(text)
        named = {name for name, _ in marks}
        stances: dict[int, set[str]] = {seat_of(name): set() for name in named}
        for name, letters in marks:
            stances[seat_of(name)].update(STANCES[letter] for letter in letters)

        def party(name: str) -> int | str | None:
            if name not in SEATS:
                return name or None
            if name in named or name == "me":
                return seat_of(name)
            return YOU if name.startswith("to") else HE

        return Example(
            text=_MARK.sub(lambda mark: f"#{seat_of(mark[1])} ", text),
            acts=list(line.acts),
            to={seat_of(name) for name in named if name.startswith("to")},
            stances=stances,
            main=None if line.clauses else seat_of("a") if "a" in named else ME,
            grounds=[(kind, party(first), party(second)) for kind, first, second in line.grounds],
            is_in_pack=line.is_for_pack,
        )

    def loosely(self, line: Written, others: list[Written]) -> Example:
        line = self._with_listener(self._with_list(replace(line, text=self._chosen(line.text))))
        example = self.plainly(line)
        other = self._random.choice(others)
        if self._chance(0.15) and not line.clauses and _can_follow(line, other):
            example = _joined(example, self.plainly(other, _SECOND_LINE), self._pick("joints"))
        example.is_in_pack = example.is_in_pack or (self._chance(0.3) and "vote" not in line.acts)
        example.text = self._with_slips(self._with_fillers(example.text))
        return example

    def clauses(self, line: Written) -> Iterator[Example]:
        """Each by itself, as it stands and with slips."""
        for clause in line.clauses:
            example = replace(self.plainly(clause), is_a_clause=True, is_in_pack=line.is_for_pack)
            yield example
            yield replace(example, text=self._with_slips(self._with_fillers(example.text)))

    def _chosen(self, text: str) -> str:
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda choice: self._random.choice(choice[1].split("/")), text)
        return text

    def _with_list(self, line: Written) -> Written:
        """Says of two or three seats what was said of one."""
        marks = re.findall(r"\{a(:\w+)?\}", line.text)
        if len(marks) != 1 or line.grounds or not self._chance(0.12):
            return line
        listed = self._pick("lists").format(*(f"{{{name}{marks[0]}}}" for name in ("a", "a2", "a3")))
        return replace(line, text=line.text.replace(f"{{a{marks[0]}}}", listed))

    def _with_listener(self, line: Written) -> Written:
        if "{to" in line.text:
            if self._chance(0.25):
                return replace(
                    line, text=re.sub(r"\A\{to\}[,，]? ?(?!\{|and|和)", "", line.text) or line.text
                )
            return line
        # "You are lying" takes a stance on whoever is named before it, which its marks cannot say.
        is_unmarked = set(line.acts) & {*kinds.STANCE_OF_ACT} and not re.search(r":[stv]+\}", line.text)
        is_statement = set(line.acts) <= {*kinds.STANCE_OF_ACT, "claim", "chatter", "argue", "laugh"}
        if is_unmarked or not self._chance(0.1 if is_statement else 0.4):
            return line
        frame = self._pick("to_a_listener_apart" if is_statement else "to_a_listener")
        return replace(line, text=frame.replace("...", line.text))

    def _with_fillers(self, text: str) -> str:
        if self._chance(0.2):
            text = self._pick("openers") + text
        if self._chance(0.15):
            text = text.rstrip("?？.。") + self._pick("closers")
        return text

    def _with_slips(self, text: str) -> str:
        if self._chance(0.3):
            text = re.sub("[?？]", " ", text)
        if self._chance(0.2):
            text = re.sub("[,，.。]", " ", text)
        words = list(re.finditer("[a-z]{4,}", text))
        if words and self._chance(0.15):
            word = self._random.choice(words)
            place = self._random.randrange(word.start() + 1, word.end() - 1)
            first, second = text[place : place + 2]
            slip = self._random.choice([second + first, second, first + first + second])
            text = text[:place] + slip + text[place + 2 :]
        return text

    def _pick(self, habit: str) -> str:
        return self._random.choice(self._habits[habit])

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance


def _can_follow(first: Written, second: Written) -> bool:
    is_in_one_room = first.is_for_pack == second.is_for_pack
    return (
        is_in_one_room
        and not second.clauses
        and "{to" not in second.text
        and not kinds.IDLE.intersection(second.acts)
    )


def _joined(first: Example, second: Example, joint: str) -> Example:
    acts = [act for act in first.acts if act not in kinds.IDLE] + second.acts
    text = first.text + joint + second.text
    return replace(
        first,
        text=text,
        acts=acts,
        stances=first.stances | second.stances,
        main=None,
        grounds=first.grounds + second.grounds,
    )


def real_lines(*, held_out: bool) -> list[dict]:
    """Lines that people typed in LLMafia's games. A third of the games is never fitted on."""
    folder = os.environ.get("NIGHTCALLER_REFERENCE_DATA")
    if not folder:
        return []
    rows = (Path(folder) / "talk" / "real-chat.jsonl").read_text(encoding="utf-8").splitlines()
    lines = [json.loads(row) for row in rows]
    for line in lines:
        line["names"] = {int(seat): name for seat, name in line["names"].items()}
    return [line for line in lines if _is_held_out(line) == held_out]


def _is_held_out(line: dict) -> bool:
    """A game is known by its set of names."""
    return zlib.crc32(" ".join(sorted(line["names"].values())).encode()) % 3 == 1


def real_examples() -> Iterator[Example]:
    """Only their stances are learnt: their acts are labelled more coarsely than the reader's."""
    for line in real_lines(held_out=False):
        stances: dict[int, set[str]] = {seat: set() for seat in line["names"]}
        for key, stance in (("suspects", "suspect"), ("trusts", "trust"), ("calls_vote", "vote")):
            for seat in line[key]:
                stances[seat].add(stance)
        made = set().union(*stances.values())
        acts = [act for act, stance in kinds.STANCE_OF_ACT.items() if stance in made]
        if line["act"] == "accuse" and not acts:
            acts = ["accuse"]
        yield Example(
            line["text"],
            acts,
            None,
            stances,
            tells_only_stances=True,
            speaker=line["seat"],
            names=line["names"],
        )


def pattern_examples(language: str) -> Iterator[Example]:
    """The lines that the patterns were mended on, for their claims and the many that only look like calls."""
    for path in sorted(patterns_lines.FOLDER.glob(f"round*-{language}.txt")):
        for row in path.read_text(encoding="utf-8").splitlines():
            seat, labels, text = row.split("|", 2)
            called = [int(label[1:]) for label in labels.split() if label.startswith(">")]
            acts = {"vote" if label.startswith(">") else "claim" for label in labels.split()}
            yield Example(
                text.replace("\\n", "\n"),
                sorted(acts),
                None,
                {target: {"vote"} for target in called},
                tells_only_votes=True,
                speaker=int(seat),
                names=patterns_lines.NAMES[language],
            )
