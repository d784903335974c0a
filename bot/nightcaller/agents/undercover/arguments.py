"""How a seat is persuaded. It checks what it is told against its own word and the record.

A charge that holds counts against the accused, and one that is false against whoever made it. A player who
adds a new detail that fits is excused their clue. To say a thing again adds nothing.
"""

from nightcaller.agents.talk.answers.cues import without_game_words
from nightcaller.agents.undercover.beliefs import LEANS, TRUE_OF_IT, WRONG, Beliefs
from nightcaller.agents.undercover.impression import Impression
from nightcaller.agents.undercover.lexicon import Lexicon
from nightcaller.agents.undercover.notebook import Charge, Clue, Notebook
from nightcaller.agents.undercover.terms import terms_of
from nightcaller.games.undercover.victory import CIVILIANS
from nightcaller_data import local_yaml

CHECKED = ("misfit", "vague", "copied", "record")
COPY = 0.6
"""The share of a clue's terms that makes it a copy of an earlier one."""
STUBBORNNESS = 1.2
"""How much further a detail must lean for a seat that is not open at all, than for one that is wholly."""


def holds(charge: Charge, book: Notebook, beliefs: Beliefs, lexicon: Lexicon) -> bool | None:
    """Whether a charge is true, as this seat sees it; None if it cannot tell."""
    if charge.topic == "record":
        return any(book.out.get(ballot.get(charge.target, 0)) == CIVILIANS for ballot in book.ballots)
    clues = [clue for clue in beliefs.reads if clue.seat == charge.target]
    if not clues or charge.topic not in CHECKED:
        return None
    reads = [beliefs.reads[clue] for clue in clues]
    if charge.topic == "copied":
        return any(_is_copy(clue, book, lexicon) for clue in clues)
    if charge.topic == "vague":
        return {"vague": True, "broad": True, "fits": False}.get(reads[-1])
    if any(read in (*WRONG, "doubtful") for read in reads):
        return True
    return False if all(read in ("fits", "broad") for read in reads) else None


def checked_charges(book: Notebook, beliefs: Beliefs, lexicon: Lexicon) -> dict[Charge, bool]:
    """Those of this round that it can judge."""
    charges = [charge for charge in book.charges if charge.round == book.round]
    verdicts = {charge: holds(charge, book, beliefs, lexicon) for charge in charges}
    return {charge: verdict for charge, verdict in verdicts.items() if verdict is not None}


def _is_copy(clue: Clue, book: Notebook, lexicon: Lexicon) -> bool:
    terms, property = set(lexicon.terms(clue.text)), lexicon.read(clue.text).property
    for earlier in book.clues[: book.clues.index(clue)]:
        if property is not None and property == lexicon.read(earlier.text).property:
            return True
        if terms and len(terms.intersection(lexicon.terms(earlier.text))) >= COPY * len(terms):
            return True
    return False


def plea_fits(
    plea: Clue, book: Notebook, against: Impression, lexicon: Lexicon, openness: float
) -> bool | None:
    """Whether what a line adds to the clues fits a word; None if it adds nothing that tells."""
    if book.gives_away(plea.text):
        return None
    known = {term for clue in book.clues for term in lexicon.terms(clue.text)}
    known.update(lexicon.terms(local_yaml(lexicon.language, "undercover/talk.yaml")["pleading_words"]))
    terms = terms_of(without_game_words(plea.text), lexicon.language)
    detail = ", ".join(form for term, form in terms.items() if term not in known)
    if not detail:
        return None
    fit = against.fit(detail)
    lean = fit.own - against.nearby(fit)
    if fit.own > TRUE_OF_IT and lean > STUBBORNNESS * (0.5 - openness):
        return True
    return False if lean < -2 * LEANS and fit.others.max() > 2 * TRUE_OF_IT else None
