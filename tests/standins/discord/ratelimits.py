"""Rate limits. Discord documents only the global one; the others are what bot authors report."""

import math
import time

GLOBAL = (50, 1.0)
# Requests, and the seconds that they may be spent in, for each channel, server or webhook.
BUCKETS = {
    "send": (5, 5.0),
    "edit": (5, 5.0),
    "delete": (5, 1.0),
    "react": (1, 0.25),
    "webhook": (5, 2.0),
}
OTHER = (50, 1.0)
# Without any such headers discord.py sends a bucket's requests one at a time.
UNLIMITED = {"X-RateLimit-Limit": "1000", "X-RateLimit-Remaining": "999", "X-RateLimit-Reset-After": "1"}


class TooManyRequests(Exception):
    def __init__(self, retry_after, scope, headers=None):
        is_global = scope == "global"
        retry_after = math.ceil(retry_after * 1000) / 1000
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": is_global,
        }
        self.headers = {"Retry-After": str(math.ceil(retry_after)), "X-RateLimit-Scope": scope}
        self.headers |= {"X-RateLimit-Global": "true"} if is_global else headers or {}


class RateLimits:
    def __init__(self, enabled):
        self.enabled = enabled
        self.overall = GLOBAL
        self.buckets = dict(BUCKETS)
        self._windows = {}

    def admit(self, call):
        """Count a request, and return the headers for its reply; or raise TooManyRequests."""
        route, params = call.route, call.params
        if not self.enabled:
            return UNLIMITED
        # Requests without a token have a global limit of their own, by address.
        left, wait = self._spend(("global", route.needs_token), *self.overall)
        if left < 0:
            raise TooManyRequests(wait, "global")
        bucket = route.bucket or route.handler.__name__
        limit, seconds = self.buckets.get(bucket, OTHER)
        major = params.get("channel_id") or params.get("guild_id") or params.get("webhook_id")
        left, wait = self._spend((bucket, major), limit, seconds)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{math.ceil(wait * 1000) / 1000:.3f}",
        }
        if left < 0:
            raise TooManyRequests(wait, "user", headers)
        return headers

    def _spend(self, key, limit, seconds):
        now = time.monotonic()
        used, ends = self._windows.get(key, (0, 0))
        if now >= ends:
            used, ends = 0, now + seconds
        self._windows[key] = (used + 1, ends)
        return limit - used - 1, ends - now
