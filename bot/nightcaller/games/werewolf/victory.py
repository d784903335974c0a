"""Who has won."""

from collections.abc import Sequence

from nightcaller.games.werewolf.role import VILLAGE, WOLVES, Role


def decide(rule: str, board: Sequence[Role], living: Sequence[Role]) -> str | None:
    """The side that has won with these roles left alive, if any."""
    good = [role for role in living if role.side != WOLVES]
    wolves = len(living) - len(good)
    if rule == "parity":
        return VILLAGE if not wolves else WOLVES if wolves >= len(good) else None
    # A group that the board never had cannot be wiped out.
    groups = {role.special for role in board if role.side != WOLVES}
    wiped_out = groups != {role.special for role in good}
    if not good or (rule == "sides" and (wiped_out or wolves > len(good))):
        return WOLVES
    return None if wolves else VILLAGE
