"""The form for a new game: what it offers, and the reading of what comes back.

A field of one game is called `<game>-<field>`. Every choice is looked up among those that are offered. So no
brain is ever imported by a name that a browser sent.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from aiohttp.web import FileField
from multidict import MultiDictProxy

from nightcaller.agents.brain import Persona
from nightcaller.agents.game_ai import MODEL_BRAINS
from nightcaller.agents.levels import DEFAULT_LEVEL, LEVELS
from nightcaller.agents.personas import personas
from nightcaller.engine import Card, Refusal
from nightcaller.engine.rules import sides_among
from nightcaller.host.kit import Kit
from nightcaller.host.screens.boards import board_name
from nightcaller.host.services import Services
from nightcaller.host.updates.lobby import opening_size
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.reports.matches import DEFAULT_BRAIN, Match, check_brains
from nightcaller.reports.overview import side_emblems
from nightcaller.web.own_games import Order
from nightcaller_data import LANGUAGES

Form = MultiDictProxy[Any]
OWN_BOARD = "*"
_WITHOUT_A_CHANNEL = {"ballot": "secret"}
_BRAIN_WITH_A_MODEL = "hybrid"


@dataclass(frozen=True, slots=True)
class BoardOffer:
    id: str
    name: str
    size: int
    """0 if it fits any table."""
    pitch: str
    roles: Counter[str]
    sides: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GameOffer:
    name: str
    emblem: str
    boards: list[BoardOffer]
    sizes: range
    usual_size: int
    rules: list[tuple[str, str, dict[str, str]]]
    """Each is a house rule, its label, and the labels of its values."""
    brains: dict[str, str]
    usual_brain: str
    sides: dict[str, str]
    takes_words: bool


def _brains(services: Services, kit: Kit) -> list[str]:
    return [brain for brain in kit.ai.brains if services.models or brain not in MODEL_BRAINS]


def _usual_brain(services: Services) -> str:
    return _BRAIN_WITH_A_MODEL if services.models else DEFAULT_BRAIN


def _sides(kit: Kit) -> tuple[str, ...]:
    return sides_among(kit.rules, kit.rules.role_sides.values())


def personas_for(services: Services, language: str) -> dict[str, Persona]:
    """By name, the operator's first."""
    own = {persona.name: persona for persona in services.personas}
    return own | {persona.name: persona for persona in personas(language) if persona.name not in own}


def _board_offer(kit: Kit, words: Words, board: str) -> BoardOffer:
    rules = kit.rules
    size = rules.board_size(board) or 0
    roles = rules.plan(board, size, {}, 0).roles if size else ()
    sides = sides_among(rules, (rules.role_sides[role] for role in roles))
    name = board_name(words, board)
    if not size:
        # One that is drawn at random may have any side.
        sides = rules.sides if board == rules.boards[0] else _sides(kit)
        name = words.first([f"board-any-size-{board}", "board-any-size"]) or name
    return BoardOffer(board, plain(name), size, kit.narrator.pitch(words, board) or "", Counter(roles), sides)


def offer(services: Services, game: str, words: Words) -> GameOffer:
    kit = services.kits[game]
    rules, narrator = kit.rules, kit.narrator
    house_rules = []
    for option in rules.options:
        values = {
            value: narrator.maybe(words, f"option-{option.name}-{value}")
            or narrator.maybe(words, f"value-{value}")
            or value
            for value in option.values
        }
        house_rules.append((option.name, str(narrator.say(words, f"option-{option.name}")), values))
    return GameOffer(
        name=game,
        emblem=side_emblems(game)[rules.sides[1]],
        boards=[_board_offer(kit, words, board) for board in rules.boards],
        sizes=rules.sizes,
        usual_size=rules.usual_size,
        rules=house_rules,
        brains={b: words.first([f"brain-{b}", "brain-other"], name=b) or b for b in _brains(services, kit)},
        usual_brain=_usual_brain(services),
        sides={side: narrator.say(words, f"side-{side}") for side in _sides(kit)},
        takes_words=bool(rules.deck(words.language)),
    )


def _text(form: Form, name: str) -> str:
    value = form.get(name, "")
    if not isinstance(value, str):
        raise Refusal("web-not-offered", field=name)
    return value.strip()


def _one_of(form: Form, name: str, offered: Collection[str], default: str = "") -> str:
    value = _text(form, name)
    if value and value not in offered:
        raise Refusal("web-not-offered", field=name)
    return value or default


def _chosen(form: Form, prefix: str, offered: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Of several fields, those that are not left at their default."""
    values = {name: _one_of(form, f"{prefix}-{name}", choices) for name, choices in offered.items()}
    return {name: value for name, value in values.items() if value}


def _board(form: Form, game: str, kit: Kit) -> str:
    board = _one_of(form, f"{game}-board", (*kit.rules.boards, OWN_BOARD), kit.rules.boards[0])
    if board != OWN_BOARD:
        return board
    typed = _text(form, f"{game}-roles")
    if not typed:
        raise Refusal("web-no-roles")
    return typed


def _deck(form: Form, game: str, kit: Kit, language: str) -> Sequence[Card]:
    built_in, upload = kit.rules.deck(language), form.get(f"{game}-file")
    if not built_in:
        return ()
    if isinstance(upload, FileField):
        return kit.rules.read_deck(upload.file.read(), upload.filename)
    typed = _text(form, f"{game}-words")
    return kit.rules.read_deck(typed.encode(errors="replace"), "words.txt") if typed else built_in


def _personas(form: Form, services: Services, language: str, size: int) -> list[Persona]:
    offered, names = personas_for(services, language), form.getall(f"persona-{language}", [])
    if not all(isinstance(name, str) and name in offered for name in names):
        raise Refusal("web-not-offered", field="persona")
    chosen = [offered[name] for name in dict.fromkeys(names)]
    if len(chosen) > size:
        raise Refusal("web-too-many-personas", count=len(chosen), size=size)
    return chosen


def read_order(services: Services, form: Form, language: str) -> Order:
    """Raises `Refusal` or `UserError` for a game that cannot be played."""
    game = _one_of(form, "game", services.kits, next(iter(services.kits)))
    kit = services.kits[game]
    rules, brains = kit.rules, _brains(services, kit)
    language = _one_of(form, "language", LANGUAGES, language)
    board = _board(form, game, kit)
    house_rules = {option.name: option.values for option in rules.options}
    options = _WITHOUT_A_CHANNEL | _chosen(form, f"{game}-rule", house_rules)
    asked_size = _one_of(form, f"{game}-players", [str(size) for size in rules.sizes], "0")
    size = rules.board_size(board) or int(asked_size) or opening_size(rules, board, options)
    rules.plan(board, size, options, 0)
    match = Match(
        language=language,
        options=options,
        brain=_one_of(form, f"{game}-brain", brains, _usual_brain(services)),
        side_brains=_chosen(form, f"{game}-side", dict.fromkeys(_sides(kit), brains)),
        personas=_personas(form, services, language, size),
        level=_one_of(form, "level", LEVELS, DEFAULT_LEVEL),
    )
    if match.brains.intersection(MODEL_BRAINS) and not services.models:
        raise Refusal("web-no-model")
    check_brains(kit, match)
    return Order(game, board, size, match, _deck(form, game, kit, language))
