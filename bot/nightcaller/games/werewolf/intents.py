"""What the seats mean to do tonight. A click only adds an intent; `resolution` says what they come to."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from nightcaller.engine import Game
from nightcaller.games.werewolf.memory import memory

BLOCK, SWAP, ATTACK, PROTECT, HEAL, POISON = "block", "swap", "attack", "protect", "heal", "poison"
CHECK, STAB, FIRE, HUNT, TREAT, SHIELD = "check", "stab", "fire", "hunt", "treat", "shield"
LINK, CHARM, DREAM = "link", "charm", "dream"
INSPECT, LEARN = "inspect", "learn"
MARK, SILENCE, ENCHANT = "mark", "silence", "enchant"
MAUL = "maul"
"""The wolves' second attack of a night."""
_PICKS = {ATTACK: "named", MAUL: "named_second"}


class Intent(NamedTuple):
    effect: str
    actor: int | None
    """None for the pack."""
    target: int
    """The seat that was named. A swap may move the effect to another."""
    other: int | None = None
    """A second target."""


def begin_night(game: Game) -> None:
    memory(game).tonight = {}


def night_is_untold(game: Game) -> bool:
    return memory(game).tonight is not None


def end_night(game: Game) -> None:
    memory(game).last_night = _notes(game).get("intents", [])
    memory(game).tonight = None


def intend(game: Game, intent: Intent) -> None:
    _note(game, "intents", [*_notes(game).get("intents", []), intent._asdict()])


def withdraw(game: Game, actor: int, effect: str) -> None:
    stored = _notes(game).get("intents", [])
    _note(game, "intents", [one for one in stored if (one["actor"], one["effect"]) != (actor, effect)])


def tonight(game: Game, effect: str) -> list[Intent]:
    """In the order of the actors' seats, so that the order of the clicks is lost."""
    return _by_actor(_notes(game).get("intents", ()), effect)


def last_night(game: Game, effect: str) -> list[Intent]:
    """Of the latest night whose dawn has been told."""
    return _by_actor(memory(game).last_night, effect)


def _by_actor(stored: Iterable[Mapping[str, Any]], effect: str) -> list[Intent]:
    intents = [Intent(**fields) for fields in stored if fields["effect"] == effect]
    return sorted(intents, key=lambda intent: intent.actor or 0)


def last_target(game: Game, actor: int, effect: str) -> int | None:
    """The seat that this one named last night."""
    return next((intent.target for intent in last_night(game, effect) if intent.actor == actor), None)


def picks(game: Game, effect: str = ATTACK) -> dict[str, str]:
    """By seat, as text: each wolf's latest pick. It stands until changed, so nobody has to repeat it."""
    return dict(_notes(game).get(_PICKS[effect], {}))


def pick(game: Game, wolf: int, choice: str, effect: str = ATTACK) -> None:
    _note(game, _PICKS[effect], picks(game, effect) | {str(wolf): choice})


def unpick(game: Game, wolf: int, effect: str) -> None:
    _note(game, _PICKS[effect], {seat: one for seat, one in picks(game, effect).items() if seat != str(wolf)})


def _notes(game: Game) -> Mapping[str, Any]:
    return memory(game).tonight or {}


def _note(game: Game, key: str, value: Any) -> None:
    memory(game).tonight = {**_notes(game), key: value}
