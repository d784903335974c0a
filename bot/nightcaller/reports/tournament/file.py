"""Reads a tournament's YAML file; docs/research.md gives the format.

An unknown key is refused: a misspelt one would silently change an experiment.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

import yaml

from nightcaller.agents.brain import Persona
from nightcaller.agents.game_ai import MODEL_BRAINS, is_guest
from nightcaller.agents.levels import DEFAULT_LEVEL, LEVELS
from nightcaller.agents.persona_file import read_persona
from nightcaller.agents.personas import personas
from nightcaller.agents.player import load_brain
from nightcaller.engine import Refusal
from nightcaller.errors import UserError
from nightcaller.folding import fold
from nightcaller.host.requests.house_rules import read_rules
from nightcaller.kits import GAMES, kit_for
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.reports.tournament.plan import DEFAULT_FALLBACK, Entrant, Tournament
from nightcaller.userfiles import naming, read_text
from nightcaller.useryaml import Mistake, document
from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES

MOST_ENTRANTS = 24
MOST_GAMES = 100_000
MOST_SECONDS = 3600
LONGEST_NAME = 60
_LONGEST_VALUE = 500
_KEYS = (
    "game",
    "board",
    "players",
    "language",
    "rules",
    "games",
    "seed",
    "time_limit",
    "fallback",
    "entrants",
)
_ENTRANT_KEYS = ("name", "brain", "provider", "model", "persona", "level")
_BLANK = ("", "~", "null", "Null", "NULL")
_QUOTES = ("“”", "‘’")
# Not "1.000", which is a thousand in half of the world.
_WHOLE_NUMBER = re.compile(r"([+-]?(?:\d{1,20}|\d{1,3}(?:[,_ ]\d{3}){1,6}))(?:\.00?)?")

_Fields = dict[str, yaml.Node]


def read_tournament(path: Path, own_personas: Sequence[Persona] = ()) -> Tournament:
    """Raises `UserError`, naming the line, for the first mistake. It imports the entrants' own brains."""
    with naming(path):
        return _tournament(document(read_text(path)), own_personas)


def _tournament(root: yaml.Node, own_personas: Sequence[Persona]) -> Tournament:
    fields = _fields(root, _KEYS, "a tournament is a list of settings, such as `game: werewolf`")
    for needed in ("game", "games", "entrants"):
        if needed not in fields:
            raise Mistake(root, f"`{needed}:` is missing")
    game = _one_of(fields["game"], "game", GAMES)
    tournament = Tournament(game, _number(fields["games"], "games", 1, MOST_GAMES), ())
    for key, node in fields.items():
        tournament = _with_setting(tournament, key, node)
    with _at(fields.get("board") or fields.get("players") or fields.get("rules") or root):
        tournament.setup()
    known = (*personas(tournament.language), *own_personas)
    entrants = _entrants(fields["entrants"], game, known)
    least = 2 * (len(entrants) - 1)
    if tournament.games < least:
        raise Mistake(fields["games"], f"with {len(entrants)} entrants, games must be at least {least}")
    return replace(tournament, entrants=entrants)


def _with_setting(tournament: Tournament, key: str, node: yaml.Node) -> Tournament:
    kit = kit_for(tournament.game)
    match key:
        case "board":
            return replace(tournament, board=_listed(node, key))
        case "players":
            return replace(tournament, players=_number(node, key, 1, 100))
        case "language":
            return replace(tournament, language=_one_of(node, key, LANGUAGES))
        case "rules":
            with _at(node):
                return replace(tournament, rules=read_rules(kit.narrator, _listed(node, key)))
        case "seed":
            return replace(tournament, seed=_number(node, key, -(2**64), 2**64))
        case "time_limit":
            return replace(tournament, time_limit=_seconds(node))
        case "fallback":
            others = [brain for brain in kit.ai.brains if brain not in (*MODEL_BRAINS, DEFAULT_FALLBACK)]
            return replace(tournament, fallback=_one_of(node, key, [DEFAULT_FALLBACK, *others]))
    return tournament


def _entrants(node: yaml.Node, game: str, known: Sequence[Persona]) -> tuple[Entrant, ...]:
    if not isinstance(node, yaml.SequenceNode):
        raise Mistake(node, 'entrants must be a list, each starting with "- name:"')
    if len(node.value) < 2:
        raise Mistake(node, "a tournament needs at least two entrants; for one brain, use `simulate`")
    if len(node.value) > MOST_ENTRANTS:
        raise Mistake(node.value[MOST_ENTRANTS], f"there are more than {MOST_ENTRANTS} entrants")
    entrants: dict[str, Entrant] = {}
    for item in node.value:
        entrant = _entrant(item, game, known)
        if entrant.name.casefold() in entrants:
            raise Mistake(item, f"two entrants are called {entrant.name}; give each a name of its own")
        entrants[entrant.name.casefold()] = entrant
    return tuple(entrants.values())


