"""Texts, boards, words, personas, prompts, fitted weights, SQL and templates.

All that belongs to one language is in `languages/<code>/`, and any part of it may be missing. What the bot
says comes from the table's language or else its fallback: `local_file`, `local_yaml`. What the bot
understands comes from every language at once, each with only its own words: `own_yaml`, `pooled_yaml`,
`any_pattern`.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import yaml

ROOT = Path(__file__).parent

# The C loader reads the word packs ten times faster, but not every platform has it.
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_text(name: str) -> str:
    """The text of a packaged file, named by its path in this folder."""
    return (ROOT / name).read_text(encoding="utf-8")


def load_yaml(name: str) -> Any:
    """A packaged YAML file, which is not kept in memory."""
    return yaml.load(read_text(name), Loader=_LOADER)


@cache
def read_yaml(name: str) -> Any:
    """A packaged YAML file. The result is shared: do not change it."""
    return load_yaml(name)


@dataclass(frozen=True, slots=True)
class Script:
    """How a language is written."""

    letters: str = "a-z"
    """Its lower-case letters, as the inside of a regular expression's character class."""
    spaced: bool = True
    """Whether spaces part its words."""

    def whole(self, pattern: str) -> str:
        """The pattern, kept from matching inside a longer word where the script shows that."""
        if not self.spaced:
            return pattern
        return f"(?<![{self.letters}])(?:{pattern})(?![{self.letters}])"


@dataclass(frozen=True, slots=True)
class Language:
    """A folder's `language.yaml`."""

    code: str
    name: str
    html_tag: str
    discord_locales: tuple[str, ...]
    fallback: str | None
    script: Script


def _read_language(code: str) -> Language:
    entry = read_yaml(f"languages/{code}/language.yaml")
    return Language(
        code=code,
        name=entry["name"],
        html_tag=entry.get("html_tag", code),
        discord_locales=tuple(entry.get("discord_locales", ())),
        fallback=entry.get("fallback"),
        script=Script(**entry.get("script", {})),
    )


_FOUND = {
    path.parent.name: _read_language(path.parent.name)
    for path in sorted(ROOT.glob("languages/*/language.yaml"))
}
_WITHOUT_FALLBACK = [code for code, found in _FOUND.items() if found.fallback not in _FOUND]
if len(_WITHOUT_FALLBACK) != 1:
    raise ValueError(f"All languages but the default need a fallback; these have none: {_WITHOUT_FALLBACK}")
DEFAULT_LANGUAGE = _WITHOUT_FALLBACK[0]
LANGUAGES = (DEFAULT_LANGUAGE, *(code for code in _FOUND if code != DEFAULT_LANGUAGE))

if TYPE_CHECKING:
    LanguageCode = str
else:
    LanguageCode = Literal[LANGUAGES]  # Gives a command's flag or a record's field its choices.


def language_of(code: str) -> Language:
    """The default stands in for a language that has no folder, such as one that a stored game names."""
    return _FOUND.get(code, _FOUND[DEFAULT_LANGUAGE])


def language_for_locale(discord_locale: str) -> str | None:
    for found in _FOUND.values():
        if discord_locale in found.discord_locales:
            return found.code
    return None


@cache
def with_fallbacks(language: str) -> tuple[str, ...]:
    """The language, its fallback, and so on to the default."""
    found = language_of(language)
    if found.fallback is None:
        return (found.code,)
    return (found.code, *with_fallbacks(found.fallback))


def folder_of(language: str) -> Path:
    return ROOT / "languages" / language


@cache
def first_with(language: str, name: str) -> str:
    """The language itself if it has this file or folder, or else the first of its fallbacks that has."""
    having = [code for code in with_fallbacks(language) if (folder_of(code) / name).exists()]
    return having[0]


def local_file(language: str, name: str) -> str:
    """The path of a language's file, or of its fallback's: for a file that is of use only as a whole."""
    return f"languages/{first_with(language, name)}/{name}"


@cache
def own_yaml(language: str, name: str) -> Any:
    """A language's own YAML file, which is empty if it has none."""
    if not (folder_of(language) / name).exists():
        return {}
    return read_yaml(f"languages/{language}/{name}") or {}


@cache
def local_yaml(language: str, name: str) -> Any:
    """A language's YAML file, with the fallback's entries for the keys that it lacks, at any depth."""
    entries: dict[Any, Any] = {}
    for code in with_fallbacks(language):
        entries = _filled(entries, own_yaml(code, name))
    return entries


def _filled(own: Any, fallback: Any) -> Any:
    if not (isinstance(own, dict) and isinstance(fallback, dict)):
        return own
    filled = dict(own)
    for key, value in fallback.items():
        filled[key] = _filled(own.get(key, value), value)
    return filled


@cache
def pooled_yaml(name: str) -> Any:
    """Every language's file of this name as one: under each key, all their lists' items or texts' lines."""
    entries: dict[Any, Any] = {}
    for language in LANGUAGES:
        entries = _pooled(entries, own_yaml(language, name))
    return entries


def _pooled(first: Any, second: Any) -> Any:
    if isinstance(first, str):
        return "\n".join([*first.splitlines(), *second.splitlines()])
    if isinstance(first, list):
        return first + second
    pooled = first | second
    for key in first.keys() & second.keys():
        pooled[key] = _pooled(first[key], second[key])
    return pooled


def any_pattern(name: str, key: str) -> str:
    """One group that matches any of the regular expressions, one a line, that any language has for a key."""
    return f"(?:{'|'.join(pooled_yaml(name)[key].splitlines())})"
