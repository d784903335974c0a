"""The people whom AI seats play, in every game."""

from functools import cache

from nightcaller.agents.brain import Persona
from nightcaller_data import read_yaml


@cache
def personas(language: str) -> tuple[Persona, ...]:
    """Every persona that speaks a language."""
    return tuple(
        Persona(name, tone, character, boldness, loyalty, chattiness)
        for name, (tone, boldness, loyalty, chattiness, character) in read_yaml(
            f"personas/{language}.yaml"
        ).items()
    )
