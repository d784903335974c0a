"""From the bytes of a word file to its text, whichever program saved it."""

import codecs
import re

from nightcaller.engine import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_GARBLED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")


def decode(content: bytes) -> str:
    """The text, with every line ending in a plain newline."""
    if content.startswith(_DOCUMENTS):
        raise Refusal("words-not-text")
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _guess(content)
    text = re.sub("\r{0,2}\n|\r", "\n", content.decode(encoding, errors="replace")).rstrip("\x1a")
    if garbled := _GARBLED.search(text):
        raise Refusal("words-encoding", line=text.count("\n", 0, garbled.start()) + 1)
    return text.replace("\ufeff", "")


def _guess(content: bytes) -> str:
    if b"\0" in content:
        # In UTF-16 without a mark, every separator and line end has a zero byte on the same side.
        little, big = (content.decode(name, errors="replace") for name in ("utf-16-le", "utf-16-be"))
        return "utf-16-le" if _ascii_count(little) >= _ascii_count(big) else "utf-16-be"
    as_utf8 = content.decode("utf-8", errors="replace")
    broken = as_utf8.count("\ufffd")
    # A UTF-8 file with a damaged line is refused at that line, not read as something else.
    if broken * 5 <= len(as_utf8) - _ascii_count(as_utf8):
        return "utf-8"
    # Chinese comes in runs of high bytes; a Western file has an accent here and there.
    high = re.findall(rb"[\x80-\xff]+", content)
    return "gb18030" if sum(map(len, high)) >= 1.5 * len(high) else "cp1252"


def _ascii_count(text: str) -> int:
    return len(text.encode("ascii", errors="ignore"))
