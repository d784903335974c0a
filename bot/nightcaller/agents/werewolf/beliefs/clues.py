"""What a seat has been told outright. Each clue says how well it fits each part that one seat could have.

0 rules a part out. A clue asks for traits, so it holds for any role: a check tells how a seat looks, a
shot that its role can shoot, and a night without an attack that a wolf was blocked.
"""

from collections.abc import Callable, Iterator
from functools import partial

from nightcaller.agents.werewolf.beliefs.terms import Ground
from nightcaller.agents.werewolf.cast import Part
from nightcaller.agents.werewolf.notebook import Exposure, Notebook
from nightcaller.games.werewolf.role import WOLVES, all_roles
from nightcaller.games.werewolf.sides import Goal

Clue = tuple[Ground, Callable[[Part], float]]
"""It is about the ground's `seat`."""

SWAPPED_CHECK = 0.2
"""How well a check fits a seat that looks otherwise, on a board where it may have landed elsewhere."""


def public_clues(notebook: Notebook) -> Iterator[Clue]:
    for seat, exposure in notebook.exposed.items():
        yield Ground("exposed", seat, value=exposure.role or exposure.side), partial(_fits_exposure, exposure)
    for shot in notebook.shots:
        yield Ground("shot", shot.seat, shot.target, day=shot.day), lambda part: bool(part.now.shoots_when)
    for seat, death in notebook.deaths.items():
        if death.cause == "exile" and notebook.cast.head_count.others:
            yield Ground("exiled", seat, day=death.day), partial(_fits_exile, notebook.winner)


def secret_clues(notebook: Notebook, me: int) -> Iterator[Clue]:
    own = notebook.own
    mine = (own.dealt_role, own.role)
    yield Ground("own_role", me, secret=True), lambda part: (part.dealt.name, part.now.name) == mine
    last_checked = {target: night for night, target in own.checked.items()}
    for target, night in last_checked.items():
        ground = Ground("own_check", target, value=own.checks[target], day=night, secret=True)
        yield ground, partial(_fits_check, notebook, target, night)
    for night, target in own.blocking.items():
        ground = Ground("own_block", target, day=night, secret=True)
        if night in own.cancelled and notebook.cast.blockers == 1:
            yield ground, lambda part: part.now.is_wolf
        elif own.victims.get(night):
            yield ground, lambda part: not part.dealt.is_wolf
    if own.side == WOLVES:
        for seat in notebook.seats:
            if seat != me:
                yield Ground("own_pack", seat, secret=True), partial(_fits_pack, notebook, seat)


def deaths_outlived(notebook: Notebook, seat: int) -> int:
    """How many died before this seat, any of whom may have been its model."""
    if seat in notebook.deaths:
        return list(notebook.deaths).index(seat)
    return len(notebook.deaths)


def _fits_exposure(exposure: Exposure, part: Part) -> float:
    if exposure.role:
        return part.now.name == exposure.role
    if exposure.side == WOLVES:
        return part.now.is_wolf
    return not part.dealt.is_wolf  # It may have turned since.


def _fits_exile(winner: str | None, part: Part) -> float:
    return part.now.goal is not Goal.BE_EXILED or part.now.side == winner


def _fits_check(notebook: Notebook, target: int, night: int, part: Part) -> float:
    result = notebook.own.checks[target]
    misfit = SWAPPED_CHECK if notebook.cast.swaps else 0.0
    fits_now = 1.0 if part.now.seen_as == result else misfit
    if not part.has_turned:
        return fits_now
    fits_as_dealt = 1.0 if part.dealt.seen_as == result else misfit
    earlier = [death for death in notebook.deaths.values() if death.day < night]
    had_turned = len(earlier) / max(deaths_outlived(notebook, target), len(earlier), 1)
    return had_turned * fits_now + (1 - had_turned) * fits_as_dealt


def _fits_pack(notebook: Notebook, seat: int, part: Part) -> float:
    own = notebook.own
    my_role = all_roles()[own.role or ""]
    if not my_role.in_pack:
        return not my_role.knows_wolves or part.dealt.is_wolf == (seat in own.allies)
    if own.met.get(seat) == 0:
        return part.dealt.in_pack and not part.dealt.meets_pack_late
    if seat in own.partners:
        return part.now.in_pack
    if part.has_turned and notebook.seat in notebook.deaths:
        return True  # The dead are not told who joins.
    if not own.pack_met and (my_role.meets_pack_late or part.dealt.meets_pack_late):
        return True
    return not part.now.in_pack
