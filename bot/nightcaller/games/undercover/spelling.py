"""When two texts are the same, and when a text holds a word, however either is typed."""

import re
import unicodedata
from functools import lru_cache

LONGEST_CLUE = 100
LEAST_COMPOUND_PART = 3

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
"""Scripts that are written without spaces."""
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|[^\W\d_{_UNSPACED}]+")
_ARTICLE = re.compile(r"\A\s*(?:an?|the)\s+", re.IGNORECASE)
_ENDINGS = (
    ("", "s"),
    ("", "es"),
    ("y", "ies"),
    ("f", "ves"),
    ("fe", "ves"),
    ("z", "zzes"),
    ("us", "i"),
    ("man", "men"),
    ("ouse", "ice"),
    ("oose", "eese"),
    ("foot", "feet"),
    ("tooth", "teeth"),
    ("child", "children"),
    ("person", "people"),
    ("ox", "oxen"),
)


def _fold(text: str) -> str:
    """Lower case, ordinary width, and no accents or invisible characters."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf", "Cs"))


@lru_cache(maxsize=256)
def tokens(text: str) -> tuple[str, ...]:
    """The folded words of a text; each Chinese character is one."""
    return tuple(_TOKEN.findall(_fold(text)))


def essence(text: str) -> str:
    """What is left without case, width, spacing and punctuation. A text of emoji alone keeps them."""
    return "".join(tokens(text)) or "".join(_fold(text).split())


@lru_cache(maxsize=256)
def _forms(word: str) -> frozenset[str]:
    """The word with its plurals and, if it is a plural itself, its singulars."""
    base = essence(word)
    forms = {base}
    if re.search(r"[a-z]\Z", base):
        for one, many in _ENDINGS:
            if base.endswith(one) and (one != "us" or len(base) > 4):
                forms.add(base.removesuffix(one) + many)
            singular = base.removesuffix(many) + one
            if base.endswith(many) and base not in ("ice", "rice", "dice") and len(singular) > 2:
                forms.add(singular)
    return frozenset(forms)


def is_word(guess: str, word: str) -> bool:
    return any(essence(text) in _forms(word) for text in (guess, _ARTICLE.sub("", guess)))


def holds_word(text: str, word: str) -> bool:
    """ "Suns", "s u n", "sunny" and "sunshine" hold "sun"; "tsunami" does not."""
    parts, base, forms = tokens(text), essence(word), _forms(word)
    if not tokens(word):
        return base in _fold(text)
    longest = max(map(len, forms))
    for start, part in enumerate(parts):
        if len(part) - len(base) >= LEAST_COMPOUND_PART <= len(base) and (
            part.startswith(base) or part.endswith((base, f"{base}s"))
        ):
            return True
        if len(base) >= LEAST_COMPOUND_PART and part in (f"{base}y", f"{base}{base[-1]}y"):
            return True
        joined = ""
        for following in parts[start : start + longest]:
            joined += following
            if joined in forms:
                return True
    return False
