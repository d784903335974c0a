"""Which English words are made from another: its plurals, its other forms, and its compounds.

Letters alone cannot tell: "sunshine" is made from "sun", and "business" is not made from "bus". So an ending
counts only as English would spell it ("hatted", not "hated"), and a compound only if its other half is a
word too. What still looks related and is not, such as "carpet", is listed in word-forms.yaml.
"""

import re
from functools import cache, lru_cache

from nightcaller_data import LANGUAGES, own_yaml

LEAST_COMPOUND_PART = 3
_LEAST_TELLING = 6
"""A word this long is seldom the beginning or the end of another by chance."""

_PLURALS = (
    ("y", "ies"),
    ("lf", "lves"),
    ("af", "aves"),
    ("rf", "rves"),
    ("ief", "ieves"),
    ("oof", "ooves"),
    ("ife", "ives"),
    ("z", "zzes"),
    ("man", "men"),
    ("mouse", "mice"),
    ("goose", "geese"),
    ("foot", "feet"),
    ("tooth", "teeth"),
    ("child", "children"),
    ("person", "people"),
    *((ending, f"{ending}es") for ending in ("s", "x", "z", "ch", "sh", "o")),
)
_WHOLE_PLURALS = (("ox", "oxen"), ("louse", "lice"))
_VOWEL_ENDINGS = ("ing", "ings", "ed", "er", "ers", "y", "ier", "iest", "ie", "ish", "ist", "ists")
_CONSONANT_ENDINGS = ("ful", "less", "let", "like", "ly", "ness")
_LIKE_AN_ENDING = ("ring", "king", "bed", "red")
"""Words that mostly end another by chance: "tearing", "barking", "clubbed", "hatred"."""
_ONE_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")


@cache
def listed(key: str) -> frozenset[str]:
    lists = [own_yaml(language, "undercover/word-forms.yaml").get(key, "") for language in LANGUAGES]
    return frozenset(" ".join(lists).split())


@lru_cache(maxsize=256)
def number_forms(word: str) -> frozenset[str]:
    """The word with its plurals and, if it is a plural itself, its singulars."""
    forms = {word}
    if not re.search(r"[a-z]\Z", word):
        return frozenset(forms)
    if not word.endswith("s"):
        forms.add(f"{word}s")
    elif len(word) > 3 and not word.endswith("ss"):
        forms.add(word[:-1])
    if len(word) > 4 and word.endswith("us"):
        forms.add(word.removesuffix("us") + "i")
    if len(word) > 3 and word.endswith("i"):
        forms.add(word.removesuffix("i") + "us")
    for one, many in _PLURALS:
        if word.endswith(one):
            forms.add(word.removesuffix(one) + many)
        if word.endswith(many):
            forms.add(word.removesuffix(many) + one)
    for pair in _WHOLE_PLURALS:
        if word in pair:
            forms.update(pair)
    return frozenset(forms)


def is_made_from(longer: str, word: str) -> bool:
    """Whether `longer` is another form of the word, or a compound of it."""
    if len(word) < LEAST_COMPOUND_PART or not listed("unrelated").isdisjoint(number_forms(longer)):
        return False
    return longer in _derived(word) or any(_is_compound(longer, form) for form in (word, f"{word}s"))


@lru_cache(maxsize=256)
def _derived(word: str) -> frozenset[str]:
    """ "Rain" gives "rainy" and "raining"; "running" gives "run" and "runner"."""
    forms = _with_endings(word)
    if word.endswith("ing") and word not in listed("unrelated"):
        for stem in (word[:-3], word[:-4], f"{word[:-3]}e"):
            if len(stem) >= LEAST_COMPOUND_PART and word in _with_endings(stem):
                forms |= number_forms(stem) | _with_endings(stem)
    return frozenset(forms)


def _with_endings(word: str) -> set[str]:
    forms = {word + ending for ending in _CONSONANT_ENDINGS}
    for stem in _stems(word):
        forms.update(stem + ending for ending in _VOWEL_ENDINGS)
    return forms


def _stems(word: str) -> list[str]:
    """How the word is spelt before a vowel."""
    if _ONE_SHORT_SYLLABLE.fullmatch(word):
        return [word + word[-1]]
    if re.search("[^aeiou]e$", word):
        return [word[:-1]]
    if re.search("[^aeiou]y$", word):
        return [word, word[:-1] + "i"]
    if word.endswith("e"):
        return [word, word[:-1]] if word.endswith("ue") else [word]
    return [word, word + word[-1]]


def _is_compound(longer: str, word: str) -> bool:
    halves = {longer.removeprefix(word), longer.removesuffix(word)} - {longer, ""}
    for half in halves:
        second = word if longer == half + word else half
        if second in _LIKE_AN_ENDING and longer not in listed("true_compounds"):
            continue
        if len(word.removesuffix("s")) >= _LEAST_TELLING and len(half) >= LEAST_COMPOUND_PART:
            return True
        if not listed("compound_parts").isdisjoint(number_forms(half)):
            return True
    return False
