"""Faces for webhook lines. An avatar has to be an address, so each face is kept as an application emoji.

A face is uploaded when it first speaks. Its emoji is named after its drawing, and is found again by that.
"""

import asyncio
import logging
import zlib

import aiohttp
import discord

from nightcaller.art import face_svg
from nightcaller.host.services import steady_time
from nightcaller_cogs.easel import EASEL
from nightcaller_cogs.rate_limiter import RateLimiter, Urgency

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2
"""A line waits so long for its face. The upload goes on, for the next line."""
_DRAWING_SECONDS = 60
_REST_SECONDS = 10 * 60
"""After a failure, nothing is uploaded for so long."""


def emoji_name(face: str) -> str:
    return f"face_{zlib.crc32(face_svg(face).encode()):08x}"


class Avatars:
    def __init__(self, client: discord.Client, limiter: RateLimiter) -> None:
        self._client, self._limiter = client, limiter
        self._addresses: dict[str, str] = {}
        self._listed = False
        self._uploads: dict[str, asyncio.Task[None]] = {}
        self._one_at_a_time = asyncio.Lock()
        self._failed: float | None = None

    async def address(self, face: str) -> str | None:
        """None leaves the line with Discord's default avatar."""
        name = emoji_name(face)
        if name not in self._addresses and name not in self._uploads:
            upload = self._uploads[name] = asyncio.create_task(self._provide(name, face))
            upload.add_done_callback(lambda _: self._uploads.pop(name))
            await asyncio.wait([upload], timeout=_PATIENCE_SECONDS)
        return self._addresses.get(name)

    async def _provide(self, name: str, face: str) -> None:
        async with self._one_at_a_time:
            if self._failed is not None and steady_time() - self._failed < _REST_SECONDS:
                return
            try:
                await self._find_or_upload(name, face)
            except (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError) as error:
                log.warning("AI seats have no new faces for now, since an upload failed: %s", error)
                # It may have arrived all the same.
                self._failed, self._listed = steady_time(), False

    async def _find_or_upload(self, name: str, face: str) -> None:
        if not self._listed:
            await self._limiter.turn(Urgency.CHATTER)
            emojis = await self._client.fetch_application_emojis()
            self._addresses |= {emoji.name: emoji.url for emoji in emojis}
            self._listed = True
        if name not in self._addresses and (png := await EASEL.face(face, _DRAWING_SECONDS)):
            await self._limiter.turn(Urgency.CHATTER)
            self._addresses[name] = (await self._client.create_application_emoji(name=name, image=png)).url
