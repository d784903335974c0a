"""Evidence from who died and how, and from how well reported nights fit the dawns."""

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import Said
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.swaps import reported_swaps
from nightcaller.agents.werewolf.beliefs.terms import Ground, Terms
from nightcaller.agents.werewolf.cast import has_ability
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Dream, Potions, Shield
from nightcaller.games.werewolf.causes import CHARM
from nightcaller.games.werewolf.role import all_roles

BLOCKED = 0.3
"""How often one blocker is behind a thing that a block would explain: a peaceful night, a missing shot."""
MAY_HAVE_STRAYED = 0.55
"""The share of its weight that a lone death keeps where a swap or a killer may be behind it."""
MAY_HAVE_BEEN_STRUCK = 0.2
"""The same where a seat says that it killed the dead one, or swapped it, by its power."""
SAID_TO_BE_SPARED = 0.5
"""The share of that weight for the seat which, on the word of a swapper or a dreamer, was really attacked."""


def unblocked(notebook: Notebook) -> float:
    """The share of its weight that such a thing keeps on this board."""
    return (1 - BLOCKED) ** notebook.cast.blockers


def dawns(standpoint: Standpoint) -> Terms:
    terms = Terms()
    for day in standpoint.notebook.dawns:
        _add_dawn(standpoint, day, terms)
    return terms


def _add_dawn(standpoint: Standpoint, day: int, terms: Terms) -> None:
    notebook, own = standpoint.notebook, standpoint.own
    when = "first" if day == 1 else "later"
    dead = notebook.dawns[day]
    unexplained = [seat for seat in dead if seat != own.poisoned.get(day)]
    poisoners = sum(count for role, count in notebook.roles.items() if has_ability(role, Potions))
    knows_all_poison = poisoners == (1 if has_ability(own.role, Potions) else 0)
    victim = own.victims.get(day)
    may_stray = notebook.cast.swaps or notebook.cast.has_killer
    if day in own.swapped and len(dead) == 1 and not notebook.cast.has_killer:
        # It knows where the attack was aimed, if that is what killed.
        first, second = own.swapped[day]
        victim = {first: second, second: first}.get(dead[0], dead[0])
    elif not victim and len(unexplained) == 1 and knows_all_poison and not may_stray:
        victim = None if _is_said_to_be_struck(notebook, unexplained[0]) else unexplained[0]
    if not victim and not own.swapped and not own.did("dream"):
        _add_spared(notebook, day, terms)
    if victim:
        is_public = not poisoners and victim in dead and not may_stray
        terms.mark(f"attacked:{when}", Ground("attacked", victim, day=day, secret=not is_public))
    elif len(dead) == 1 and unexplained:
        share = MAY_HAVE_STRAYED if may_stray else 1.0
        if _is_said_to_be_struck(notebook, dead[0]) or (day, dead[0]) in reported_swaps(notebook):
            share = MAY_HAVE_BEEN_STRUCK
        terms.mark(f"died_alone:{when}", Ground("died", dead[0], day=day), share)
        if own.protected.get(day) == dead[0]:
            terms.mark("died_protected", Ground("protected", dead[0], day=day, secret=True))
    elif len(dead) > 1:
        how = "died_together" if notebook.cast.wolves_die_at_night else "attacked"
        for seat in unexplained:
            terms.mark(f"{how}:{when}", Ground("died", seat, day=day))
    elif not dead and day in own.did("dream"):
        ground = Ground("protected", own.did("dream")[day], day=day, secret=True)
        terms.mark(f"protected_in_peace:{when}", ground, unblocked(notebook))
    elif not dead and day in own.protected and not has_ability(own.role, Shield):
        ground = Ground("protected", own.protected[day], day=day, secret=True)
        terms.mark(f"protected_in_peace:{when}", ground, unblocked(notebook))


