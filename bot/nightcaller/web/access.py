"""Who may do what.

A Discord game's link is all that its viewers need. Everything else is the operator's, who shows the secret:
as a bearer token, or once in a form, for a cookie. Where no secret is set and the page is for this machine
alone, being on this machine will do.

A browser on this machine also obeys other sites. One can send it to this page, which the browser marks, or
point a name of its own at this machine, which shows in the Host header. Neither counts as the operator.
"""

import hmac
from base64 import b32encode
from secrets import token_hex

from aiohttp import hdrs, web
from yarl import URL

from nightcaller.store import memos
from nightcaller.store.database import Database
from nightcaller.web.options import WebOptions, is_loopback

_COOKIE = "nightcaller"
_COOKIE_SECONDS = 30 * 24 * 3600
_KEY_MEMO = "watch-key"
_SIGNATURE_BYTES = 15
_PROXY_HEADERS = (hdrs.FORWARDED, hdrs.X_FORWARDED_FOR, hdrs.X_FORWARDED_HOST, "X-Real-IP")


def _sign(key: str, text: str) -> str:
    digest = hmac.digest(key.encode(errors="replace"), text.encode(errors="replace"), "sha256")
    return b32encode(digest[:_SIGNATURE_BYTES]).decode().lower()


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode(errors="replace"))


class Links:
    """A game's token is its id, signed. Only the key is stored, so nothing is left when a game is erased."""

    def __init__(self, key: str) -> None:
        self._key = key

    @staticmethod
    async def of(database: Database) -> "Links":
        key = await memos.recall(database, _KEY_MEMO)
        if key is None:
            key = token_hex(32)
            await memos.remember(database, _KEY_MEMO, key)
        return Links(key)

    def token(self, game_id: str) -> str:
        return f"{game_id}-{_sign(self._key, game_id)}"

    def game_of(self, token: str) -> str | None:
        game_id = token.rpartition("-")[0]
        return game_id if _same(token, self.token(game_id)) else None


class Gate:
    def __init__(self, options: WebOptions) -> None:
        self._options = options

    def admits(self, request: web.Request) -> bool:
        """Whether a request is the operator's."""
        scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        if scheme.lower() == "bearer":
            return self.is_secret(token)
        return self.knows(request) and not self.is_from_another_site(request)

    def knows(self, request: web.Request) -> bool:
        """Whether it comes from the operator's browser, whoever has sent that here."""
        if self._options.secret:
            return _same(request.cookies.get(_COOKIE, ""), _sign(self._options.secret, _COOKIE))
        if any(header in request.headers for header in _PROXY_HEADERS):
            return False
        return self._options.is_local and is_loopback(request.remote) and is_loopback(_host_name(request))

    def is_from_another_site(self, request: web.Request) -> bool:
        if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
            return True
        ours = [f"http://{request.host}", f"https://{request.host}"]
        if self._options.url:
            ours.append(str(URL(self._options.url).origin()))
        return request.headers.get(hdrs.ORIGIN, ours[0]) not in ours

    def is_secret(self, given: str) -> bool:
        return self._options.secret is not None and _same(given.strip(), self._options.secret.strip())

    def remember(self, request: web.Request, response: web.StreamResponse) -> None:
        response.set_cookie(
            _COOKIE,
            _sign(self._options.secret or "", _COOKIE),
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Strict",
            secure=request.headers.get(hdrs.ORIGIN, "").startswith("https:"),
        )


def _host_name(request: web.Request) -> str | None:
    try:
        return URL.build(scheme="http", authority=request.host).host
    except ValueError:
        return None
