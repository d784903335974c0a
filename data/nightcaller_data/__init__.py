"""Texts, boards, words, personas, prompts, fitted weights, SQL and templates."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parent
LANGUAGES = ("en", "zh")

# The C loader reads the word packs ten times faster, but not every platform has it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_text(name: str) -> str:
    """The text of a packaged file, named by its path in this folder."""
    return (ROOT / name).read_text(encoding="utf-8")


@cache
def read_yaml(name: str) -> Any:
    """A packaged YAML file. The result is shared: do not change it."""
    return yaml.load(read_text(name), Loader=_LOADER)
