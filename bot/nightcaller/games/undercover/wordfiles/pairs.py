"""From rows of cells to a deck of pairs."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from nightcaller.engine import Card, Refusal
from nightcaller.engine.decks import Deck, LeftOut

MOST_PAIRS = 10_000
LONGEST_WORD = 40
LONGEST_LINE = 2000

_STRAY_JOINER = re.compile("\u200d(?![\u2190-\u2bff\U0001f000-\U0001faff])")
"""Before an emoji, a joiner is part of the picture."""

Row = tuple[int, list[str]]
"""A line's number and its cells."""


def deck_of(rows: Sequence[Row], left_out: Sequence[LeftOut]) -> Deck:
    if len(rows) > MOST_PAIRS:
        raise Refusal("words-too-many", most=MOST_PAIRS)
    if not rows and left_out:
        raise Refusal("words-none", left_out=len(left_out), row=min(left_out).row[:60])
    if not rows:
        raise Refusal("words-none", left_out=0)
    deck = Deck()
    deck.left_out += left_out
    seen = set()
    for row in rows:
        pair = _pair(*row)
        either_way = frozenset(map(_folded, pair))
        if either_way in seen:
            deck.left_out.append(leave_out(row, "repeat"))
            continue
        seen.add(either_way)
        deck.append(pair)
        deck.lines[pair] = row[0]
    deck.left_out.sort()
    return deck


def leave_out(row: Row, reason: str) -> LeftOut:
    line, cells = row
    return LeftOut(line, reason, " | ".join(filled(cells)))


def filled(cells: Iterable[str]) -> list[str]:
    return [word for word in map(tidy, cells) if word]


def tidy(cell: str) -> str:
    cell = _STRAY_JOINER.sub("", cell[:LONGEST_LINE])
    visible = "".join(c for c in cell if c == "\u200d" or unicodedata.category(c) not in ("Cf", "Cs"))
    word = " ".join(unicodedata.normalize("NFC", visible).split())
    return word[1:-1].strip() if word[:1] + word[-1:] in ('""', "“”", "''", "‘’") else word


def _pair(line: int, cells: list[str]) -> Card:
    words = filled(cells)
    shown = " | ".join(words)[:60]
    if len(words) != 2:
        raise Refusal("words-not-a-pair", line=line, row=shown, count=len(words))
    if max(map(len, words)) > LONGEST_WORD:
        raise Refusal("words-too-long", line=line, most=LONGEST_WORD)
    if not all(any(letter.isalnum() for letter in word) for word in words):
        raise Refusal("words-no-letters", line=line, row=shown)
    if _folded(words[0]) == _folded(words[1]):
        raise Refusal("words-same", line=line, row=shown)
    return tuple(words)


def _folded(word: str) -> str:
    """Only case and width make no difference. An ending, a sign or an accent may be the point of a pair."""
    return unicodedata.normalize("NFKC", word).lower()
