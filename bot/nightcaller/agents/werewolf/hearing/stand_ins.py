"""Puts a line into the words of its board.

Where no doctor is on the board, whoever says "the doctor" means the guard. Where a bear is, "bear" is a role.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache, lru_cache

from nightcaller.games.werewolf.role import all_roles
from nightcaller.names import find_seats, normalise
from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES, language_of
from nightcaller_data.role_texts import role_texts

_Rewording = tuple[re.Pattern[str], str]


def as_meant(text: str, names: Mapping[int, str], board: tuple[str, ...]) -> str:
    """The text, with such words replaced. A word in a player's name is left alone."""
    if not board:
        return text
    text = normalise(text)
    for words, meant in _rewordings(board):
        found = list(words.finditer(text))
        if not found:
            continue
        seats = find_seats(text, names)
        for word in reversed(found):
            if not any(seat.start < word.end() and word.start() < seat.end for seat in seats):
                text = text[: word.start()] + meant + text[word.end() :]
    return text


def stand_in(role: str, board: Collection[str], language: str = DEFAULT_LANGUAGE) -> str:
    """The role that a table takes this one to mean, which is mostly itself."""
    if role in board:
        return role
    return next((other for other in role_texts(language, role).also_means if other in board), role)


@lru_cache(maxsize=64)
def _rewordings(board: tuple[str, ...]) -> list[_Rewording]:
    found = []
    for language in LANGUAGES:
        for role in all_roles():
            texts, other = role_texts(language, role), stand_in(role, board, language)
            if role in board and texts.on_board:
                found.append((_whole(language, "|".join(texts.on_board)), _plain_words(language, role)[0]))
            elif other != role:
                found.append((_any_word(language, role), _plain_words(language, other)[0]))
            elif role not in board and texts.else_read_as:
                found.append((_any_word(language, role), texts.else_read_as))
    return found


def _plain_words(language: str, role: str) -> list[str]:
    """Those that mean the role wherever they stand."""
    texts = role_texts(language, role)
    return [word for word in map(normalise, (*texts.names, *texts.words)) if word not in texts.in_boards]


def _any_word(language: str, role: str) -> re.Pattern[str]:
    longest_first = sorted(_plain_words(language, role), key=len, reverse=True)
    return _whole(language, "|".join(map(re.escape, longest_first)))


@cache
def _whole(language: str, forms: str) -> re.Pattern[str]:
    return re.compile(language_of(language).script.whole(forms))
