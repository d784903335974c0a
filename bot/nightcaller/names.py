"""Finds seats in a line of talk: by number, name, part of a name, typo or @mention.

A form that can only be a seat ("3号", "@Will", "Kenji") always counts. A doubtful one (a bare number, a
name that is an ordinary word, a typo) is judged by the words beside it, listed in each language's names.yaml.
A form that fits two seats names neither.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from nightcaller.folding import fold
from nightcaller_data import LANGUAGES, any_pattern, own_yaml, pooled_yaml

HAN = "\u3400-\u9fff"
_CONTEXT = 24  # characters read to the left of a doubtful form
_LONGEST_NAME = 100
_NOT_SPEECH = re.compile("[\u20e3\ue000-\uf8ff*`|\\\\]")
"""A keycap's frame, private-use characters and markdown."""
_SPACES = re.compile(r"[^\S\n]+")
_APOSTROPHES = str.maketrans("’‘_", "'' ")
_PART = re.compile(rf"[A-Z]?[a-zà-ɏ]+|[A-Z]+(?![a-z])|[{HAN}]+|[^\W\d_a-zA-Z{HAN}]+")
_DECORATION = re.compile(r"^xX|Xx$")


def seat_cue(key: str) -> str:
    """The pattern that the languages' names.yaml have for a key."""
    return any_pattern("names.yaml", key)


def _numbers(key: str) -> dict[str, int]:
    """Each language lists its words from 1 up."""
    numbers = {}
    for language in LANGUAGES:
        for number, word in enumerate(own_yaml(language, "names.yaml").get(key, "").split(), 1):
            numbers[word] = number
    return numbers


_NUMBER_WORDS = _numbers("number_words")
_NUMERALS = _numbers("numerals")
_NUMERAL = "|".join(sorted(_NUMERALS, key=len, reverse=True))
_LABEL = f"(?:{seat_cue('seat_word')}|{seat_cue('seat_word_short')}) ?#?|{seat_cue('seat_letter')}"
SEAT_SUFFIX = seat_cue("seat_suffix")
_SUFFIX = f"{SEAT_SUFFIX}{seat_cue('after_seat_suffix')}?"
_NUMBER = re.compile(
    rf"(?P<label>(?<![a-z])(?:{_LABEL})|[#@])?(?<!\d)(?P<digits>\d{{1,4}})(?!\d)(?P<suffix> ?{_SUFFIX})?"
    rf"|(?P<numeral>{_NUMERAL})(?P<numeral_suffix>{_SUFFIX})?",
    re.ASCII,
)
_ONLY_A_NUMBER = re.compile(
    rf"(?:#|{seat_cue('seat_letter')})?\d{{1,2}}{SEAT_SUFFIX}?|[{''.join(_NUMERALS)}]+{SEAT_SUFFIX}"
)
_WORD = re.compile(rf"(?<![a-z])(?P<label>{seat_cue('seat_word')} )?(?P<word>[a-z]{{3,20}})(?![a-z])")
_HAN_RUN = re.compile(f"[{HAN}]+")


@dataclass(frozen=True, slots=True, order=True)
class Mention:
    """``text[start:end]`` names ``seat``."""

    start: int
    end: int
    seat: int


def normalise(text: str) -> str:
    """The folded text with single spaces and without markdown."""
    return _SPACES.sub(" ", _as_speech(text)).strip()


def _as_speech(text: str) -> str:
    return _NOT_SPEECH.sub("", fold(text)).translate(_APOSTROPHES)


def mentioned(text: str, names: Mapping[int, str]) -> set[int]:
    """The seats that a text names."""
    return {mention.seat for mention in find_seats(normalise(text), names)}


def find_seats(text: str, names: Mapping[int, str]) -> list[Mention]:
    """Each mention in a normalised text, in order. "3 Mara" is one mention if Mara sits there."""
    table = _table(tuple(names.items()))
    taken = bytearray(len(text))
    found = []
    for finder in (table.by_name, table.by_number, table.by_word, table.by_wrong_character):
        for mention in finder(text):
            if not any(taken[mention.start : mention.end]):
                taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
                found.append(mention)
    merged: list[Mention] = []
    for mention in sorted(found):
        if merged and _is_same_label(text, merged[-1], mention):
            end = mention.end + text.startswith(")", mention.end)
            merged[-1] = Mention(merged[-1].start, end, mention.seat)
        else:
            merged.append(mention)
    return merged


