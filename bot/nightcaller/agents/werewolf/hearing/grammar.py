"""Compiles each language's rules and the shared ones. hearing/pieces.yaml has the notation."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from nightcaller.agents.werewolf.hearing import marks
from nightcaller_data import any_pattern, language_of, own_yaml, pooled_yaml, read_yaml

Match = re.Match[str]

_LOOK_BACK = 40
_PIECE = re.compile(r"(?<!\?P)<([a-z_]+)>")
_PLAIN_GROUP = re.compile(r"(?<!\\)\((?!\?)")
FOLDER = "werewolf/hearing"
CUES = f"{FOLDER}/cues.yaml"
_SHARED_FILES = ("moods",)


@dataclass(frozen=True, slots=True)
class _Rule:
    patterns: tuple[re.Pattern[str], ...]
    unless_before: re.Pattern[str] | None
    unless_after: re.Pattern[str] | None

    def matches(self, text: str) -> Iterator[Match]:
        before, after = self.unless_before, self.unless_after
        for pattern in self.patterns:
            for match in pattern.finditer(text):
                start, end = match.span()
                if before and _vetoed_before(before, text, start):
                    continue
                if not (after and after.match(text, end)):
                    yield match


def _vetoed_before(veto: re.Pattern[str], text: str, start: int) -> bool:
    # The match itself stays in sight, behind a separator, so that a veto can depend on how it begins.
    return bool(veto.search(f"{text[max(0, start - _LOOK_BACK) : start]}\0{text[start : start + 16]}"))


def cue(key: str) -> str:
    """The pattern that the languages' cues.yaml have for a key."""
    return any_pattern(CUES, key)


def find(rule: str, text: str, languages: Iterable[str]) -> list[Match]:
    """The matches of a rule such as "votes.call", from left to right."""
    rules = [_shared_rule(rule), *(_own_rule(rule, language) for language in languages)]
    found = [match for compiled in rules if compiled for match in compiled.matches(text)]
    return sorted(found, key=Match.start)


@cache
def _shared_rule(rule: str) -> _Rule | None:
    file, name = rule.split(".")
    if file not in _SHARED_FILES or name not in read_yaml(f"hearing/{file}.yaml"):
        return None
    pieces = pooled_yaml(CUES) | marks.pieces() | read_yaml("hearing/pieces.yaml")
    return _compile(read_yaml(f"hearing/{file}.yaml")[name], pieces, edge="")


@cache
def _own_rule(rule: str, language: str) -> _Rule | None:
    file, name = rule.split(".")
    rules = own_yaml(language, f"{FOLDER}/{file}.yaml")
    if name not in rules:
        return None
    pieces = marks.pieces() | read_yaml("hearing/pieces.yaml")
    pieces |= own_yaml(language, f"{FOLDER}/pieces.yaml") | rules.get("pieces", {})
    script = language_of(language).script
    # Where words are spaced, a pattern neither starts nor ends inside one.
    edge = f"(?:(?<![{script.letters}])|(?![{script.letters}]))" if script.spaced else ""
    return _compile(rules[name], pieces, edge)


def _compile(entry: Mapping[str, str], pieces: Mapping[str, str], edge: str) -> _Rule:
    def build(source: str, shape: str) -> re.Pattern[str]:
        return re.compile(shape.format(_PLAIN_GROUP.sub("(?:", _expand(source, pieces))), re.ASCII)

    return _Rule(
        tuple(build(line, f"{edge}{{}}{edge}") for line in entry["match"].splitlines()),
        build(entry["unless_before"], rf"{edge}{{}}\x00") if "unless_before" in entry else None,
        build(entry["unless_after"], "{}") if "unless_after" in entry else None,
    )


def _expand(source: str, pieces: Mapping[str, str]) -> str:
    choices = "|".join(source.splitlines())
    return f"(?:{_PIECE.sub(lambda piece: _expand(pieces[piece[1]], pieces), choices)})"
