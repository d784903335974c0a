"""Werewolf's part in the understanding of talk."""

import re
from collections.abc import Collection, Mapping

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.understanding import (
    CHECKER,
    FOE,
    OTHER_ROLE,
    Ear,
    Piece,
    RoleWord,
    Setting,
    hear_alone,
)
from nightcaller.agents.werewolf.hearing import marks
from nightcaller.agents.werewolf.hearing.line import marked
from nightcaller.agents.werewolf.hearing.listener import hear_patterns
from nightcaller.agents.werewolf.hearing.rare_questions import hear_question
from nightcaller.agents.werewolf.hearing.stand_ins import as_meant

_MARK = re.compile(f"([{chr(marks.NAMED)}-{chr(marks.HE - 1)}])")


def hear(
    text: str, speaker: int, names: Mapping[int, str], language: str, board: Collection[str] = ()
) -> tuple[Statement, ...]:
    """What ``speaker`` states in ``text``, without repeats: by the patterns, then by the learned reader.

    ``names`` has every seat. Every language is heard at any table; ``language`` decides only for a line
    of nothing but seats and roles, such as "3 🐺". ``board`` has the roles in play, if they are known.
    """
    setting = Setting(tuple(board))
    return hear_alone(as_meant(text, names, setting.roles), speaker, names, language, EAR, setting)


def _split(text: str, names: Mapping[int, str]) -> list[Piece]:
    return [_piece(part) for part in _MARK.split(marked(text, names)) if part]


def _piece(part: str) -> Piece:
    if not _MARK.fullmatch(part):
        return part
    if ord(part) < marks.ROLE:
        return ord(part) - marks.NAMED
    role = marks.roles()[ord(part) - marks.ROLE]
    if role.is_foe:
        return RoleWord(role.id, FOE)
    return RoleWord(role.id, CHECKER if "check" in role.acts else OTHER_ROLE)


EAR = Ear(
    _split,
    hear_patterns,
    foreign=frozenset({"ask_clue", "ask_fact:clues", "ask_rule:clues"}),
    as_meant=as_meant,
    question=hear_question,
)
