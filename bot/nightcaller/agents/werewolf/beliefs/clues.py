"""What a seat has been told outright. Each clue says how well it fits each part that one seat could have.

0 rules a part out. A clue asks for traits, so it holds for any role: a check tells how a seat looks, a
shot that its role can shoot, and a night without an attack that a wolf was blocked.
"""

from collections.abc import Callable, Iterator
from functools import partial

from nightcaller.agents.werewolf.beliefs.swaps import reported_swaps
from nightcaller.agents.werewolf.beliefs.terms import Ground
from nightcaller.agents.werewolf.beliefs.turning import deaths_outlived as deaths_outlived
from nightcaller.agents.werewolf.beliefs.turning import turned_before
from nightcaller.agents.werewolf.cast import Part, is_helper, is_mimic
from nightcaller.agents.werewolf.notebook import Exposure, Notebook
from nightcaller.games.werewolf.abilities import Charm
from nightcaller.games.werewolf.causes import CHARM
from nightcaller.games.werewolf.role import SEEN_AS_WOLF, VILLAGE, WOLVES, Role, all_roles
from nightcaller.games.werewolf.sides import Goal

Clue = tuple[Ground, Callable[[Part], float]]
"""It is about the ground's `seat`."""

SWAPPED_CHECK = 0.2
"""How well a check fits a seat that looks otherwise, on a board where it may have landed elsewhere."""
UNLIKELY_LOOK = 0.02


def public_clues(notebook: Notebook) -> Iterator[Clue]:
    for seat, exposure in notebook.exposed.items():
        yield Ground("exposed", seat, value=exposure.role or exposure.side), partial(_fits_exposure, exposure)
    for shot in notebook.shots:
        yield Ground("shot", shot.seat, shot.target, day=shot.day), lambda part: bool(part.now.shoots_when)
    for seat, death in notebook.deaths.items():
        if death.cause == "exile" and notebook.cast.head_count.others:
            yield Ground("exiled", seat, day=death.day), partial(_fits_exile, notebook.winner)
    for followed in notebook.signs.followed:
        if followed.cause == CHARM:
            yield Ground("charmed", followed.after, followed.seat), lambda part: bool(part.now.ability(Charm))


def secret_clues(notebook: Notebook, me: int) -> Iterator[Clue]:
    own = notebook.own
    mine = (own.dealt_role, own.role)
    yield Ground("own_role", me, secret=True), lambda part: (part.dealt.name, part.now.name) == mine
    last_checked = {target: night for night, target in own.checked.items()}
    swaps = reported_swaps(notebook)
    for target, night in last_checked.items():
        if (night, target) in swaps:
            continue
        ground = Ground("own_check", target, value=own.checks[target], day=night, secret=True)
        if target in own.inspected:
            yield ground, partial(_fits_inspection, notebook, target, night, own.inspected[target])
        else:
            yield ground, partial(_fits_check, notebook, target, night)
    yield from _other_findings(notebook)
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


def _other_findings(notebook: Notebook) -> Iterator[Clue]:
    own = notebook.own
    for seat in own.fellows:
        yield Ground("own_kind", seat, secret=True), lambda part: part.dealt.name == own.dealt_role
    if own.learnt:
        seat, role = own.learnt
        yield (
            Ground("own_check", seat, day=1, secret=True),
            partial(_fits_inspection, notebook, seat, 1, role),
        )
    for seat, result in own.graves.items():
        yield Ground("own_grave", seat, value=result, secret=True), partial(_fits_grave, notebook, result)
    # Whoever strikes at the wrong seat dies of it, so to be alive is a finding.
    for verb, was_fair_game in (("hunt", _is_wolf), ("fire", _is_no_villager)):
        for night, target in own.did(verb).items():
            if night in notebook.dawns and notebook.seat not in notebook.dawns[night]:
                ground = Ground("own_strike", target, day=night, secret=True)
                yield ground, partial(_unless_swapped, notebook, was_fair_game)


def _is_wolf(part: Part) -> float:
    return part.now.is_wolf


def _is_no_villager(part: Part) -> float:
    return part.now.side != VILLAGE and not is_helper(part.now)


def _unless_swapped(notebook: Notebook, fit_of: Callable[[Part], float], part: Part) -> float:
    return max(fit_of(part), SWAPPED_CHECK if notebook.cast.swaps else 0.0)


def _fits_exposure(exposure: Exposure, part: Part) -> float:
    if exposure.role:
        return part.now.name == exposure.role
    if exposure.side == WOLVES:
        return part.now.is_wolf
    return not part.dealt.is_wolf  # It may have turned since.


def _fits_exile(winner: str | None, part: Part) -> float:
    return part.now.goal is not Goal.BE_EXILED or part.now.side == winner


def _is_seen(notebook: Notebook, result: str, role: Role) -> float:
    as_wolf = notebook.cast.looks_wolf(role)
    return as_wolf if result == SEEN_AS_WOLF else 1 - as_wolf


def _fits_grave(notebook: Notebook, result: str, part: Part) -> float:
    fit = _is_seen(notebook, result, part.now)
    return max(fit, UNLIKELY_LOOK) if is_mimic(part.now) else fit


def _fits_check(notebook: Notebook, target: int, night: int, part: Part) -> float:
    return _fits_that_night(
        notebook, target, night, partial(_is_seen, notebook, notebook.own.checks[target]), part
    )


def _fits_inspection(notebook: Notebook, target: int, night: int, shown: str, part: Part) -> float:
    def is_shown(role: Role) -> float:
        if is_mimic(role):
            return _is_seen(notebook, all_roles()[shown].seen_as, role)
        return role.name == shown

    return _fits_that_night(notebook, target, night, is_shown, part)


def _fits_that_night(
    notebook: Notebook, target: int, night: int, fit_of: Callable[[Role], float], part: Part
) -> float:
    """For a result that may have been moved by a swap, or been given before the seat turned."""
    misfit = SWAPPED_CHECK if notebook.cast.swaps else 0.0
    # A mimic that was blocked looks like itself.
    fits_now = max(fit_of(part.now), misfit, UNLIKELY_LOOK if is_mimic(part.now) else 0.0)
    if not part.has_turned:
        return fits_now
    had_turned = turned_before(notebook, target, part.dealt, night)
    return had_turned * fits_now + (1 - had_turned) * max(fit_of(part.dealt), misfit)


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
