"""Which clues a line quotes or alludes to."""

from nightcaller.agents.names import mentioned
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.answers.cues import without_game_words
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Clue, Notebook

ENOUGH = 0.4
"""The share of a clue's terms that recalls it, where its giver is not named."""


def clues_raised(book: Notebook, asked: Asked) -> list[Clue]:
    """For each seat at most one, and first those of seats that are named or spoken to."""
    known = lexicon(asked.company.language)
    typed = set(known.terms(without_game_words(asked)))
    named = {*mentioned(asked.line.text, asked.company.names), *asked.line.reading.to}
    shares = {}
    for clue in reversed(book.clues):
        terms = known.terms(clue.text)
        shared = typed.intersection(terms)
        # One Chinese character is shared by chance.
        if not any(len(term) > 1 for term in shared):
            continue
        share = len(shared) / len(terms)
        if share >= ENOUGH or clue.seat in (*named, asked.asker):
            shares[clue] = share
    by_seat: dict[int, Clue] = {}
    for clue in sorted(shares, key=lambda clue: (clue.seat not in named, -shares[clue])):
        by_seat.setdefault(clue.seat, clue)
    return list(by_seat.values())
