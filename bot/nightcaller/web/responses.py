"""What every answer has in common: its language, its headers, and how trouble is told."""

from functools import lru_cache
from typing import Any

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from multidict import MultiDictProxy

from nightcaller.narration.words import Words
from nightcaller.reports.beats import Beats
from nightcaller.reports.pages import policy_of, render
from nightcaller.store.games import Person
from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES

_POLICY = "Content-Security-Policy"
_NO_FRAMES = "frame-ancestors 'none'"
_HEADERS = {
    _POLICY: f"default-src 'none'; {_NO_FRAMES}",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A link is a secret. With `no-referrer`, a browser would hide the origin of the page's own forms too.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Notice(Exception):
    """Answers a request with the message `web-notice-<code>`."""

    def __init__(self, status: int, code: str, **details: Any) -> None:
        super().__init__(code)
        self.status, self.code, self.details = status, code, details


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    response.headers[hdrs.SERVER] = "Nightcaller"


def words_for(request: web.Request) -> Words:
    """In the language of `?lang=`, or else the browser's."""
    tags = [request.query.get("lang", ""), *request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(",")]
    codes = (tag.partition(";")[0].partition("-")[0].strip().lower() for tag in tags)
    return Words(next((code for code in codes if code in LANGUAGES), DEFAULT_LANGUAGE))


def way_home(request: web.Request) -> str:
    """Every address in a page is relative, so that a proxy may serve it under any path."""
    return "../" * (request.rel_url.raw_path.count("/") - 1) or "./"


def page(html: str, status: int = 200) -> web.Response:
    return web.Response(
        body=html.encode(errors="replace"),
        status=status,
        content_type="text/html",
        charset="utf-8",
        headers={_POLICY: f"{policy_of(html)}; {_NO_FRAMES}"},
    )


def redirect(location: str) -> web.Response:
    return web.Response(status=303, headers={hdrs.LOCATION: location})


def notice_page(request: web.Request, notice: Notice, *, offer: str | None = None) -> web.Response:
    """`offer` is `home` for a link to the first page, or `secret` for the form that asks for it."""
    words = words_for(request)
    text = words(f"web-notice-{notice.code}", **notice.details)
    html = render(
        "notice", words, styles=["home"], served=True, text=text, offer=offer, home=way_home(request)
    )
    return page(html, notice.status)


def live_page(game: str, language: str, people: tuple[Person, ...], *, own: bool) -> web.Response:
    """The table without a beat. The page's `own` games are played by AI alone, at the viewer's pace."""
    return page(_empty_table(game, language, people, own))


@lru_cache(maxsize=8)
def _empty_table(game: str, language: str, people: tuple[Person, ...], own: bool) -> str:
    beats = Beats(game, language, people, secrets=own)
    parts = ["viewer", "live"]
    return render("live", beats.words, styles=parts, scripts=parts, served=True, own=own, **beats.frame())


async def read_form(request: web.Request) -> MultiDictProxy[Any]:
    try:
        return await request.post()
    except web.HTTPRequestEntityTooLarge:
        raise Notice(413, "too-large") from None
    except (ValueError, LookupError, HttpProcessingError):
        raise Notice(400, "bad-request") from None
