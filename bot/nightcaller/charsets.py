"""Which encoding a file was saved in. Notepad, Excel and PowerShell each have their own."""

import re

# Left to choose among all that it knows, chardet misreads short files.
_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "gb18030",
    "big5",
    "cp932",  # Shift-JIS as Windows writes it
    "cp1252",
)
# Such lines read the same in all of them, and a page of English would outweigh the one word that differs.
_PLAIN_LINE = re.compile(rb"^[\t\r -~]*\n", re.MULTILINE)


def encoding_of(content: bytes) -> str:
    """A codec's name. Bytes that fit none are called UTF-8, so that decoding shows where they are damaged."""
    import chardet  # It takes 2 MB, and many a bot reads no file.

    found = chardet.detect(
        _PLAIN_LINE.sub(b"", content),
        include_encodings=_ENCODINGS,
        max_bytes=len(content) + 1,
        no_match_encoding=None,
        compat_names=False,
    )
    return found["encoding"] or "utf-8"
