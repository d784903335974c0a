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
from nightcaller.userfiles import MEGABYTE, open_text, read_bytes

MOST_MEGABYTES = 64
MOST_LINES = 100_000
LONGEST_LINE = 2_000_000
MOST_KEYS = 1_000

_GZIP = b"\x1f\x8b"
_CUT_SHORT = "the gzip file is cut short or damaged here"
_UNDECODED = re.compile("[\udc80-\udcff]")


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
    lines = _split(path, open_text(path, content), whole)
    if not any(line.text for line in lines):
        raise UserError(f"{path.name} holds no games." if whole else f"{path.name} is a damaged gzip file.")
    if "\0" in lines[0].text[:100] or not any("{" in line.text for line in lines):
        raise UserError(f"{path.name} is not a file of games: it should hold one JSON object a line.")
    if _is_one_document(lines):
        raise UserError(f"{path.name} is one JSON document. Write each game as an object on a single line.")
    yield from lines


def _split(path: Path, stream: io.TextIOWrapper, whole: bool) -> list[Line]:
    lines, number = [], 0
    while text := stream.readline(LONGEST_LINE + 1):
        number += 1
        if number > MOST_LINES:
            raise UserError(f"{path.name} has more than {MOST_LINES:,} lines. Split it.")
        if len(text.removesuffix("\n")) > LONGEST_LINE:
            # Its beginning may still show which game it was.
            lines.append(Line(number, text[:1000], f"it is longer than {LONGEST_LINE:,} characters"))
            while text and not text.endswith("\n"):
                text = stream.readline(LONGEST_LINE)
        elif not whole and not text.endswith("\n"):
            return [*lines, Line(number, text, _CUT_SHORT)]
        elif _UNDECODED.search(text):
            lines.append(Line(number, text, "it holds bytes that are not text in the file's encoding"))
        elif bare := text.replace("\ufeff", "").rstrip("\x1a\n").strip():
            lines.append(Line(number, bare))
    return lines if whole else [*lines, Line(number + 1, "", _CUT_SHORT)]


def _unpack(path: Path) -> tuple[bytes, bool]:
    """The content, and whether it is whole: what comes before a break in a gzip file is still used."""
    limit = MOST_MEGABYTES * MEGABYTE
    content = read_bytes(path, limit)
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


def _is_one_document(lines: list[Line]) -> bool:
    """Whether it is a JSON list, or an object spread over several lines."""
    if len(lines) == 1 and not lines[0].text.startswith("["):
        return False
    if lines[0].damage or sum(len(line.text) for line in lines) > LONGEST_LINE:
        # Too much to parse only to refuse it.
        return lines[0].text == "{" or lines[0].text.startswith("[")
    try:
        json.loads("\n".join(line.text for line in lines))
    except (RecursionError, ValueError):
        return False
    return True


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would silently keep the last of two ballots by one voter."""
    if len(pairs) > MOST_KEYS:
        raise BadRecord(f"an object has more than {MOST_KEYS:,} keys")
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadRecord(f"the key {key[:40]!r} appears twice in one object")
    return data
