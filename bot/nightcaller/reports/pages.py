"""Renders self-contained HTML pages. A page's policy lets only its own style and script run."""

import base64
import hashlib
import html
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from nightcaller.art import COLOURS, Tone, face_of
from nightcaller.art.emblems import emblem_piece
from nightcaller.narration.markup import plain, spans
from nightcaller.narration.words import Words
from nightcaller_data import ROOT, language_of, read_text

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = Environment(
        loader=FileSystemLoader(ROOT / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(spans=spans, plain=plain)
    templates.globals.update(emblem_piece=emblem_piece, face_of=face_of)
    return templates


def _source(code: str) -> str:
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    return f"'sha256-{digest}'" if code else "'none'"


@cache
def _palette() -> str:
    colours = "".join(f"--art-{name}: {colour}; " for name, colour in COLOURS.items())
    tones = "".join(f".tone-{tone} {{ --tone: {tone.colour}; }}\n" for tone in Tone)
    return f":root {{ {colours}}}\n{tones}"


def _wording(words: Words) -> dict[str, Any]:
    return {"say": lambda message_id, **details: plain(words(message_id, **details))}


def macros(template: str, words: Words, /, **context: Any) -> Any:
    """The macros of `<template>.html`, to be called from Python."""
    return _templates().get_template(f"{template}.html").make_module(_wording(words) | context)


def render(
    page: str,
    words: Words,
    /,
    *,
    scripted: bool = False,
    styles: Sequence[str] | None = None,
    scripts: Sequence[str] = (),
    served: bool = False,
    **context: Any,
) -> str:
    """The template `<page>.html`, with its style and script inside it.

    Those are `<page>.css` and, if scripted, `<page>.js`, unless `styles` and `scripts` name others.
    Only a page that is `served` may call on the server that it came from.
    """
    sheets = ["page", *([page] if styles is None else styles)]
    style = _palette() + "".join(read_text(f"templates/{name}.css") for name in sheets)
    script = "".join(read_text(f"templates/{name}.js") for name in ([page] if scripted else scripts))
    server = "'self'" if served else "'none'"
    policy = (
        f"default-src 'none'; style-src {_source(style)}; script-src {_source(script)}; "
        f"img-src data:; base-uri 'none'; connect-src {server}; form-action {server}"
    )
    return (
        _templates()
        .get_template(f"{page}.html")
        .render(
            language=words.language,
            html_tag=language_of(words.language).html_tag,
            policy=policy,
            style=style,
            script=script,
            **_wording(words),
            **context,
        )
    )


def policy_of(page: str) -> str:
    """The content security policy that a rendered page declares."""
    return html.unescape(page.partition('"Content-Security-Policy" content="')[2].partition('"')[0])
