"""Reads a line as a move, by the phrases that the catalogues give for each choice, in every language.

A line is a move only if all of it is one: a phrase, perhaps between fillers ("I'll", "please") and before
a reason ("because..."). So "don't vote 2" needs no list of negations: it fits no phrase. A line that
only starts as a move ("vote 2 or 3") is read as unsure. Nothing here depends on who typed the line.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from nightcaller.names import SEAT_SUFFIX, find_seats, mentioned, normalise
from nightcaller.narration.narrator import TARGET, Narrator
from nightcaller.narration.words import Words
from nightcaller_data import LANGUAGES, pooled_yaml

ANY_VERB = ""
"""The key of a line that is only a seat."""
_AT_SELF = "(self)"
LONGEST_MOVE = 120
_GAP = r"(?:(?<![a-z])|(?![a-z]))[ :-]*"
"""Between the words of a phrase. Only letters need parting: "vote2" is a vote, and "killian" a name."""
_ENDS = " .,!~。、…"
_CLAUSE_BREAK = re.compile(r"[,.;!。、\n…]+|(?<=[\u3400-\u9fff]) ")


@dataclass(frozen=True, slots=True)
class Reading:
    key: str
    """`<verb>` or `<prompt>-<verb>`, as in the catalogues."""
    target: int | None = None
    sure: bool = True
    only_in_private: bool = False
    """At the table, a name alone calls that player, and "vote me" is said to the others."""
    pair: tuple[int, int] | None = None
    """The two seats of "swap 3 and 5". Such a line is not `sure`, since most choices take one."""


def read(narrator: Narrator, text: str, names: Mapping[int, str], typist: int) -> list[Reading]:
    """All that a line may mean. Which of it the typist can do is the caller's question."""
    line = normalise(text[:LONGEST_MOVE])
    line = re.split(_any_of("reason"), line)[0].lstrip("/!").strip(_ENDS)
    if not line or re.search(_any_of("question"), line):
        return []
    readings = _read_whole(narrator, line, names, typist)
    if len(text) > LONGEST_MOVE and not re.search(_any_of("reason"), text[:LONGEST_MOVE]):
        return [replace(reading, sure=False, pair=None) for reading in readings]
    if readings:
        return readings
    opening = _read_whole(narrator, _CLAUSE_BREAK.split(line)[0], names, typist)
    return [replace(reading, sure=False, pair=None) for reading in opening if reading.key != ANY_VERB]


def last_clause(text: str) -> str:
    return _CLAUSE_BREAK.split(normalise(text[-LONGEST_MOVE:]).rstrip(_ENDS))[-1]


def _read_whole(narrator: Narrator, line: str, names: Mapping[int, str], typist: int) -> list[Reading]:
    readings = []
    for key, at_self, match in _matches(narrator, line):
        named = match.groupdict().get("target")
        if named is None:
            readings.append(Reading(key, typist if at_self else None))
        elif re.fullmatch(_any_of("myself"), named):
            readings.append(Reading(key, typist))
        elif re.fullmatch(_any_of("me"), named):
            readings.append(Reading(key, typist, only_in_private=True))
        elif seat := _seat_called(named, names):
            readings.append(Reading(key, seat))
        elif re.search(r"\d|^@?[a-z]+$", named) or mentioned(named, names):
            readings.append(Reading(key, sure=False, pair=_pair_called(named, names, typist)))
    if not any(reading.sure for reading in readings) and (seat := _seat_called(line, names)):
        is_number = re.fullmatch(rf"#?\d+ ?{SEAT_SUFFIX}?|.{{1,2}}{SEAT_SUFFIX}", line)
        readings.append(Reading(ANY_VERB, seat, only_in_private=not is_number))
    return readings


def _pair_called(text: str, names: Mapping[int, str], typist: int) -> tuple[int, int] | None:
    """The two seats that the whole of a text names."""

    def called(part: str) -> int | None:
        is_typist = re.fullmatch(f"{_any_of('me')}|{_any_of('myself')}", part)
        return typist if is_typist else _seat_called(part, names)

    for joint in re.finditer(f" ?{_any_of('and')} ?| ", text):
        one, other = called(text[: joint.start()]), called(text[joint.end() :])
        if one and other and one != other:
            return one, other
    return None


def _seat_called(text: str, names: Mapping[int, str]) -> int | None:
    """The seat that the whole of a text names."""
    # A verb has shown that a seat comes next, so doubtful forms ("Will", "two", "三") are marked as seats.
    marked = [form.format(text) for form in pooled_yaml("names.yaml")["as_seat"]]
    for form in (text, f"@{text}", *marked):
        for mention in find_seats(form, names):
            if (mention.start, mention.end) == (0, len(form)):
                return mention.seat
    # A name may be copied with its number, or end in the very marks that were trimmed off the line.
    seats = [
        seat
        for seat, name in names.items()
        if re.fullmatch(f"(@|{seat}{SEAT_SUFFIX}? ?)?{re.escape(normalise(name).strip(_ENDS))}", text)
    ]
    return seats[0] if len(seats) == 1 and not text.isdigit() else None


def _either(phrases: Iterable[str]) -> str:
    patterns = []
    for phrase in sorted(phrases, key=len, reverse=True):
        words = normalise(phrase).replace(TARGET, f" {TARGET} ").split()
        parts = ["(?P<target>.+?)" if word == TARGET else re.escape(word) for word in words]
        patterns.append(_GAP.join(parts).replace("'", "'?"))
    return f"(?:{'|'.join(patterns)})"


@cache
def _any_of(kind: str) -> str:
    lists = [Words(language)(f"move-{kind}") for language in LANGUAGES]
    return _either(phrase.strip() for phrase in "|".join(lists).split("|"))


def _matches(narrator: Narrator, line: str) -> Iterator[tuple[str, bool, re.Match[str]]]:
    """For each phrase that fits the whole line: its key, whether it aims at the typist, and the match."""
    bare_line = line.replace("'", "")
    for longest, key, phrase, words in _phrases(narrator):
        # Compiling every pattern would hold up all tables for most of a second, so the words go first.
        if longest not in bare_line or not all(word in bare_line for word in words):
            continue
        if match := _pattern(phrase.removesuffix(_AT_SELF)).fullmatch(line):
            yield key, phrase.endswith(_AT_SELF), match


@cache
def _phrases(narrator: Narrator) -> list[tuple[str, str, str, list[str]]]:
    """Each phrase's longest word, its key, the phrase, and the words that a line needs, less apostrophes."""
    pairs = dict.fromkeys(pair for language in LANGUAGES for pair in narrator.phrases(Words(language)))
    phrases = []
    for key, phrase in pairs:
        if phrase != TARGET:
            words = normalise(phrase.removesuffix(_AT_SELF)).replace(TARGET, " ").replace("'", "").split()
            phrases.append((max(words, key=len, default=""), key, phrase, words))
    return phrases


@cache
def _pattern(phrase: str) -> re.Pattern[str]:
    before = f"(?:{_any_of('before')},?{_GAP}){{0,3}}"
    after = f"(?:,?{_GAP}{_any_of('after')}){{0,2}}"
    return re.compile(before + _either([phrase]) + after)