def without_name(text: str, seat: int, names: Mapping[int, str]) -> str:
    """The text with "#3" for every form of seat 3's name, and otherwise as it was typed."""
    typed = unicodedata.normalize("NFC", text)
    heard, origins = _traced(typed)
    parts, done = [], 0
    for start, end in sorted(_name_spans(heard, seat, names)):
        first, last = origins[start + heard.startswith("@", start)], origins[end - 1]
        if first >= done:
            parts += [typed[done:first], f"#{seat}"]
        done = max(done, last + 1)
    erased = "".join(parts) + typed[done:]
    # Hearing passes over an ordinary word, as in "that was kind of Will", but its capital gives it away.
    if normalise(names[seat]) in _ordinary() and not names[seat].islower():
        erased = re.sub(rf"(?<![A-Za-z]){re.escape(names[seat])}(?![A-Za-z])", f"#{seat}", erased)
    return text if erased == typed else erased


def _traced(typed: str) -> tuple[str, list[int]]:
    """The normalised text, and for each of its characters the place that it came from."""
    heard: list[str] = []
    origins = []
    for place, character in enumerate(typed):
        for letter in _SPACES.sub(" ", _as_speech(character)):
            if letter != " " or (heard and heard[-1] != " "):
                heard.append(letter)
                origins.append(place)
    return "".join(heard).rstrip(), origins


def _name_spans(text: str, seat: int, names: Mapping[int, str]) -> Iterator[tuple[int, int]]:
    """Where a normalised text has a seat's name, or a part of it that is not taken for somebody else."""
    table = _table(tuple(names.items()))
    numbers = list(table.by_number(text))
    mentions = find_seats(text, names)
    # In 欧阳小名 hearing stops at 欧阳, but the mistyped rest is the name too.
    for mention in [*mentions, *table.by_wrong_character(text)]:
        is_number = mention in numbers or text[mention.start : mention.end].split()[-1] in _NUMBER_WORDS
        if mention.seat == seat and not is_number:
            yield mention.start, mention.end
    # A form that two seats share names neither, but it is still this player's name.
    others = [mention for mention in mentions if mention.seat != seat]
    for form in {normalise(names[seat]), *_short_forms(names[seat])} - _ordinary():
        if len(form) < 2 or form.isdigit():
            continue
        for match in re.finditer(_whole(form), text):
            if not any(other.start <= match.start() and match.end() <= other.end for other in others):
                yield match.span()


def _is_same_label(text: str, first: Mention, second: Mention) -> bool:
    return (
        first.seat == second.seat
        and text[first.end : second.start] in ("", " ", "(", " (")
        and text[first.start : first.end] != text[second.start : second.end]
    )


@cache
def _words(key: str) -> tuple[str, ...]:
    return tuple(pooled_yaml("names.yaml")[key].split())


@cache
def _ordinary() -> frozenset[str]:
    return frozenset(_words("ordinary_words"))


@cache
def _cue(key: str) -> re.Pattern[str]:
    choices = seat_cue(key)
    return re.compile(rf"{choices}\Z" if key.endswith("before") else choices, re.ASCII)


def _before(key: str, text: str, start: int) -> bool:
    return bool(_cue(f"{key}_before").search(text, max(0, start - _CONTEXT), start))


def _after(key: str, text: str, end: int) -> bool:
    return bool(_cue(f"{key}_after").match(text, end))


def _stands_as_name(text: str, start: int, end: int) -> bool:
    if _before("word", text, start) or _after("word", text, end):
        return False
    if _before("object", text, start) or _after("subject", text, end):
        return True
    return _before("edge", text, start) and _after("edge", text, end)


def _short_forms(name: str) -> Iterator[str]:
    """What friends call "xXShadowXx", "big_tom", "欧阳小明" or "老王"."""
    # Split before folding, since capitals show where the parts begin.
    cased = _DECORATION.sub("", unicodedata.normalize("NFKC", name[:_LONGEST_NAME]))
    parts = [fold(part) for part in _PART.findall(cased[:_LONGEST_NAME])]
    yield "".join(parts)
    for part in parts:
        if not _HAN_RUN.fullmatch(part):
            if len(part) > 2 or (len(part) == 2 and part == parts[0]):
                yield part
        elif len(part) > 2:
            yield from (part, part[:2], part[-2:], part[-3:])
        elif len(part) == 2:
            yield part
            core = part.lstrip("".join(_words("name_prefixes"))).rstrip("".join(_words("name_suffixes")))[-1:]
            yield from (form.replace("X", core) for form in _words("pet_names") if core)


