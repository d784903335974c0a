"""Which clues a line quotes or alludes to."""

from collections.abc import Collection

from nightcaller.agents.talk.answers.cues import without_game_words
from nightcaller.agents.undercover.notebook import Clue, Notebook
from nightcaller.agents.undercover.terms import terms_of
from nightcaller.games.undercover.spelling import essence

ENOUGH = 0.4
"""The share of a clue's terms, or of the line's, that recalls a clue whose giver is not named."""


def clues_raised(text: str, book: Notebook, language: str, named: Collection[int]) -> list[Clue]:
    """For each seat at most one, and first those of the seats that are `named` or spoken to."""
    typed = set(terms_of(without_game_words(text), language))
    shares = {}
    for clue in reversed(book.clues):
        terms = terms_of(clue.text, language)
        shared = typed.intersection(terms)
        # One Chinese character is shared by chance.
        if not any(len(term) > 1 for term in shared):
            continue
        share = 1 if essence(clue.text) in essence(text) else len(shared) / len(terms)
        if max(share, len(shared) / len(typed)) >= ENOUGH or clue.seat in named:
            shares[clue] = share
    by_seat: dict[int, Clue] = {}
    for clue in sorted(shares, key=lambda clue: (clue.seat not in named, -shares[clue])):
        by_seat.setdefault(clue.seat, clue)
    return list(by_seat.values())
