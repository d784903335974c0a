"""Draws pictures as PNG, one at a time and off the event loop."""

import asyncio
import atexit
import logging
import struct
import subprocess
import sys
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from nightcaller.art import Card, Seating, card_svg, face_svg, table_svg
from nightcaller.art.emblems import drawn_as, emblem_names
from nightcaller_cogs import rasteriser

log = logging.getLogger(__name__)

TABLE_PIXELS, CARD_PIXELS, FACE_PIXELS = 640, 195, 128
MOST_WAITING = 50
"""With more before it, a table would hold its news up for seconds, so the news goes without it."""
_END_CHUNK_BYTES = 12


class Easel:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")
        self._process: subprocess.Popen[bytes] | None = None
        self._cards: dict[str, bytes] = {}
        self._waiting = 0

    async def draw(self, subject: Card | Seating, patience: float) -> bytes | None:
        """None if it cannot be had within so many seconds. No message depends on its picture."""
        if isinstance(subject, Seating):
            if self._waiting >= MOST_WAITING:
                return None
            return await self._in_turn(lambda: self._png(table_svg(subject), TABLE_PIXELS), patience)
        if not self._cards:
            await self._in_turn(self._draw_cards, patience)
        return self._cards.get(drawn_as(subject.emblem))

    async def face(self, face: str, patience: float) -> bytes | None:
        return await self._in_turn(lambda: self._png(face_svg(face), FACE_PIXELS), patience)

    async def _in_turn(self, work: Callable[[], bytes | None], patience: float) -> bytes | None:
        self._waiting += 1
        try:
            async with asyncio.timeout(patience):
                return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except Exception as error:
            # The error's own text might name a role.
            log.warning("a picture could not be drawn: %s", type(error).__name__)
            return None
        finally:
            self._waiting -= 1

    def _draw_cards(self) -> None:
        """All at once and all of one size, so that neither the wait for a card nor its upload tells which."""
        if self._cards:
            return
        drawn = {name: self._png(card_svg(Card(name)), CARD_PIXELS) for name in emblem_names()}
        longest = max(map(len, drawn.values()))
        self._cards = {name: _padded(png, longest - len(png)) for name, png in drawn.items()}

    def _png(self, svg: str, width: int) -> bytes:
        if self._process is None or self._process.poll() is not None:
            self.close()
            command = [sys.executable, "-P", rasteriser.__file__]
            self._process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None and answers is not None
        requests.write(f"{width} {' '.join(svg.splitlines())}\n".encode())
        requests.flush()
        length = int(answers.readline())
        png = answers.read(length)
        if len(png) < length:
            raise EOFError
        return png

    def close(self) -> None:
        """End the process. The next picture starts another."""
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
            self._process = None


def _padded(png: bytes, more: int) -> bytes:
    """With a private chunk of so many bytes, which viewers skip."""
    chunk = b"paDd" + bytes(more)
    padding = struct.pack(">I", more) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:-_END_CHUNK_BYTES] + padding + png[-_END_CHUNK_BYTES:]


EASEL = Easel()
atexit.register(EASEL.close)
