"""Where no doctor is on the board, whoever says "the doctor" means the guard."""

import re
from collections.abc import Collection
from functools import cache

from nightcaller.games.werewolf.role import all_roles
from nightcaller_data import LANGUAGES, language_of
from nightcaller_data.role_texts import role_texts, spoken_forms


def as_meant(text: str, names: Collection[str], board: Collection[str]) -> str:
    """The text, with the words for such roles replaced. A word in a player's name is left alone."""
    for role, words, meant in _stand_ins():
        if board and role not in board and not any(map(words.search, names)):
            text = words.sub(meant, text)
    return text


@cache
def _stand_ins() -> list[tuple[str, re.Pattern[str], str]]:
    found = []
    for language in LANGUAGES:
        for role in all_roles():
            texts = role_texts(language, role)
            if texts.also_means:
                forms = "|".join(map(re.escape, sorted([*texts.names, *texts.words], key=len, reverse=True)))
                words = re.compile(language_of(language).script.whole(forms), re.IGNORECASE)
                found.append((role, words, spoken_forms(language, texts.also_means)[0]))
    return found
