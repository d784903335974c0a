"""Tells whoever brought a list of words what was left out of it."""

from collections.abc import Callable, Sequence

from nightcaller.engine import Card
from nightcaller.engine.decks import Deck, LeftOut
from nightcaller.narration.words import Words
from nightcaller_data import LANGUAGES, language_of

_LONGEST_QUOTE = 60


def reading_notes(words: Words, deck: Deck, most_quoted: int | None = None) -> list[str]:
    """A line for each row that was left out. Rows after the first `most_quoted` go by their numbers alone."""
    notes: list[str] = []
    if deck.legacy_encoding:
        sample = next((card for card in deck if not "".join(card).isascii()), deck[0])
        notes.append(words("read-as-legacy", encoding=deck.legacy_encoding, row=" | ".join(sample)))
    rows = sorted(deck.left_out)
    quoted = rows[:most_quoted]
    for row in quoted:
        why = words(f"left-out-{row.reason}")
        notes.append(words("row-left-out", line=str(row.line), why=why, row=row.row[:_LONGEST_QUOTE]))
    others = rows[len(quoted) :]
    for reason in dict.fromkeys(row.reason for row in others):
        numbers = _spans([row for row in others if row.reason == reason])
        # The numbers may be more than a message of the catalogues can take in.
        notes.append(f"{words('rows-left-out', why=words(f'left-out-{reason}'))} {numbers}")
    return notes


def knowledge_note(words: Words, deck: Sequence[Card], knows: Callable[[Card, str], bool]) -> str:
    """How many of a list's words AI seats know, in the language in which they know most of them."""
    listed = list({word.casefold(): word for card in deck for word in card}.values())
    unknown = {
        language: [word for word in listed if not knows((word,), language)]
        for language in dict.fromkeys((words.language, *LANGUAGES))
    }
    language = min(unknown, key=lambda code: len(unknown[code]))
    missing = unknown[language]
    return words(
        "words-known",
        language=language_of(language).name,
        known=len(listed) - len(missing),
        total=len(listed),
        unknown=len(missing),
        example=missing[0] if missing else "",
    )


def _spans(rows: Sequence[LeftOut]) -> str:
    """Such as "3, 7–9"."""
    spans: list[list[int]] = []
    for row in rows:
        if spans and row.line <= spans[-1][1] + 1:
            spans[-1][1] = row.line
        else:
            spans.append([row.line, row.line])
    return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in spans)
