"""Reads house rules as people type them: "sheriff=on", "no last words, secret ballot", "有警长 屠城".

Every way to say a rule with its value is spelt out once, without spaces or punctuation. A text is then cut
into such spellings. No spelling reaches over a comma, and where several cuts fit, the one that best follows
the typed spaces wins: "警长 无遗言" has a sheriff, and "警长无 遗言" has none.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, product

from nightcaller.engine import Option, Refusal
from nightcaller.folding import fold
from nightcaller.narration.markup import plain
from nightcaller.narration.narrator import Narrator
from nightcaller.narration.words import Words
from nightcaller_data import LANGUAGES, any_pattern, pooled_yaml

LONGEST_RULES = 500

_Choice = tuple[str, str]
_WORDS = "house-rules.yaml"
_BETWEEN_RULES = re.compile(rf"[,;、·。\n]|{any_pattern(_WORDS, 'between')}")
_PIECE = re.compile(r"=|[^\W_]+")
_MID_WORD = re.compile(r"[a-z]{2}|\d{2}")
_SIGN = re.compile(r"\s*[=:：＝]\s*")


def read_rules(narrator: Narrator, text: str) -> dict[str, str]:
    """House rules by id, from a text in any language. Refuses one that it cannot read."""
    if len(text) > LONGEST_RULES:
        raise Refusal("text-too-long", count=len(text), most=LONGEST_RULES)
    chosen: dict[str, str] = {}
    for clause in _clauses(narrator, text):
        chosen.update(_read_clause(narrator, clause))
    return chosen


def _clauses(narrator: Narrator, text: str) -> list[str]:
    text = text.replace("，", ",").replace("；", ";")
    for wording in _wordings_with_commas(narrator):
        text = re.sub(re.escape(wording), wording.replace(",", ""), text, flags=re.IGNORECASE)
    return _BETWEEN_RULES.split(text)


def _read_clause(narrator: Narrator, clause: str) -> list[_Choice]:
    spellings = _spellings(narrator)
    pieces = _PIECE.findall(fold(clause).replace(":", "="))
    text, spaces = "".join(pieces), set(accumulate(map(len, pieces)))
    # For each place that can be reached: how many cuts were made where no space was typed, and what was read.
    readings: dict[int, tuple[int, list[_Choice]]] = {0: (0, [])}
    for start in range(len(text)):
        if start not in readings:
            continue
        cuts, choices = readings[start]
        for end in range(start + 1, len(text) + 1):
            if text[start:end] not in spellings or text.startswith("=", end):
                continue
            if end not in spaces and _MID_WORD.match(text, end - 1):
                continue
            cost = cuts if end in spaces else cuts + 1
            if end not in readings or cost < readings[end][0]:
                readings[end] = cost, [*choices, spellings[text[start:end]]]
    if len(text) not in readings:
        raise _unreadable(narrator, clause, understood=text[: max(readings)])
    return readings[len(text)][1]


def _unreadable(narrator: Narrator, clause: str, understood: str) -> Refusal:
    """Names the first rule that was not understood, as it was typed."""
    words = _SIGN.sub("=", clause).split()
    while len(words) > 1 and understood.startswith(_bare(words[0])):
        understood = understood.removeprefix(_bare(words.pop(0)))
    typed, _, value = " ".join(words)[:60].partition("=")
    for option in narrator.rules.options:
        if _bare(typed) in _names(narrator, option):
            known = ", ".join(option.values)
            return Refusal("bad-option", name=typed, value=value.partition(" ")[0], known=known)
    return Refusal("unknown-option", name=typed, known=", ".join(o.name for o in narrator.rules.options))


@lru_cache(maxsize=8)
def _spellings(narrator: Narrator) -> dict[str, _Choice]:
    spellings: dict[str, _Choice] = {}
    for option in narrator.rules.options:
        for value in option.values:
            spellings |= dict.fromkeys(_ways_to_say(narrator, option, value), (option.name, value))
    return spellings


def _ways_to_say(narrator: Narrator, option: Option, value: str) -> Iterator[str]:
    table = pooled_yaml(_WORDS)
    names = _names(narrator, option)
    shown = [wording.partition("=")[2] for wording in _all_bare(_wordings(narrator, option, value))]
    after = _all_bare([value, *shown, *table["values"].get(value, ())])
    before = _all_bare(table["before"].get(value, ()))
    if value.isdigit():
        after += map("".join, product(after[:], table["units"]))
    if not before:
        before = after
    yield from map("".join, product(names, ("", "="), after))
    yield from map("".join, product(before, names))
    yield from _all_bare(table["phrases"].get(option.name, {}).get(value, ()))
    if value == "on":
        yield from names


def _names(narrator: Narrator, option: Option) -> list[str]:
    also = pooled_yaml(_WORDS)["names"].get(option.name, ())
    shown = [plain(narrator.say(Words(language), f"option-{option.name}")) for language in LANGUAGES]
    return _all_bare([option.name, *shown, *also])


def _wordings(narrator: Narrator, option: Option, value: str) -> list[str]:
    """The rule as the lobby shows it, such as "Ballot: secret"."""
    return [plain(narrator.option(Words(language), option.name, value)) for language in LANGUAGES]


@lru_cache(maxsize=8)
def _wordings_with_commas(narrator: Narrator) -> set[str]:
    """The lobby's names and values in which a comma does not end the rule."""
    found: set[str] = set()
    for option in narrator.rules.options:
        for value in option.values:
            for wording in _wordings(narrator, option, value):
                found.update(part for part in _SIGN.split(wording) if "," in part)
    return found


def _bare(text: str) -> str:
    return "".join(_PIECE.findall(fold(text).replace(":", "=")))


def _all_bare(texts: Iterable[str]) -> list[str]:
    return [_bare(text) for text in texts]
