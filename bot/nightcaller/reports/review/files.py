"""Reads a file of one JSON object a line: plain or gzipped, however an editor saved it."""

import gzip
import io
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nightcaller.errors import UserError
from nightcaller.reports.review.record import BadRecord

MOST_MEGABYTES = 64
MOST_LINES = 100_000

_GZIP = b"\x1f\x8b"
_UNDECODED = re.compile("[\udc80-\udcff]")
_COMMON_CHINESE = "我你的是不号號狼人票"


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    damage: str | None = None

    def data(self) -> dict[str, Any]:
        """The object on the line. Raises `BadRecord` if it holds none."""
        if self.damage:
            raise BadRecord(self.damage)
        try:
            data = json.loads(self.text, object_pairs_hook=_without_repeats)
        except json.JSONDecodeError as error:
            raise BadRecord(f"not valid JSON at column {error.colno} ({error.msg})") from None
        except (RecursionError, ValueError):
            raise BadRecord("the JSON is nested too deeply or holds a huge number") from None
        if not isinstance(data, dict):
            raise BadRecord("a game must be a JSON object")
        return data


def read_lines(path: Path) -> Iterator[Line]:
    """The lines that are not blank. Raises `UserError` if the file as a whole cannot be used."""
    content, whole = _unpack(path)
    text = _decode(content).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    if not text.strip():
        raise UserError(f"{path.name} holds no games." if whole else f"{path.name} is a damaged gzip file.")
    if text.count("\n") > MOST_LINES:
        raise UserError(f"{path.name} has more than {MOST_LINES:,} lines. Split it.")
    if "{" not in text or "\0" in text[:100]:
        raise UserError(f"{path.name} is not a file of games: it should hold one JSON object a line.")
    if _is_one_document(text.strip()):
        raise UserError(f"{path.name} is one JSON document. Write each game as an object on a single line.")
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if number == len(lines) and not whole:
            yield Line(number, line, "the gzip file is cut short or damaged here")
        elif _UNDECODED.search(line):
            yield Line(number, line, "it holds bytes that are not text in the file's encoding")
        elif line.strip(" \t\u00a0\u3000\x1a"):
            yield Line(number, line.strip())


def _unpack(path: Path) -> tuple[bytes, bool]:
    """The content, and whether it is whole: what comes before a break in a gzip file is still used."""
    limit = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    whole = True
    if len(content) <= limit and content.startswith(_GZIP):
        packed, unpacked = gzip.GzipFile(fileobj=io.BytesIO(content)), bytearray()
        try:
            while len(unpacked) <= limit and (chunk := packed.read1(2**16)):
                unpacked += chunk
        except (OSError, EOFError, zlib.error):
            whole = False
        content = bytes(unpacked)
    if len(content) > limit:
        raise UserError(
            f"{path.name} is over the limit of {MOST_MEGABYTES} MB, packed or unpacked. Split it."
        )
    return content, whole


def _decode(content: bytes) -> str:
    # JSON starts with ASCII, so its zero bytes give away UTF-16 and UTF-32 even without a byte order mark.
    encoding = json.detect_encoding(content)
    if not encoding.startswith("utf-8"):
        return content.decode(encoding, "replace")
    readable = content.decode("utf-8", "ignore")
    lost = len(content) - len(readable.encode())
    beyond_ascii = len(readable) - len(readable.encode("ascii", "ignore"))
    if lost <= beyond_ascii:
        return content.decode("utf-8", "surrogateescape")
    readings = (content.decode(legacy, "surrogateescape") for legacy in ("gb18030", "cp950"))
    chinese = max(readings, key=lambda reading: sum(map(reading.count, _COMMON_CHINESE)))
    # A Western letter stands alone among ASCII; a Chinese character takes two bytes.
    if re.search(rb"[\x80-\xff]{4}", content) or any(common in chinese for common in _COMMON_CHINESE):
        return chinese
    return content.decode("cp1252", "surrogateescape")


def _is_one_document(text: str) -> bool:
    """Whether it is a JSON list, or an object spread over several lines."""
    if "\n" not in text and not text.startswith("["):
        return False
    try:
        json.loads(text)
    except (RecursionError, ValueError):
        return False
    return True


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would silently keep the last of two ballots by one voter."""
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadRecord(f"the key {key[:40]!r} appears twice in one object")
    return data
