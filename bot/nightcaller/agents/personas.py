"""The people whom AI seats play, in every game."""

from functools import cache
from typing import Any

from nightcaller.agents.brain import Persona
from nightcaller_data import DEFAULT_LANGUAGE, language_of, own_yaml

_FILE = "personas.yaml"
_TRAITS = ("boldness", "loyalty", "chattiness", "openness")


@cache
def personas(language: str) -> tuple[Persona, ...]:
    """Every persona that speaks a language. If it has fewer than its fallback, those fill the table."""
    own = [_persona(name, *entry) for name, entry in own_yaml(language, _FILE).items()]
    fallback = language_of(language).fallback or DEFAULT_LANGUAGE
    if language == fallback:
        return tuple(own)
    names = {persona.name for persona in own}
    borrowed = [persona for persona in personas(fallback) if persona.name not in names]
    return (*own, *borrowed)[: max(len(own), len(personas(fallback)))]


def _persona(name: str, voice: str, *rest: Any) -> Persona:
    """`voice` is a tone, and perhaps a style after it."""
    tone, _, style = voice.partition(" ")
    *traits, character = rest
    return Persona(name, tone, character, style=style or "plain", **dict(zip(_TRAITS, traits, strict=False)))
