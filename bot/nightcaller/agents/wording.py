"""The checks that any line by a model must pass before players see it, whatever the game."""

import re
import unicodedata

from nightcaller.agents.brain import Company
from nightcaller.agents.names import HAN, mentioned, normalise
from nightcaller.llm import Rejected, estimate_tokens
from nightcaller_data import any_pattern, first_with, language_of, own_yaml

_SIGNS = "model-replies.yaml"
_QUOTES = {'"': '"', "“": "”", "「": "」", "'": "'"}
_PING = re.compile(r"@|<[#:/]|<a:|\d{15,}")
_LINK = re.compile(r"://|\bwww\.|\]\(|[a-z0-9]\.(?:com|net|org|gg|io|cn|me|ly|co|xyz|app|dev)\b|\.[a-z]{2,}/")
_MARKUP = re.compile(r"[<>{}\[\]【】`|\\]|~~|^-?#")
_MODERATOR = any_pattern(_SIGNS, "moderator")
_ANNOUNCEMENT = re.compile(rf"{_MODERATOR}\W{{0,2}}(?::|{any_pattern(_SIGNS, 'announces')})")
_LABEL = re.compile(r"(?:^|(?<=[\n.!?。！？]))\s*([^\n.!?。！？:：,，]{1,40})[:：]\s*")
_OUT_OF_CHARACTER = re.compile(any_pattern(_SIGNS, "out_of_character"))


def checked_line(text: str, seat: int, company: Company, most_tokens: int) -> str:
    """A model's reply as one plain chat line of `seat`. Raises `Rejected` if it cannot be one."""
    text = "".join(c for c in text if c.isspace() or unicodedata.category(c)[0] != "C")
    text = _unquoted(text.replace("*", "").strip())
    if (opening := _LABEL.match(text)) and _labelled_seat(opening[1], company) == seat:
        text = _unquoted(text[opening.end() :])
    if estimate_tokens(text) > most_tokens:
        raise Rejected("too-long", "it was too long")
    if not any(character.isalnum() for character in text):
        raise Rejected("empty", "it was empty")
    bare = _without_names(text, company)
    for code, pattern in (("ping", _PING), ("link", _LINK), ("markup", _MARKUP)):
        # A name may hold brackets, but never excuses a ping or a link.
        if pattern.search(bare if code == "markup" else unicodedata.normalize("NFKC", text).casefold()):
            raise Rejected(code, "write plain words, without mentions, links or markup")
    if _ANNOUNCEMENT.search(bare) or any(_labelled_seat(m[1], company) for m in _LABEL.finditer(text)):
        raise Rejected("forged-speaker", "write only your own words")
    if _OUT_OF_CHARACTER.search(bare):
        raise Rejected("out-of-character", "write only what the player says")
    if not _is_in(company.language, bare):
        raise Rejected("wrong-language", "it was in the wrong language")
    return " ".join(text.split())


def _unquoted(text: str) -> str:
    closing = _QUOTES.get(text[:1])
    return text[1:-1].strip() if closing and text.endswith(closing) else text


def _labelled_seat(opening: str, company: Company) -> int | None:
    """The seat whose label the words before a colon are, as in "3 Mara:" but not in "my vote is Mara:"."""
    seats = mentioned(opening, company.names)
    rest = re.sub(rf"{any_pattern(_SIGNS, 'in_label')}|[\W\d_]", "", _without_names(opening, company))
    return min(seats) if seats and not rest else None


def _without_names(text: str, company: Company) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    names = {form for name in company.names.values() for form in (name.casefold(), normalise(name))}
    for name in sorted(names, key=len, reverse=True):
        if any(character.isalpha() for character in name):
            text = re.sub(rf"(?<![a-z]){re.escape(name)}(?![a-z])", " ", text)
    return text


def _is_in(language: str, text: str) -> bool:
    """Whether a text is in the language that the model was asked for, which is that of its prompts."""
    asked_for = first_with(language, "prompts")
    script = language_of(asked_for).script
    own = len(re.findall(f"[{script.letters}]", text))
    foreign = sum(character.isalpha() for character in text) - own
    if not script.spaced:
        # Such chat borrows words in Latin letters, which take several letters each.
        latin = len(re.findall("[a-z]", text))
        return own > 0 and 2 * own >= latin + 4 * (foreign - latin)
    if re.search(f"[{HAN}]", text) or 20 * foreign > own:
        return False
    # Languages share a script, and the patterns cannot check a claim that is made in another.
    common_words = "|".join(own_yaml(asked_for, _SIGNS).get("common_words", "").splitlines())
    return len(text.split()) < 8 or bool(re.search(common_words, text))
