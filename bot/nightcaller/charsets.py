"""Which encoding a file was saved in. Notepad, Excel and PowerShell each have their own."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def encoding_of(content: bytes) -> str:
    return next((name for mark, name in _MARKS if content.startswith(mark)), None) or _guess(content)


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
