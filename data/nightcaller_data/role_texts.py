"""What a role is called: `languages/<code>/roles/<role>.yaml`, and the name in the `.ftl` beside it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from nightcaller_data import DEFAULT_LANGUAGE, folder_of, own_yaml, with_fallbacks


@dataclass(frozen=True, slots=True)
class RoleTexts:
    """A role's texts in one language. All but `names` are keys of its YAML file, and each may be left out."""

    names: Sequence[str] = ()
    """The name that players are shown and, in the default language, the id. They count as `words`."""
    words: Sequence[str] = ()
    """Plain words that mean the role both in talk and in a typed board."""
    in_talk: Sequence[str] = ()
    """Regular expressions, for words that mean the role only beside certain others."""
    in_boards: Sequence[str] = ()
    """Plain words that are too short or too common to mean the role in talk, even if one is its name."""
    on_board: Sequence[str] = ()
    """Regular expressions, for everyday words that mean the role in talk only at a table that has it."""
    also_means: Sequence[str] = ()
    """Ids of roles. Where this one is not on the board, its words mean the first of them that is."""
    else_read_as: str = ""
    """What its words are read as where it is not on the board, if that is no role: "sheriff"."""
    well_known: bool = False
    """Whether a claim to it is heard on a board without it too. Only the default language's is read."""
    spoken: str = ""
    """What AI seats call it ("seer"), if not by its name."""
    claimed: str = ""
    """The same after "I am" ("the seer")."""
    for_model: str = ""
    """What a model that plays it is told. Only the default language's is read."""
    explained: str | Mapping[str, str] = ""
    """What an AI seat says that it does: one text, or one for each house rule, as in `self_save=never`."""
    questions: Sequence[Mapping[str, Any]] = ()
    """The usual questions: each has a regular expression, `about`, and an `answer` like `explained`."""


@cache
def role_texts(language: str, role: str) -> RoleTexts:
    """The language's own, without its fallback's."""
    names = _shown_names(language, role)
    if language == DEFAULT_LANGUAGE:
        names.append(role.replace("_", " "))
    return RoleTexts(names=names, **own_yaml(language, f"roles/{role}.yaml"))


def spoken_forms(language: str, role: str) -> tuple[str, str]:
    """The role as an AI seat says it by itself, and as it claims it."""
    translations = [role_texts(code, role) for code in with_fallbacks(language)]
    texts = next(texts for texts in translations if texts.spoken or texts.names)
    spoken = texts.spoken or texts.names[0]
    return spoken, texts.claimed or spoken


def card_text(language: str, role: str) -> str:
    """What the role's card tells its holder, if the language has that."""
    return "".join(_messages(language, role, "-does"))


def _shown_names(language: str, role: str) -> list[str]:
    return _messages(language, role, "")


def _messages(language: str, role: str, suffix: str) -> list[str]:
    path = folder_of(language) / f"roles/{role}.ftl"
    if not path.exists():
        return []
    # The rules read boards without the translation library, so a name has to be one plain line.
    message = rf"^role-{role.replace('_', '-')}{suffix} *= *(\S.*?) *$"
    return re.findall(message, path.read_text(encoding="utf-8"), re.MULTILINE)
