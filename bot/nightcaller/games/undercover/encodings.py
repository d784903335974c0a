"""From the bytes of a word file to its text, whichever program saved it."""

import re

from nightcaller.charsets import encoding_of
from nightcaller.engine import Refusal

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_GARBLED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")


def decode(content: bytes) -> str:
    """The text, with every line ending in a plain newline."""
    if content.startswith(_DOCUMENTS):
        raise Refusal("words-not-text")
    text = re.sub("\r{0,2}\n|\r", "\n", content.decode(encoding_of(content), errors="replace")).rstrip("\x1a")
    if garbled := _GARBLED.search(text):
        raise Refusal("words-encoding", line=text.count("\n", 0, garbled.start()) + 1)
    return text.replace("\ufeff", "")
