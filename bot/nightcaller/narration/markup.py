"""Messages are light Markdown, and only the catalogues may write any: other text is escaped on its way in."""

import re

_SPECIAL = re.compile(r"[\\*_~`|\[\]<>]|:(?=//)|^[#-]")
_MASS_MENTION = re.compile(r"@(?=everyone|here)")
_TOKEN = re.compile(r"\\(.)|(\*\*)|^-# ", re.MULTILINE)


def escape(text: str) -> str:
    """One line that shows as it was typed: no markup, link, mention or forged second line."""
    return _MASS_MENTION.sub("@\u200b", _SPECIAL.sub(r"\\\g<0>", " ".join(text.split())))


def spans(markdown: str) -> list[tuple[str, bool]]:
    """The text as (piece, bold) pairs, for a front end that does not read Markdown."""
    pieces, bold, position = [], False, 0
    for token in _TOKEN.finditer(markdown):
        pieces.append((markdown[position : token.start()] + (token[1] or ""), bold))
        bold ^= bool(token[2])
        position = token.end()
    return [*pieces, (markdown[position:], bold)]


def plain(markdown: str) -> str:
    """The text without its markup, for a label or a page."""
    return "".join(piece for piece, _ in spans(markdown))
