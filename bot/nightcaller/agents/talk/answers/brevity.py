"""Keeps an answer to one point, and from saying what has just been said."""

import re
from collections.abc import Sequence

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.talk.answers.asked import Asked

FEW_WORDS = 48
"""In bytes of UTF-8, which measure an English and a Chinese phrase about alike."""
LONG_CLAUSE = 27

_SENTENCE = re.compile(r"(?:“[^”]*”|.)+?(?:[.!?]+(?: |$)|[。！？]+|$)")
_CLAUSE_END = re.compile(r"[,.;:!?，。；：！？]")


def is_brief(text: str) -> bool:
    return len(text.encode()) <= FEW_WORDS


def repeats(part: Speech, earlier: Sequence[Speech]) -> bool:
    """Whether it gives a reason or a long clause of an earlier part again."""
    if any(reason in other.reasons for other in earlier for reason in part.reasons):
        return True
    said = " ".join(other.text for other in earlier).lower()
    clauses = (clause.strip() for clause in _CLAUSE_END.split(part.text.lower()))
    return any(len(clause.encode()) >= LONG_CLAUSE and clause in said for clause in clauses)


def without_echoes(text: str, asked: Asked) -> str:
    """No sentence twice. One that another seat has just given in answer to the same line is credited."""
    others = [
        line
        for line in asked.conversation.in_room(asked.line.room)
        if line.is_answer and line.reading.follows == asked.line.ref and line.seat != asked.seat
    ]
    kept: list[str] = []
    credit = None
    for sentence in dict.fromkeys(found.strip() for found in _SENTENCE.findall(text)):
        bare = sentence[:-1].lower()
        first = next((line.seat for line in others if bare in line.text.lower()), None)
        if first and kept and len(bare.encode()) >= LONG_CLAUSE:
            credit = credit or asked.say("as_was_said", who=asked.name(first))
        else:
            kept.append(sentence)
    return asked.sentences(*kept, credit)
