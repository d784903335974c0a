"""The words of a line that settle what it is about, where its reading does not."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from nightcaller.agents.names import mentioned, normalise
from nightcaller.agents.talk.answers.asked import Asked
from nightcaller.agents.talk.reading import Act
from nightcaller_data import pooled_yaml

Topic = Callable[[Act, Asked], str | None]
Topics = Mapping[str, Topic]

_LONGEST_LINE = 500
_SET_PIECES = ("help", "tie", "summary")
_UNPLACED = ("chatter", "small_talk")


@cache
def _cues(group: str) -> dict[str, re.Pattern[str]]:
    entries = pooled_yaml("talk/answer-cues.yaml")[group]
    return {name: re.compile("|".join(lines.splitlines()), re.ASCII) for name, lines in entries.items()}


def plain_text(asked: Asked) -> str:
    return normalise(asked.line.text[:_LONGEST_LINE])


def without_game_words(text: str) -> str:
    return _cues("signs")["game"].sub(" ", normalise(text[:_LONGEST_LINE]))


def has_cue(name: str, asked: Asked) -> bool:
    return bool(_cues("signs")[name].search(plain_text(asked)))


def cued(group: str, asked: Asked) -> str | None:
    """The first of a group's topics whose words the line has."""
    text = plain_text(asked)
    return next((name for name, cue in _cues(group).items() if cue.search(text)), None)


def day_named(asked: Asked) -> int | None:
    found = _cues("signs")["numbered_day"].search(plain_text(asked))
    if found:
        return int(re.sub(r"\D", "", found[0]))
    if has_cue("first_day", asked):
        return 1
    return None


def longest_named(asked: Asked, words: Iterable[str]) -> str | None:
    """The longest of these words that the line holds, and not as a part of a longer word."""
    text = plain_text(asked)
    held = [word for word in words if word in text and re.search(_whole(word), text)]
    return max(held, key=len, default=None)


def _whole(word: str) -> str:
    return rf"(?<![a-z]){re.escape(word)}s?(?![a-z])" if word.isascii() else re.escape(word)


def _is_borne_out(act: Act, asked: Asked) -> bool:
    """A set piece is no answer to a pointed question that has none of its words."""
    if act.topic not in _SET_PIECES or _cues(act.kind)[act.topic].search(plain_text(asked)):
        return True
    return not (act.role or mentioned(asked.line.text, asked.company.names) or has_cue("game", asked))


def by_topic(kind: str, topics: Topics) -> Topic:
    """An answerer for one kind of act. Where the reader was unsure, the line's own words come first."""

    def answer(act: Act, asked: Asked) -> str | None:
        if act.kind == kind and asked.line.reading.sure:
            tries = [act.topic if _is_borne_out(act, asked) else None, cued(kind, asked)]
        elif act.kind == kind:
            # A guessed topic that nothing in the line bears out would answer some other question.
            tries = [cued(kind, asked), act.topic if act.about or act.role else None]
        elif act.kind in _UNPLACED and has_cue("question", asked) and not cued("small_talk", asked):
            tries = [cued(kind, asked)]
        else:
            return None
        for topic in tries:
            text = topics[topic](act, asked) if topic and topic in topics else None
            if text:
                return text
        return None

    return answer