class _Table:
    """The forms that name each seat of one table."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self.seats = frozenset(names)
        full = _unambiguous([(normalise(name), seat) for seat, name in names.items()])
        short_forms = [(form, seat) for seat, name in names.items() for form in _short_forms(name)]
        short = _unambiguous(short_forms)
        self.known = {form for form, _ in short_forms} | set(full)
        # A number always means the seat of that number, whatever somebody calls themselves.
        self.forms = {
            form: seat for form, seat in (short | full).items() if not _ONLY_A_NUMBER.fullmatch(form)
        }
        self.spelled = {
            form: seat for form, seat in self.forms.items() if form.isascii() and form not in _ordinary()
        }
        self.han = {form: seat for form, seat in full.items() if len(form) > 1 and _HAN_RUN.fullmatch(form)}
        self._longest_first = sorted(self.forms, key=len, reverse=True)

    def by_name(self, text: str) -> Iterator[Mention]:
        # A pattern for a few forms serves many tables, where one for all the names would be compiled anew.
        present = tuple(form for form in self._longest_first if form in text)
        for match in _any_of(present).finditer(text):
            form, (start, end) = match[1], match.span()
            if text[start] == "@":
                named = True
            elif form in _ordinary() or len(form) == 1:
                named = _stands_as_name(text, start, end)
            else:
                named = not (_before("thing", text, start) or _after("thing", text, end))
            if named:
                yield Mention(start, end, self.forms[form])

    def by_number(self, text: str) -> Iterator[Mention]:
        for match in _NUMBER.finditer(text):
            start, end = match.span()
            if match["numeral"]:
                seat = _NUMERALS[match["numeral"]]
                cued = _before("numeral", text, start) and _after("numeral", text, end)
                if (match["numeral_suffix"] or cued) and seat in self.seats:
                    yield Mention(start, end, seat)
                continue
            labelled = match["label"] or match["suffix"]
            if not labelled and (_before("count", text, start) or _after("count", text, end)):
                continue
            digits = match["digits"]
            if int(digits) in self.seats:
                yield Mention(start, end, int(digits))
            elif self._is_run_of_seats(digits) and _HAN_RUN.search(text, max(0, start - 1), end + 1):
                edges = [start, *range(match.start("digits") + 1, match.end("digits")), end]
                yield from map(Mention, edges, edges[1:], map(int, digits))

    def _is_run_of_seats(self, digits: str) -> bool:
        """Chinese players write seats 3, 5 and 7 as "357"."""
        ascending = list(digits) == sorted(set(digits))
        return ascending and not 10 <= int(digits) <= 19 and all(int(d) in self.seats for d in digits)

    def by_word(self, text: str) -> Iterator[Mention]:
        """Numbers in words, typos and the beginnings of names."""
        for match in _WORD.finditer(text):
            word, (start, end) = match["word"], match.span()
            if word in _NUMBER_WORDS:
                seat = _NUMBER_WORDS[word]
                bare = seat > 1 and _stands_as_name(text, start, end) and not _after("count", text, end)
                if seat in self.seats and (match["label"] or (bare and not _before("count", text, start))):
                    yield Mention(start, end, seat)
            elif word not in _ordinary() and word not in self.known:
                near = {seat for form, seat in self.spelled.items() if _is_near(word, form)}
                if len(near) == 1 and _stands_as_name(text, start, end):
                    yield Mention(start - (text[start - 1 : start] == "@"), end, near.pop())

    def by_wrong_character(self, text: str) -> Iterator[Mention]:
        """Input methods offer the wrong character of the right sound: 大雄 for 大熊."""
        for cue in _cue("han_typo_cue").finditer(text) if self.han else ():
            start = cue.end()
            near = [
                Mention(start, start + len(form), seat)
                for form, seat in self.han.items()
                if len(word := text[start : start + len(form)]) == len(form)
                and _HAN_RUN.fullmatch(word)
                and word not in _ordinary()
                and sum(a != b for a, b in zip(word, form, strict=True)) == 1
            ]
            if len(near) == 1 and _after("numeral", text, near[0].end):
                yield near[0]


def _is_near(word: str, form: str) -> bool:
    if word[0] != form[0]:
        return False
    if form.startswith(word) or word.rstrip(form[-1]) == form.rstrip(form[-1]):
        return True
    if word in (f"{form}{form[-1]}y", f"{form}y", f"{form}s"):
        return True
    return len(form) > 3 and OSA.distance(word, form, score_cutoff=1) <= 1


def _unambiguous(pairs: list[tuple[str, int]]) -> dict[str, int]:
    seats: dict[str, set[int]] = {}
    for form, seat in pairs:
        seats.setdefault(form, set()).add(seat)
    return {form: min(found) for form, found in seats.items() if form and len(found) == 1}


def _whole(form: str) -> str:
    """A pattern for the form that does not match inside a longer word."""
    spaced = [edge.isalnum() and not _HAN_RUN.match(edge) for edge in (form[0], form[-1])]
    return "(?<![a-zà-ɏ])" * spaced[0] + re.escape(form) + "(?![a-zà-ɏ]|'t)" * spaced[1]


@lru_cache(maxsize=512)
def _any_of(forms: tuple[str, ...]) -> re.Pattern[str]:
    choices = "|".join(map(_whole, forms)) or "(?!)"
    return re.compile(f"@?({choices})")


@lru_cache(maxsize=256)
def _table(names: tuple[tuple[int, str], ...]) -> _Table:
    return _Table(dict(names))
