"""The head count between the village and the wolves. The rules and the AI seats both judge by this."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import VILLAGE, WOLVES

MOST_SEATS_UNDER_PARITY = 8


class HeadCount(NamedTuple):
    wolves: int
    specials: int
    """The village's special roles."""
    villagers: int
    others: int = 0
    """Neither wolf nor village. They count among "the rest", but nobody has to kill them."""

    @classmethod
    def of(cls, roles: Iterable[Role]) -> "HeadCount":
        wolves = specials = villagers = others = 0
        for role in roles:
            if role.is_wolf:
                wolves += 1
            elif role.side != VILLAGE:
                others += 1
            elif role.special:
                specials += 1
            else:
                villagers += 1
        return cls(wolves, specials, villagers, others)

    @property
    def good(self) -> int:
        return self.specials + self.villagers

    @property
    def rest(self) -> int:
        return self.good + self.others


def usual_rule(board: HeadCount) -> str:
    """Under `sides` a group of one would lose the game with its first death."""
    if board.wolves + board.rest <= MOST_SEATS_UNDER_PARITY or 1 in (board.specials, board.villagers):
        return "parity"
    return "sides"


def winner_by_count(rule: str, board: HeadCount, living: HeadCount) -> str | None:
    """The side that has won with so many left alive, if any."""
    if is_wiped_out(rule, board, living):
        return WOLVES
    if not living.wolves:
        return VILLAGE
    if rule == "parity" and living.wolves >= living.rest:
        return WOLVES
    if rule == "sides" and living.wolves > living.rest:
        return WOLVES
    return None


def is_wiped_out(rule: str, board: HeadCount, living: HeadCount) -> bool:
    """Whether the wolves have killed a whole group. Unlike being outnumbered, no shot can undo that."""
    if rule == "parity":
        return False
    if not living.good:
        return True
    if rule != "sides":
        return False
    # A group that the board never had cannot be wiped out.
    return bool((board.specials and not living.specials) or (board.villagers and not living.villagers))


def decide(rule: str, board: Sequence[Role], living: Sequence[Role]) -> str | None:
    return winner_by_count(rule, HeadCount.of(board), HeadCount.of(living))
