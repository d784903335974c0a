"""Faults that a test injects into the bot's requests."""

import json
import math
import random
import re

from .waiting import Signal

KINDS = (429, *range(500, 600), "drop", "delay", "automod", "picture")


class Fault:
    """One rule. `hits` counts the requests that it has struck."""

    def __init__(
        self,
        kind,
        *,
        method=None,
        path="",
        body=None,
        times=None,
        chance=None,
        after=False,
        seconds=0.05,
        seed=0,
    ):
        assert kind in KINDS, f"unknown fault {kind!r}"
        assert not (after and kind in (429, "automod", "picture")), (
            f"a request refused with {kind} has no effect"
        )
        self.kind = kind
        self.after = after
        self.seconds = seconds
        self.hits = 0
        self._method = method
        self._path = re.compile(path)
        self._body = body
        self._times = times if times is not None else 1 if chance is None else math.inf
        self._chance = chance
        self._random = random.Random(seed)
        self._changed = Signal()

    def stop(self):
        self._times = 0

    async def struck(self, times=1, *, timeout=10):
        await self._changed.until(lambda: self.hits >= times, timeout)

    def strikes(self, call):
        if self.hits >= self._times or not self._matches(call):
            return False
        if self._chance is not None and self._random.random() >= self._chance:
            return False
        self.hits += 1
        self._changed.fire()
        return True

    def _matches(self, call):
        if self._method not in (None, call.method) or not self._path.search(call.path):
            return False
        if self.kind == "automod" and not {"content", "embeds"} & set(_fields(call.body)):
            return False
        if self._body is None:
            return True
        if callable(self._body):
            return self._body(_fields(call.body))
        return re.search(self._body, json.dumps(call.body, ensure_ascii=False))


def _fields(body):
    """A request's fields, with those of an interaction response's message brought to the top."""
    return body | (body.get("data") or {}) if isinstance(body, dict) else {}
