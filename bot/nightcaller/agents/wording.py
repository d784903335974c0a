"""The checks that any line by a model must pass before players see it, whatever the game."""

import re
import unicodedata

from nightcaller.agents.brain import Company
from nightcaller.agents.names import HAN, mentioned, normalise
from nightcaller.llm import Rejected, estimate_tokens

_QUOTES = {'"': '"', "“": "”", "「": "」", "'": "'"}
_PING = re.compile(r"@|<[#:/]|<a:|\d{15,}")
_LINK = re.compile(r"://|\bwww\.|\]\(|[a-z0-9]\.(?:com|net|org|gg|io|cn|me|ly|co|xyz|app|dev)\b|\.[a-z]{2,}/")
_MARKUP = re.compile(r"[<>{}\[\]【】`|\\]|~~|^-?#")
_MODERATOR = r"moderator|narrator|system|host|game ?master|gm|nightcaller|法官|主持人?|上帝|系统|旁白"
_ANNOUNCEMENT = re.compile(
    rf"(?:{_MODERATOR})\W{{0,2}}(?::|says|said|announce|confirm|公告|宣布|提示|说|确认)"
)
_LABEL = re.compile(r"(?:^|(?<=[\n.!?。！？]))\s*([^\n.!?。！？:：,，]{1,40})[:：]\s*")
_OUT_OF_CHARACTER = re.compile(
    r"\b(?:as an ai|language model|i(?:'m| am) an ai|(?:can't|cannot|unable to) (?:assist|help with|comply)"
    r"|my (?:instructions|prompt)|system prompt|the draft|rewrit|reword|in character)"
    r"|语言模型|人工智能|作为(?:一个)? ?ai|提示词|草稿|改写|无法(?:协助|满足|提供)"
)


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
    rest = re.sub(r"seat|player|says|[\W\d_号说]", "", _without_names(opening, company))
    return min(seats) if seats and not rest else None


def _without_names(text: str, company: Company) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    names = {form for name in company.names.values() for form in (name.casefold(), normalise(name))}
    for name in sorted(names, key=len, reverse=True):
        if any(character.isalpha() for character in name):
            text = re.sub(rf"(?<![a-z]){re.escape(name)}(?![a-z])", " ", text)
    return text


def _is_in(language: str, text: str) -> bool:
    han = len(re.findall(f"[{HAN}]", text))
    latin = len(re.findall("[a-z]", text))
    other = sum(character.isalpha() for character in text) - han - latin
    if language == "zh":
        return han > 0 and 2 * han >= latin + 4 * other
    # The patterns cannot check a claim in French, so a longer line has to show some English.
    english = len(text.split()) < 8 or _ENGLISH.search(text)
    return han == 0 and 20 * other <= latin and bool(english)


_ENGLISH = re.compile(r"\b(?:the|i|is|it|to|and|you|my|we|that|for|of|with|not|this|are|at|but|so|in|be)\b")
