"""What a seat says for its own clue. It answers the charge that was made, and no other."""

from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.answers.cues import cued, has_cue
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.undercover.answers.opinions import Opinion
from nightcaller.agents.undercover.answers.public_facts import is_quotable
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.games.undercover.victory import BLANK

HARMLESS_CLUES = 5
"""A word's first clues are its topic's, which are as true of the other word."""


def own_lines_today(asked: Asked) -> list[Utterance]:
    talk = asked.conversation
    return [line for line in talk.in_room() if line.seat == asked.seat and line.day == talk.day]


def charge_made(asked: Asked) -> str | None:
    return "too_plain" if has_cue("too_plain", asked) else cued("charges", asked)


def stand_by_clue(opinion: Opinion, asked: Asked) -> str:
    """The clue that the line raises, or else its latest."""
    asked.spoken_of.append(asked.seat)
    own = [clue for clue in opinion.book.clues if clue.seat == asked.seat]
    if not own:
        return asked.say("no_own_clue")
    clue = opinion.raised_of(asked.seat) or own[-1]
    named = asked.word("quoted", text=clue.text) if is_quotable(clue, asked) else asked.word("my_clue")
    charge = charge_made(asked)
    return asked.say(f"charged_{charge}" if charge else "own_clue", clue=named)


def explain_clue(opinion: Opinion, asked: Asked) -> str:
    stand = stand_by_clue(opinion, asked)
    if charge_made(asked) == "too_plain":
        return stand
    detail = _harmless_detail(opinion, asked)
    return asked.sentences(stand, asked.say("detail", detail=detail) if detail else asked.say("no_detail"))


def _harmless_detail(opinion: Opinion, asked: Asked) -> str | None:
    """One a round. With a blank at the table nobody adds any, so the blank's having none does not show."""
    book, known = opinion.book, lexicon(asked.company.language)
    word = known.number(book.word) if book.word else None
    if word is None or BLANK in book.roles:
        return None
    harmless = [clue for clue in known.clues[word][:HARMLESS_CLUES] if book.allows(clue)]
    own = [line.text for line in own_lines_today(asked)]
    if any(clue in text for clue in harmless for text in own):
        return None
    return next((clue for clue in harmless if clue.lower() not in asked.heard), None)
