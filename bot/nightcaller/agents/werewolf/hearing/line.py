"""Prepares a text for the patterns: seats, roles and pronouns become marks, and quotations go."""

import re
from collections.abc import Mapping
from functools import cache

from nightcaller.agents.werewolf.hearing import grammar, marks
from nightcaller.agents.werewolf.hearing.grammar import CUES, cue
from nightcaller.agents.werewolf.hearing.spelling import punctuate, respell
from nightcaller.names import SEAT_SUFFIX, find_seats, normalise
from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES, language_of, own_yaml

_NAMED = "[\ue000-\ue0ff]"
_ROLE_BEFORE = re.compile(rf"{cue('role_before')} ?\Z")
_ROLE_AFTER = re.compile(cue("role_after"))
_SEAT_AFTER = re.compile(cue("seat_after"))
_PREDICATE = re.compile(cue("predicate"))
_THIRD_PERSON = re.compile(cue("third_person"))
_OBJECT_OF = re.compile(rf"{cue('object_of')}\Z")
_NUMBER_THEN_NAME = re.compile(f"{SEAT_SUFFIX} ")
_CLAUSE_GOES_ON = re.compile(cue("clause_goes_on"))
_IDLE_PRONOUN = re.compile(f"{cue('idle_pronoun')}(?={_NAMED})")
_LISTING = re.compile(rf"{cue('listing')}\Z")
_ADDRESSING = re.compile(rf"{cue('addressing')}\Z")
_WERE = re.compile(cue("were"))
_THEY = re.compile(cue("they"))
_REFERENCE = re.compile(
    rf"(?P<named>{_NAMED})|(?P<stop>[,.?])|(?P<he>{cue('he_or_she')})"
    rf"|(?P<you>{cue('second_person')})|(?P<turn>{cue('new_subject')})",
    re.ASCII,
)
_LONGEST_CUE = 12


def prepare(text: str, speaker: int, names: Mapping[int, str], board: tuple[str, ...] = ()) -> str:
    """The line as the patterns read it."""
    text = respell(_mark_seats(normalise(text), names))
    text = marks.without_absent(marks.mark_roles(_without_quotations(text)), board)
    text = _as_first_person(text, chr(marks.NAMED + speaker))
    return _mark_pronouns(_IDLE_PRONOUN.sub("", punctuate(text)))


def marked(text: str, names: Mapping[int, str]) -> str:
    """The line as it was typed, but with marks for its seats and roles, and without its quotations."""
    return marks.mark_roles(_without_quotations(_mark_seats(normalise(text), names)))


def languages_of(line: str) -> tuple[str, ...]:
    """The languages whose script appears in a prepared line."""
    return tuple(language for language in LANGUAGES if _shortest_word(language).search(line))


@cache
def _shortest_word(language: str) -> re.Pattern[str]:
    script = language_of(language).script
    return re.compile(f"[{script.letters}]{{2}}" if script.spaced else f"[{script.letters}]")


def _mark_seats(text: str, names: Mapping[int, str]) -> str:
    parts, done = [], 0
    for mention in find_seats(text, names):
        start, end = mention.start, mention.end
        is_role_word = len(marks.mark_roles(text[start:end])) == 1 < end - start
        cued = _ROLE_BEFORE.search(text, max(0, start - _LONGEST_CUE), start) or _ROLE_AFTER.match(text, end)
        if is_role_word and cued and not _SEAT_AFTER.match(text, end):
            continue
        parts += [text[done:start], chr(marks.NAMED + mention.seat)]
        if start == 0 and text[0] == "@" and not _PREDICATE.match(text, end):
            parts.append(",")
        done = end
        if _NUMBER_THEN_NAME.search(text, start, end) and _CLAUSE_GOES_ON.match(text, end):
            done += 1  # Past the space.
    return "".join(parts) + text[done:]


def _without_quotations(text: str) -> str:
    parts, done = [], 0
    for match in grammar.find("moods.quotation", text, ()):
        # Quotation marks round one word only stress it.
        if len(match[0]) > 3:
            parts += [text[done : match.start()], " _ "]
            done = max(done, match.end())
    return "".join(parts) + text[done:]


def _as_first_person(text: str, own: str) -> str:
    """Experts speak of themselves by number. Unspaced scripts go first: such lines borrow spaced words."""
    languages = sorted(languages_of(text), key=lambda language: language_of(language).script.spaced)
    for language in (*languages, DEFAULT_LANGUAGE):
        for pattern, wording in own_yaml(language, CUES).get("own_seat", {}).items():
            text = re.sub(pattern.replace("{own}", own), wording, text)
    return text


def _may_be_spoken_to(name: re.Match[str]) -> bool:
    is_object = _OBJECT_OF.search(name.string, name.start() - 8, name.start())
    return not is_object and not _THIRD_PERSON.match(name.string, name.end())


def _mark_pronouns(line: str) -> str:
    """Takes "he" for the seat last spoken of (subject before object) and "you" for the last addressed."""
    listeners = (m for m in re.finditer(_NAMED, line) if _may_be_spoken_to(m))
    topic, addressed = 0, next((ord(m[0]) - marks.NAMED for m in listeners), 0)
    has_subject = is_list = False

    def resolve(match: re.Match[str]) -> str:
        nonlocal topic, addressed, has_subject, is_list
        if match["named"]:
            seat = ord(match[0]) - marks.NAMED
            lead_in = line[max(0, match.start() - _LONGEST_CUE) : match.start()]
            is_list = bool(_LISTING.search(lead_in))
            opens_clause = line[match.start() - 1] in ",.?"
            if (opens_clause and not _THIRD_PERSON.match(line, match.end())) or _ADDRESSING.search(lead_in):
                addressed = seat
            if not has_subject:
                topic = seat
            has_subject = has_subject or opens_clause
        elif match["he"]:
            # In "3 pushed 4, and they were good", it is the one who is gone.
            is_unclear = is_list or (
                len(set(re.findall(_NAMED, line))) > 1 and _WERE.match(line, match.end())
            )
            is_plural = is_unclear and _THEY.fullmatch(match[0])
            return chr(marks.HE + topic) if topic and not is_plural else match[0]
        elif match["you"]:
            # Chinese speakers turn from "you" to "he" for one seat. In English it would be another seat.
            if topic == addressed and match[0].isascii():
                topic = 0
            return chr(marks.YOU + addressed) if addressed else match[0]
        else:
            has_subject = False
        return match[0]

    return _REFERENCE.sub(resolve, line)
