"""Reads a board as people type it: "2 wolves, seer", "wolf x2 + seer", "预女猎白 四狼四民"."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from nightcaller.engine import Refusal
from nightcaller.folding import fold
from nightcaller.games.werewolf.role import all_roles
from nightcaller_data import LANGUAGES, pooled_yaml, read_yaml
from nightcaller_data.role_texts import role_texts

LONGEST_BOARD = 300
SEATS, SPECIALS = "seats", "specials"

_MOST_DIGITS = 3
_FEWEST_IN_A_TOTAL = 4
_GAP = r"[\s_\-‐–—]"
_BLANKS = re.compile(r"[\s_\-‐–—:=()\[\]{}【】「」“”‘’\"'`]+")
_SEPARATORS = re.compile(r"[,;+&/|.、。·•!\n]+")
_DIGITS = re.compile(r"\d+")
_TIMES = re.compile(r"[×✕✖*]|x(?![a-z])|(?<=\d)x")
_WORD = re.compile(r"[a-z]+|[^\W\da-z_]+|.")


@dataclass(frozen=True, slots=True)
class _Token:
    kind: str
    """role (or a total), number, times, separator or filler."""
    value: Any
    text: str
    spaced: bool
    """Whether a blank comes before it."""


@cache
def words() -> Any:
    """The words of a board, with those for each role under `roles`."""
    roles = {role: _words_for(role) for role in all_roles()}
    numerous = read_yaml("boards/werewolf.yaml")["numerous"]
    return {**pooled_yaml("werewolf/boards.yaml"), "roles": roles, "numerous": numerous}


def _words_for(role: str) -> list[str]:
    spellings: list[str] = []
    for language in LANGUAGES:
        texts = role_texts(language, role)
        spellings += map(tidy, [*texts.words, *texts.in_boards, *texts.names])
    return list(dict.fromkeys(spellings))


def tidy(typed: str) -> str:
    """The folded text, without stray accents."""
    if len(typed) > LONGEST_BOARD:
        raise Refusal("board-too-long", most=LONGEST_BOARD)
    return "".join(char for char in fold(typed) if unicodedata.category(char) != "Mn").strip()


@lru_cache(maxsize=256)
def name_key(typed: str) -> tuple[str, str]:
    """A name's letters and its number, so that "9人标准局" and "标准9" are the same."""
    letters, digits = "", ""
    for token in _tokens(tidy(typed)):
        if token.kind == "number":
            digits += f"{token.value} "
        elif token.kind not in ("separator", "filler") and token.value != SEATS:
            letters += re.sub(_GAP, "", token.text)
    return letters, digits


def read_roles(typed: str) -> Counter[str]:
    """How many of each role a list names, with any totals under `SEATS` and `SPECIALS`."""
    tokens = [token for token in _tokens(tidy(typed)) if token.kind != "filler"]
    for token in tokens:
        if token.kind == "unknown":
            raise _unknown(token.text, alone=not any(other.kind == "role" for other in tokens), typed=typed)
    counts: Counter[str] = Counter()
    counted = _attach_numbers(tokens)
    for place, token in enumerate(tokens):
        if token.kind == "role" and (place in counted or token.value not in (SEATS, SPECIALS)):
            counts[token.value] += counted.get(place, 1)
    return counts


def _unknown(word: str, *, alone: bool, typed: str) -> Refusal:
    roles = {spelling: role for role, spellings in words()["roles"].items() for spelling in spellings}
    if close := difflib.get_close_matches(word, roles, n=1, cutoff=0.75):
        return Refusal("misspelt-role", word=word, role=roles[close[0]])
    return Refusal("unknown-board", board=typed.strip()) if alone else Refusal("unknown-role", word=word)


@cache
def _vocabulary() -> tuple[re.Pattern[str], list[tuple[str, Any]]]:
    """One pattern with a group for each word, longest first, and what each group means."""
    table = words()
    meanings = {word: (kind, None) for kind in ("separator", "filler") for word in table[f"{kind}s"]}
    meanings |= dict.fromkeys(table["the_rest"], ("filler", None))
    for kind, section in (("number", "numbers"), ("role", "totals"), ("role", "roles")):
        meanings |= {word: (kind, value) for value, spellings in table[section].items() for word in spellings}
    spellings = sorted(meanings, key=len, reverse=True)

    def pattern(word: str) -> str:
        spelt = f"{_GAP}*".join(map(re.escape, re.split(_GAP, word)))
        if not re.search("[a-z]", word):
            return spelt
        plural = "(?:e?s)?" if meanings[word][0] == "role" else ""
        return spelt + plural + r"(?=x\s*\d|[^a-z]|$)"

    return re.compile("|".join(f"({pattern(w)})" for w in spellings)), [meanings[w] for w in spellings]


def _tokens(text: str) -> Iterator[_Token]:
    known, meanings = _vocabulary()
    place, spaced = 0, False
    while place < len(text):
        kind, value = "unknown", None
        if (found := _BLANKS.match(text, place)) and "\n" not in found[0]:
            place, spaced = found.end(), True
            continue
        if found := found or _SEPARATORS.match(text, place):
            kind = "separator"
        elif found := known.match(text, place):
            kind, value = meanings[(found.lastindex or 0) - 1]
        elif found := _DIGITS.match(text, place):
            if len(found[0]) > _MOST_DIGITS:
                raise Refusal("huge-count")
            kind, value = "number", int(found[0])
        elif found := _TIMES.match(text, place):
            kind = "times"
        else:
            found = _WORD.match(text, place)
        assert found is not None
        end = found.end()
        if kind == "unknown" and not found[0].isascii():
            # Its script may have no spaces, so an unknown word runs up to the next known one.
            end = next((stop for stop in range(place + 1, end) if known.match(text, stop)), end)
        yield _Token(kind, value, text[place:end], spaced)
        place, spaced = end, False


def _attach_numbers(tokens: Sequence[_Token]) -> dict[int, int]:
    """The count of each role that has one, by its place. A count may come before its role or after it."""
    # The best reading so far, for each role that the latest number may have gone to.
    readings: dict[int, tuple[int, dict[int, int]]] = {-1: (0, {})}
    for place, token in enumerate(tokens):
        if token.kind == "number":
            earlier, readings = readings, {}
            for role, fit in _neighbours(tokens, place):
                if free := [reading for taken, reading in earlier.items() if taken != role]:
                    score, counts = max(free, key=lambda reading: reading[0])
                    readings[role] = score + fit, {**counts, role: token.value}
            if not readings:
                raise Refusal("stray-count", word=token.text)
    return max(readings.values(), key=lambda reading: reading[0])[1]


def _neighbours(tokens: Sequence[_Token], place: int) -> Iterator[tuple[int, int]]:
    """The roles on either side of a number, each with how well the number fits it."""
    count = tokens[place].value
    for side in (1, -1):
        times = 0 <= place + side < len(tokens) and tokens[place + side].kind == "times"
        other = place + side * (1 + times)
        if not 0 <= other < len(tokens) or tokens[other].kind != "role":
            continue
        role = tokens[other]
        if role.value == SEATS and count < _FEWEST_IN_A_TOTAL:
            continue
        touching = not tokens[max(place, other)].spaced
        # Each sign outweighs all that follow it.
        signs = (
            times,
            touching,
            count > 1 and role.value in (*words()["numerous"], SPECIALS),
            count != 1 and role.text.endswith("s"),
            side == 1,
        )
        yield other, sum(sign << rank for rank, sign in enumerate(reversed(signs)))
