"""Compiles the rules in nightcaller_data/hearing, whose notation pieces.yaml explains."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from nightcaller.agents.werewolf.hearing import marks
from nightcaller_data import read_yaml

Match = re.Match[str]

_LOOK_BACK = 40
_PIECE = re.compile(r"(?<!\?P)<([a-z_]+)>")
_PLAIN_GROUP = re.compile(r"(?<!\\)\((?!\?)")
# An English pattern neither starts nor ends inside a word.
_WORD_EDGE = "(?:(?<![a-z])|(?![a-z]))"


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


def find(rule: str, text: str, languages: Iterable[str]) -> list[Match]:
    """The matches of a rule such as "votes.call", from left to right."""
    found = [
        match
        for language in ("any", *languages)
        if (compiled := _compile(rule, language))
        for match in compiled.matches(text)
    ]
    return sorted(found, key=Match.start)


@cache
def _compile(rule: str, language: str) -> _Rule | None:
    file, name = rule.split(".")
    rules, shared = read_yaml(f"hearing/{file}.yaml"), read_yaml("hearing/pieces.yaml")
    entry = rules[name].get(language)
    if entry is None:
        return None
    pieces = marks.pieces() | shared["any"] | shared.get(language, {})
    pieces |= rules.get("pieces", {}).get(language, {})
    edge = _WORD_EDGE if language == "en" else ""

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
