"""The people whom AI seats play, in every game."""

from functools import cache

from nightcaller.agents.brain import Persona
from nightcaller_data import local_file, read_yaml


@cache
def personas(language: str) -> tuple[Persona, ...]:
    """Every persona that speaks a language."""
    entries = read_yaml(local_file(language, "personas.yaml"))
    return tuple(
        Persona(name, tone, character, boldness, loyalty, chattiness)
        for name, (tone, boldness, loyalty, chattiness, character) in entries.items()
    )