def _entrant(node: yaml.Node, game: str, known: Sequence[Persona]) -> Entrant:
    shape = 'an entrant needs "name:" and "brain:"'
    fields: _Fields = (
        {"brain": node} if isinstance(node, yaml.ScalarNode) else _fields(node, _ENTRANT_KEYS, shape)
    )
    texts = {key: _text(value, key) for key, value in fields.items() if key != "persona"}
    persona = _persona(fields["persona"], known) if "persona" in fields else None
    brain = texts.get("brain") or (persona and persona.brain)
    if not brain:
        raise Mistake(node, "this entrant has no brain")
    brain = _brain(fields.get("brain", node), brain, game)
    model = texts.get("model") or (persona and persona.model) or None
    provider = texts.get("provider", "").lower() or None
    if provider == "none" and brain not in MODEL_BRAINS:
        provider = None
    if provider and not re.fullmatch(r"[a-z][a-z0-9_]*", provider):
        raise Mistake(fields["provider"], "provider must be a name such as openai, and not an address")
    if brain not in MODEL_BRAINS and (provider or ("model" in texts and not is_guest(brain))):
        using = ", ".join(MODEL_BRAINS)
        raise Mistake(node, f"the brain {brain} uses no provider or model; these do: {using}")
    name = texts.get("name") or model or brain
    if len(name) > LONGEST_NAME:
        raise Mistake(
            fields.get("name", node), f"give this entrant a name of up to {LONGEST_NAME} characters"
        )
    level = _one_of(fields["level"], "level", list(LEVELS)) if "level" in fields else DEFAULT_LEVEL
    return Entrant(name, brain, provider, model, persona, level)


def _brain(node: yaml.Node, typed: str, game: str) -> str:
    built_in = kit_for(game).ai.brains
    if fold(typed) in built_in:
        return fold(typed)
    with _at(node):
        load_brain(typed, built_in)
    return typed


def _persona(node: yaml.Node, known: Sequence[Persona]) -> Persona:
    if isinstance(node, yaml.MappingNode):
        return read_persona(node, name="entrant")
    name = _text(node, "persona")
    by_name = {persona.name.casefold(): persona for persona in known}
    if name.casefold() not in by_name:
        names = ", ".join(persona.name for persona in known[:40])
        cure = f"write one out, with `character:` or `prompt:` under it, or choose from {names}"
        raise Mistake(node, f"there is no persona {name[:40]!r}; {cure}")
    return by_name[name.casefold()]


@contextmanager
def _at(node: yaml.Node) -> Iterator[None]:
    """Gives the line to a refusal that knows none."""
    try:
        yield
    except Refusal as refusal:
        raise Mistake(node, plain(Words(DEFAULT_LANGUAGE).refusal(refusal)).removesuffix(".")) from None
    except UserError as error:
        raise Mistake(node, str(error).rstrip(".?")) from None


def _fields(node: yaml.Node, keys: Sequence[str], shape: str) -> _Fields:
    """Without those that are left blank."""
    if not isinstance(node, yaml.MappingNode):
        raise Mistake(node, shape)
    fields: _Fields = {}
    for key, value in node.value:
        name = re.sub("[- ]", "_", _text(key, "the name of a setting").lower())
        if name not in keys:
            meant = get_close_matches(name, keys, 1, cutoff=0.75)
            cure = f"write {meant[0]}" if meant else f"here they are {', '.join(keys)}"
            raise Mistake(key, f"there is no setting {name[:40]!r}; {cure}")
        if name in fields:
            hint = '; does the next entrant lack its "- "?' if name in _ENTRANT_KEYS else ""
            raise Mistake(key, f"{name} is given twice{hint}")
        fields[name] = value
    return {name: value for name, value in fields.items() if not _is_blank(value)}


def _is_blank(node: yaml.Node) -> bool:
    if isinstance(node, yaml.ScalarNode) and not node.style:
        return node.value in _BLANK
    return not node.value


def _text(node: yaml.Node, what: str) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise Mistake(node, f"{what} must be a single value; put it in quotes")
    if len(node.value) > _LONGEST_VALUE:
        raise Mistake(node, f"{what} is longer than {_LONGEST_VALUE} characters")
    text = " ".join(unicodedata.normalize("NFC", node.value).split())
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs") and c != "\u200b")
    # A word processor's quotes are none to YAML.
    if len(text) > 1 and text[0] + text[-1] in _QUOTES:
        text = text[1:-1]
    return text.strip()


def _listed(node: yaml.Node, what: str) -> str:
    """A list or a mapping, in the form in which it is typed on one line."""
    if isinstance(node, yaml.SequenceNode):
        return ", ".join(_listed(item, what) for item in node.value)
    if isinstance(node, yaml.MappingNode):
        form = "{value} {key}" if what == "board" else "{key}={value}"
        return ", ".join(form.format(key=_text(k, what), value=_text(v, what)) for k, v in node.value)
    return _text(node, what)


def _one_of(node: yaml.Node, what: str, values: Sequence[str]) -> str:
    typed = _text(node, what)
    for value in values:
        if fold(value) == fold(typed):
            return value
    raise Mistake(node, f"{what} must be one of {', '.join(values)}, and not {typed[:40]!r}")


def _number(node: yaml.Node, what: str, least: int, most: int) -> int:
    typed = unicodedata.normalize("NFKC", _text(node, what))
    found = _WHOLE_NUMBER.fullmatch(typed)
    if not found:
        raise Mistake(node, f"{what} must be a whole number, such as 12, and not {typed[:40]!r}")
    number = int(re.sub("[,_ ]", "", found[1]))
    if not least <= number <= most:
        raise Mistake(node, f"{what} must be from {least:,} to {most:,}")
    return number


def _seconds(node: yaml.Node) -> float:
    typed = unicodedata.normalize("NFKC", _text(node, "time_limit"))
    found = re.fullmatch(r"(\d{1,4}(?:\.\d+)?|\.\d+) ?(?:s|sec|seconds?)?", typed)
    if not found or not 0 < float(found[1]) <= MOST_SECONDS:
        raise Mistake(node, f"time_limit must be a number of seconds up to {MOST_SECONDS}, such as 30 or 0.5")
    return float(found[1])
