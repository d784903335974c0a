"""The three sides, and who has won."""

from collections.abc import Sequence

CIVILIANS, UNDERCOVER, BLANK = "civilians", "undercover", "blank"
ROLE_SIDES = {"civilian": CIVILIANS, "undercover": UNDERCOVER, "blank": BLANK}
LEAST_SEATS_FOR_LAST_THREE = 6


def decide(victory: str, seats: int, living: Sequence[str]) -> str | None:
    """The winning side, given the sides of the living at a table of `seats`."""
    civilians = living.count(CIVILIANS)
    hidden = len(living) - civilians
    if not hidden:
        return CIVILIANS
    met = {
        "parity": hidden >= civilians,
        "outnumber": hidden > civilians,
        "last_three": not civilians or len(living) <= (3 if seats >= LEAST_SEATS_FOR_LAST_THREE else 2),
    }
    if not met[victory]:
        return None
    return UNDERCOVER if UNDERCOVER in living else BLANK
