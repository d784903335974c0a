"""Boards and house rules: from what a host asks for to a playable set-up."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from nightcaller.engine import Option, Refusal, Setup
from nightcaller.engine.ballots import BALLOT_OPTIONS
from nightcaller.engine.rules import settle_options
from nightcaller.games.werewolf import spelling, victory
from nightcaller.games.werewolf.role import WOLVES, all_roles
from nightcaller_data import read_yaml

AUTO = "auto"
CUSTOM = "custom"
SIZES = range(4, 19)
MOST_SEATS_UNDER_PARITY = 8
MOST_HUMANS_SPARED = 3

OPTIONS = (
    Option("victory", ("parity", "sides", "all")),
    Option("discussion", ("free", "turns", "voice")),
    *BALLOT_OPTIONS,
    Option("sheriff"),
    Option("explode"),
    Option("badge_explosions", ("1", "2")),
    Option("self_save", ("first_night", "always", "never")),
    Option("reveal"),
    Option("last_words"),
    Option("mercy"),
    Option("max_rounds", tuple(str(rounds) for rounds in range(1, 25))),
)


@dataclass(frozen=True, slots=True)
class Board:
    name: str
    roles: Mapping[str, int]
    options: Mapping[str, str] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return sum(self.roles.values())


def named_boards() -> dict[str, Board]:
    entries = read_yaml("boards/werewolf.yaml")["named"]
    return {name: Board(name, entry["roles"], entry.get("options", {})) for name, entry in entries.items()}


def custom(counts: Mapping[str, int]) -> Board:
    """Wolves, special roles, then villagers: the order is public, so it must not depend on the source."""

    def place(name: str) -> tuple[bool, bool, str]:
        role = all_roles()[name]
        return role.side != WOLVES, not role.special, name

    return Board(CUSTOM, {name: counts[name] for name in sorted(counts, key=place) if counts[name]})


@cache
def _names() -> dict[tuple[str, str], str]:
    """The named boards by every way to call them. The number may be left out where that is no riddle."""
    called = {AUTO: spelling.words()["auto"]}
    for name, entry in read_yaml("boards/werewolf.yaml")["named"].items():
        called[name] = [name, *entry.get("also", [])]
    keys = {spelling.name_key(alias): name for name, aliases in called.items() for alias in aliases}
    stems = Counter(letters for letters, _ in keys)
    return {(letters, ""): name for (letters, _), name in keys.items() if stems[letters] == 1} | keys


def _find(typed: str) -> Board | None:
    """The board that a text names or lists; `auto` has none until the size is known."""
    if name := _names().get(spelling.name_key(typed)):
        return named_boards().get(name)
    counts = spelling.read_roles(typed)
    seats, specials = counts.pop(spelling.SEATS, None), counts.pop(spelling.SPECIALS, None)
    if not counts:
        raise Refusal("unknown-board", board=typed.strip())
    board = custom(counts)
    listed = sum(
        n for name, n in counts.items() if (role := all_roles()[name]).side != WOLVES and role.special
    )
    if specials not in (None, listed):
        raise Refusal("specials-total", said=specials, count=listed)
    if seats not in (None, board.size):
        raise Refusal("seats-total", said=seats, count=board.size)
    _check_size(board.size)
    return board


def _check_size(size: int) -> None:
    if size not in SIZES:
        raise Refusal("table-size", count=size, least=SIZES[0], most=SIZES[-1])


def board_size(typed: str) -> int | None:
    board = _find(typed)
    return None if board is None else board.size


def plan(typed: str, seats: int, options: Mapping[str, str], humans: int) -> Setup:
    board = _find(typed)
    if board is None:
        _check_size(seats)
        entry = read_yaml("boards/werewolf-auto.yaml")[seats]
        board = Board(AUTO, entry["roles"], entry.get("options", {}))
    setup = set_up(board, options, humans)
    if board.size != seats:
        raise Refusal("board-size", needed=board.size, count=seats)
    return setup


def set_up(board: Board, options: Mapping[str, str], humans: int) -> Setup:
    """Settle the house rules for a board, or refuse one that cannot be played."""
    _check_size(board.size)
    defaults = {
        **read_yaml("boards/werewolf.yaml")["defaults"],
        "victory": "parity" if board.size <= MOST_SEATS_UNDER_PARITY else "sides",
        "mercy": "on" if 1 <= humans <= MOST_HUMANS_SPARED else "off",
        "max_rounds": str(board.size),
        **board.options,
    }
    names = tuple(role for role, count in board.roles.items() for _ in range(count))
    setup = Setup(board.name, names, settle_options(OPTIONS, defaults, options))
    roles = [all_roles()[role] for role in names]
    if not any(role.side == WOLVES for role in roles):
        raise Refusal("no-wolf")
    if victory.decide(setup.options["victory"], roles, roles):
        raise Refusal("already-decided")
    return setup
