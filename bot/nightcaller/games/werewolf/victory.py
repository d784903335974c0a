"""Who has won."""

from collections.abc import Sequence

from nightcaller.games.werewolf.role import VILLAGE, WOLVES, Role


def decide(rule: str, board: Sequence[Role], living: Sequence[Role]) -> str | None:
    """The side that has won with these roles left alive, if any."""
    good = [role for role in living if role.side != WOLVES]
    wolves = len(living) - len(good)
    if rule == "parity":
        return VILLAGE if not wolves else WOLVES if wolves >= len(good) else None
    if is_wiped_out(rule, board, living) or (rule == "sides" and wolves > len(good)):
        return WOLVES
    return None if wolves else VILLAGE


def is_wiped_out(rule: str, board: Sequence[Role], living: Sequence[Role]) -> bool:
    """Whether the wolves have killed a whole group. Unlike a head count, no shot can undo that."""
    if rule == "parity":
        return False
    good = [role for role in living if role.side != WOLVES]
    # A group that the board never had cannot be wiped out.
    groups = {role.special for role in board if role.side != WOLVES}
    return not good or (rule == "sides" and groups != {role.special for role in good})
