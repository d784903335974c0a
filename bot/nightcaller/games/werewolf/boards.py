"""Boards and house rules: from what a host asks for to a playable set-up."""

from collections.abc import Mapping
from typing import Any

from nightcaller.engine import Option, Refusal, Setup
from nightcaller.engine.ballots import BALLOT_OPTIONS
from nightcaller.engine.rules import settle_options
from nightcaller.games.werewolf import victory
from nightcaller.games.werewolf.role import WOLVES, all_roles
from nightcaller_data import read_yaml

AUTO = "auto"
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


def named_boards() -> dict[str, Any]:
    return dict(read_yaml("boards/werewolf.yaml")["named"])


def _find(board: str) -> tuple[str, dict[str, Any] | None]:
    """The board's proper name and its entry; `auto` has none until the size is known."""
    if board == AUTO:
        return AUTO, None
    if board not in named_boards():
        raise Refusal("unknown-board", board=board)
    return board, named_boards()[board]


def board_size(board: str) -> int | None:
    entry = _find(board)[1]
    return None if entry is None else sum(entry["roles"].values())


def plan(board: str, seats: int, options: Mapping[str, str], humans: int) -> Setup:
    name, entry = _find(board)
    size = board_size(board) or seats
    if size not in SIZES:
        raise Refusal("table-size", count=size, least=SIZES[0], most=SIZES[-1])
    if size != seats:
        raise Refusal("board-size", needed=size, count=seats)
    entry = entry or read_yaml("boards/werewolf-auto.yaml")[seats]
    defaults = {
        **read_yaml("boards/werewolf.yaml")["defaults"],
        "victory": "parity" if seats <= MOST_SEATS_UNDER_PARITY else "sides",
        "mercy": "on" if 1 <= humans <= MOST_HUMANS_SPARED else "off",
        "max_rounds": str(seats),
        **entry.get("options", {}),
    }
    names = tuple(role for role, count in entry["roles"].items() for _ in range(count))
    setup = Setup(name, names, settle_options(OPTIONS, defaults, options))
    roles = [all_roles()[role] for role in names]
    if not any(role.side == WOLVES for role in roles):
        raise Refusal("no-wolf")
    if victory.decide(setup.options["victory"], roles, roles):
        raise Refusal("already-decided")
    return setup