def _add_spared(notebook: Notebook, day: int, terms: Terms) -> None:
    """The attack was meant for whoever was swapped with the one dead, or slept through a peaceful night."""
    dead, when = notebook.dawns[day], "first" if day == 1 else "later"
    if len(dead) == 1 and (moved := reported_swaps(notebook).get((day, dead[0]))) and moved.to != moved.says:
        terms.mark(f"died_alone:{when}", Ground("spared", moved.to, day=day), SAID_TO_BE_SPARED)
    dreamers = lineup.claimants(notebook, Dream)
    if dead or len(dreamers) != 1:
        return
    for said in notebook.accounts[dreamers[0]].reported("dream"):
        if said.day == day and said.target and said.target != said.seat:
            ground = Ground("spared", said.target, day=day)
            terms.mark(f"protected_in_peace:{when}", ground, SAID_TO_BE_SPARED)


def _is_said_to_be_struck(notebook: Notebook, seat: int) -> bool:
    for account in notebook.accounts.values():
        for said in account.reports:
            # A sleeper is safe from all but the dream.
            is_dream = said.kind == "dream" and said.day == notebook.deaths[seat].day
            if (is_dream or said.kind in ("hunt", "fire")) and said.target == seat:
                return lineup.may_report(account.role, said.kind)
    return False


def died_together(notebook: Notebook, terms: Terms) -> list[tuple[int, ...]]:
    """The dead of each night with several, among whom these terms of the dawns name no victim."""
    solved = [ground.day for _, ground, _ in terms.marks if ground.kind == "attacked"]
    return [dead for day, dead in notebook.dawns.items() if len(dead) > 1 and day not in solved]


def add_shots(notebook: Notebook, terms: Terms) -> None:
    for shot in notebook.shots:
        if shot.seat != shot.target:
            terms.tie("shoots", Ground("shot", shot.seat, shot.target, day=shot.day))
    shooters = [shot.seat for shot in notebook.shots]
    for seat, death in notebook.deaths.items():
        role = all_roles().get(notebook.claim(seat) or "")
        had_the_chance = bool(notebook.undecided) and seat not in notebook.undecided[-1]
        if role and role.shoots_when and had_the_chance and seat not in shooters:
            ground = Ground("no_shot", seat, day=death.day)
            if death.cause in role.shoots_when:
                terms.mark("no_shot", ground)
            else:
                terms.mark("no_shot:night", ground, unblocked(notebook))


def add_charms(notebook: Notebook, terms: Terms) -> None:
    """A wolf charms whom she would attack."""
    for followed in notebook.signs.followed:
        if followed.cause == CHARM and followed.seat in notebook.deaths:
            terms.mark(
                "attacked:later", Ground("charmed", followed.seat, day=notebook.deaths[followed.seat].day)
            )


def add_reports(notebook: Notebook, terms: Terms) -> None:
    for seat, account in notebook.accounts.items():
        # A guard reports each night, and each potion is used once.
        latest = {(said.kind, said.day if said.kind == "guard" else 0): said for said in account.acts}
        for said in latest.values():
            if not lineup.may_report(account.role, said.kind):
                continue
            if said.target != seat:
                terms.tie(said.kind, Ground.of(said))
            if said.day in notebook.dawns:
                _add_fit(notebook, said, terms)


def _add_fit(notebook: Notebook, said: Said, terms: Terms) -> None:
    so_far = [dead for day, dead in notebook.dawns.items() if day <= said.day]
    if said.kind == "save":
        fits = any(not dead for dead in so_far)
    elif said.kind == "poison":
        fits = any(said.target in dead for dead in so_far)
    else:
        fits = said.target not in notebook.dawns[said.day]
    if not fits:
        terms.mark(f"{said.kind}_misfits", Ground.of(said))
    elif said.kind == "poison":
        terms.mark("poison_fits", Ground.of(said))
    else:
        terms.mark(f"{said.kind}_fits", Ground.of(said), unblocked(notebook))
