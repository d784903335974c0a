"""Boards and house rules: from what a host asks for to a playable set-up."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from nightcaller.engine import Option, Refusal, Setup
from nightcaller.engine.ballots import BALLOT_OPTIONS
from nightcaller.engine.rules import settle_options
from nightcaller.games.werewolf import spelling, surprise, victory
from nightcaller.games.werewolf.role import VILLAGE, WOLVES, all_roles
from nightcaller.games.werewolf.victory import HeadCount
from nightcaller_data import read_yaml

AUTO = "auto"
SURPRISE = "surprise"
PLAIN_WOLF, PLAIN_VILLAGER = surprise.PLAIN_WOLF, surprise.PLAIN_VILLAGER
CUSTOM = "custom"
SIZES = range(4, 19)
MOST_SEATS_UNDER_PARITY = victory.MOST_SEATS_UNDER_PARITY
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
    """Wolves, special roles, villagers, others: the order is public, so it must not depend on the source."""

    def place(name: str) -> tuple[bool, bool, bool, str]:
        role = all_roles()[name]
        return role.side != WOLVES, role.side != VILLAGE, not role.special, name

    return Board(CUSTOM, {name: counts[name] for name in sorted(counts, key=place) if counts[name]})


@cache
def _names() -> dict[tuple[str, str], str]:
    """The named boards by every way to call them. The number may be left out where that is no riddle."""
    called = {name: spelling.words()[name] for name in (AUTO, SURPRISE)}
    for name in named_boards():
        called[name] = [name, *spelling.words()["named"].get(name, [])]
    keys = {spelling.name_key(alias): name for name, aliases in called.items() for alias in aliases}
    stems = Counter(letters for letters, _ in keys)
    return {(letters, ""): name for (letters, _), name in keys.items() if stems[letters] == 1} | keys


def _find(typed: str) -> Board | None:
    """The board that a text names or lists; `auto` and `surprise` have none until the size is known."""
    if name := _names().get(spelling.name_key(typed)):
        return named_boards().get(name)
    counts = spelling.read_roles(typed)
    seats, specials = counts.pop(spelling.SEATS, None), counts.pop(spelling.SPECIALS, None)
    if not counts and seats and not specials:
        return _auto(seats)
    if not counts:
        raise Refusal("unknown-board", board=typed.strip())
    listed = _count_specials(counts)
    if specials not in (None, listed):
        raise Refusal("specials-total", said=specials, count=listed)
    board = custom(counts)
    if implied := _implied(counts, seats):
        board = _named_or_custom(counts + implied)
    if seats not in (None, board.size):
        raise Refusal("seats-total", said=seats, count=board.size)
    _check_size(board.size)
    return board


def _auto(seats: int) -> Board:
    _check_size(seats)
    entry = read_yaml("boards/werewolf-auto.yaml")[seats]
    return Board(AUTO, entry["roles"], entry.get("options", {}))


def _head_count(counts: Mapping[str, int]) -> HeadCount:
    return HeadCount.of(all_roles()[name] for name in Counter(counts).elements())


def _count_wolves(counts: Mapping[str, int]) -> int:
    return _head_count(counts).wolves


def _count_specials(counts: Mapping[str, int]) -> int:
    return _head_count(counts).specials


def _implied(counts: Counter[str], seats: int | None) -> Counter[str]:
    """The plain wolves and villagers that go without saying, as in "12人预女猎守" and "预女猎守狼王"."""
    seats = seats or _implied_size(counts)
    implied: Counter[str] = Counter()
    if seats is None or seats <= counts.total():
        return implied
    if PLAIN_WOLF not in counts:
        usual = _count_wolves(_auto(seats).roles) - _count_wolves(counts)
        free = seats - counts.total()
        # Beside a count of villagers, a gap that the usual pack does not fill is a slip in the sum.
        if PLAIN_VILLAGER not in counts or usual == free:
            implied[PLAIN_WOLF] = max(0, min(usual, free))
    if PLAIN_VILLAGER not in counts:
        implied[PLAIN_VILLAGER] = seats - counts.total() - implied.total()
    return +implied


def _implied_size(counts: Counter[str]) -> int | None:
    """Players name a board by its special roles: it has as many wolves, and as many villagers."""
    specials, wolves = _count_specials(counts), _count_wolves(counts)
    if PLAIN_VILLAGER in counts or counts["seer"] != 1 or specials < 2:
        return None
    if PLAIN_WOLF not in counts:
        return 3 * specials
    # With fewer wolves than that, the list is a playable board as it stands.
    return specials + 2 * wolves if wolves >= specials else None


def _named_or_custom(counts: Mapping[str, int]) -> Board:
    """Shorthand for a named board's roles means that board, with its house rules."""
    for board in named_boards().values():
        if board.roles == counts:
            return board
    return custom(counts)


def _check_size(size: int) -> None:
    if size not in SIZES:
        raise Refusal("table-size", count=size, least=SIZES[0], most=SIZES[-1])


def board_size(typed: str) -> int | None:
    board = _find(typed)
    return None if board is None else board.size


def plan(typed: str, seats: int, options: Mapping[str, str], humans: int, seed: int = 0) -> Setup:
    board = _find(typed) or _auto(seats)
    if _names().get(spelling.name_key(typed)) == SURPRISE:
        mix = surprise.mix(_head_count(board.roles), seed)
        board = Board(SURPRISE, custom(Counter(mix)).roles)
    setup = set_up(board, options, humans)
    if board.size != seats:
        raise Refusal("board-size", needed=board.size, count=seats)
    return setup


def set_up(board: Board, options: Mapping[str, str], humans: int) -> Setup:
    """Settle the house rules for a board, or refuse one that cannot be played."""
    _check_size(board.size)
    defaults = {
        **read_yaml("boards/werewolf.yaml")["defaults"],
        "victory": victory.usual_rule(_head_count(board.roles)),
        "mercy": "on" if 1 <= humans <= MOST_HUMANS_SPARED else "off",
        "max_rounds": str(board.size),
        **board.options,
    }
    names = tuple(role for role, count in board.roles.items() for _ in range(count))
    setup = Setup(board.name, names, settle_options(OPTIONS, defaults, options))
    for role, copies in board.roles.items():
        if copies > 1 and all_roles()[role].one_a_board:
            raise Refusal("one-a-board", role=role)
    count = _head_count(board.roles)
    if not count.wolves:
        raise Refusal("no-wolf")
    if not count.good or victory.winner_by_count(setup.options["victory"], count, count):
        raise Refusal("already-decided")
    return setup
