"""From the bytes of a word file to its text, with refusals that a player can be shown."""

import re

from nightcaller import userfiles
from nightcaller.engine import Refusal

_GARBLED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
"""No word holds these, and nobody could read them on a card."""


def decode_list(content: bytes) -> userfiles.Decoded:
    try:
        decoded = userfiles.decode(content)
    except userfiles.BadFile as bad:
        if bad.line is None:
            raise Refusal("words-not-text") from None
        raise Refusal("words-encoding", line=bad.line) from None
    if garbled := _GARBLED.search(decoded.text):
        raise Refusal("words-encoding", line=userfiles.line_at(decoded.text, garbled.start()))
    return decoded


def decode(content: bytes) -> str:
    """The text, with every line ending in a plain newline."""
    return decode_list(content).text
