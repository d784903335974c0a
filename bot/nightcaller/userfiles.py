"""The one reader of users' files: word lists, personas, configs, `.env` and recorded games.

No more of a file is read than its limit allows. Its text comes back with plain newlines and without byte
order marks, whichever program saved it. Only Unicode can be recognised for certain, so the user is always
told when a file was read as anything else.
"""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from nightcaller.charsets import encoding_of
from nightcaller.errors import UserError

log = logging.getLogger(__name__)

MEGABYTE = 2**20

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_LEGACY_NAMES = {"gb18030": "GBK", "big5hkscs": "Big5", "cp932": "Shift-JIS", "cp1252": "Windows-1252"}
_LINE_END = re.compile("\r{0,2}\n|\r")
_UNREADABLE = "it has characters that cannot be read. Save the file as UTF-8"


class BadFile(Exception):
    """What is wrong with a file, and where. `naming` adds which file it is."""

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    legacy_encoding: str | None
    """What the file was read as, unless that is Unicode."""


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turns a `BadFile` into the line that the user sees."""
    try:
        yield
    except BadFile as bad:
        place = f"{path}, line {bad.line}" if bad.line else path
        raise UserError(f"{place}: {bad}.") from None


def read_bytes(path: Path, most: int) -> bytes:
    """At most one byte more than `most`, which is enough to tell that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None


def read_text(path: Path) -> str:
    """The text of a file of settings, which may have 1 MB."""
    content = read_bytes(path, MEGABYTE)
    if len(content) > MEGABYTE:
        raise UserError(f"{path} is larger than 1 MB.")
    with naming(path):
        decoded = decode(content)
    _warn_of_legacy(path, decoded.legacy_encoding)
    return decoded.text


def decode(content: bytes) -> Decoded:
    """Raises `BadFile`: with the line if text is damaged, and without one if this is no text at all."""
    if content.startswith(_DOCUMENTS):
        raise BadFile("this is a spreadsheet, document or picture. Save it as plain text")
    encoding = encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        raise BadFile(_UNREADABLE, len(_LINE_END.findall(before)) + 1) from None
    # Old Windows programs end a file with Ctrl-Z, and files that were joined have a mark in the middle.
    text = _LINE_END.sub("\n", text).rstrip("\x1a").replace("\ufeff", "")
    if "\0" in text:
        raise BadFile(_UNREADABLE, line_at(text, text.index("\0")))
    return Decoded(text, _LEGACY_NAMES.get(encoding))


def open_text(path: Path, content: bytes) -> io.TextIOWrapper:
    """For a long file whose lines stand alone: damage does not end the reading, but shows in its line."""
    encoding = encoding_of(content)
    _warn_of_legacy(path, _LEGACY_NAMES.get(encoding))
    # Python cannot escape the bytes of a broken wide character.
    errors = "replace" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
    return io.TextIOWrapper(io.BytesIO(content), encoding, errors)


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _warn_of_legacy(path: Path, encoding: str | None) -> None:
    if encoding:
        log.warning("%s is not UTF-8, and was read as %s. To be safe, save it as UTF-8.", path, encoding)
