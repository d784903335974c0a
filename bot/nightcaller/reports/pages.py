"""Renders self-contained HTML pages. A page's policy lets only its own style and script run."""

import base64
import hashlib
from functools import cache
from typing import TYPE_CHECKING, Any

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
    return templates


def _source(code: str) -> str:
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    return f"'sha256-{digest}'" if code else "'none'"


def render(page: str, words: Words, /, *, scripted: bool = False, **context: Any) -> str:
    """The template `<page>.html`, with `<page>.css` and, if scripted, `<page>.js` inside it."""
    style = read_text("templates/page.css") + read_text(f"templates/{page}.css")
    script = read_text(f"templates/{page}.js") if scripted else ""
    policy = (
        f"default-src 'none'; style-src {_source(style)}; script-src {_source(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    return (
        _templates()
        .get_template(f"{page}.html")
        .render(
            language=words.language,
            html_tag=language_of(words.language).html_tag,
            say=lambda message_id, **details: plain(words(message_id, **details)),
            policy=policy,
            style=style,
            script=script,
            **context,
        )
    )
