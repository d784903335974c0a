"""The traces that a hidden role leaves in the nights and in what seats say of themselves.

Each factor is how much better they fit if a seat has the part, than if it is an ordinary one and the part is
with somebody alive. They are set by judgement.
"""

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, Said
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.cast import Part, is_helper
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check, TurnWhenAttacked
from nightcaller.games.werewolf.causes import ATTACK
from nightcaller.games.werewolf.effects import NIGHT
from nightcaller.games.werewolf.sides import Goal

OWNS_UP = 15.0
"""For a village role whose holder has reason to claim it."""
CLAIMS_OTHERWISE = 0.1
DIES_THOUGH_IMMUNE = 0.15
OUTLIVES_ATTACK = 8.0
OUTLIVES_TRUST = 1.6
"""For each night: wolves and killer alike go for trusted seats, and only the killer is safe from both."""
SPARED_AS_SEER = 0.3
"""For each night: the wolves know a seer's claim that is not their own, and soon attack it."""
ONE_SEER_TOO_MANY = 12.0
"""A pack seldom puts up two seers, so a third claim is mostly somebody else's."""
HELPER_PLAYS_SEER, KILLER_PLAYS_SEER = 0.3, 0.1
WITHOUT_KILLER = (4.0, 2.0, 0.1)
"""By the number of a night's dead: how much likelier it is once the killer is gone."""
SAID_TO_BE_ENCHANTED, SAYS_IT_IS_ENCHANTED = 0.05, 0.3
NO_NEW_ENCHANTMENT = 10.0
_RULED_OUT = 1e-4


def spoken_traces(standpoint: Standpoint, part: Part) -> list[float] | None:
    """By seat. None for a part that leaves none."""
    notebook, role = standpoint.notebook, part.now
    if role.name in notebook.cast.excuses:
        by_claim = {None: 1.0, role.name: OWNS_UP}
        return [by_claim.get(notebook.claim(seat), CLAIMS_OTHERWISE) for seat in notebook.seats]
    if role.goal is Goal.BE_EXILED or is_helper(role):
        return _as_false_seer(notebook, HELPER_PLAYS_SEER if is_helper(role) else 1.0)
    if role.goal is Goal.OUTLIVE_ALL:
        fits = [OUTLIVES_TRUST ** _nights_in_trust(notebook, seat) for seat in notebook.seats]
        for seat in lineup.claimants(notebook, Check):
            fits[seat - 1] = KILLER_PLAYS_SEER
        return fits
    if role.goal is Goal.ENCHANT_ALL and not standpoint.own.enchanted:
        told = [said for account in notebook.accounts.values() for said in account.reported("enchanted")]
        return [_by_hearsay(notebook, seat, told) for seat in notebook.seats]
    return None


def _as_false_seer(notebook: Notebook, at_first: float) -> list[float]:
    fits, seers = [1.0] * len(notebook.seats), lineup.claimants(notebook, Check)
    if len(seers) > lineup.seats_with(notebook, Check) + 1:
        at_first *= ONE_SEER_TOO_MANY
    for seat in seers:
        nights = _nights_since(notebook, seat, notebook.accounts[seat].claims[-1])
        fits[seat - 1] = at_first * (1.0 if notebook.cast.turns_attacks else SPARED_AS_SEER**nights)
    return fits


def _nights_since(notebook: Notebook, seat: int, said: Said) -> int:
    """How many nights a seat has lived through since something was said."""
    death = notebook.deaths.get(seat)
    nights = [night for night, dead in notebook.dawns.items() if night > said.day and seat not in dead]
    return len([night for night in nights if death is None or night <= death.day])


def _nights_in_trust(notebook: Notebook, seat: int) -> int:
    """Since it was cleared or claimed a power."""
    account = notebook.accounts[seat]
    grounds = [other.checks[seat] for other in notebook.accounts.values() if seat in other.checks]
    grounds = [said for said in grounds if said.value == GOOD]
    if account.role in notebook.cast.powers:
        grounds.append(account.claims[-1])
    return max((_nights_since(notebook, seat, said) for said in grounds), default=0)


def night_traces(standpoint: Standpoint, seat: int, part: Part) -> float:
    notebook, role = standpoint.notebook, part.now
    fit = 1.0
    death = notebook.deaths.get(seat)
    if death and death.cause == NIGHT and (ATTACK in role.immune_to or role.ability(TurnWhenAttacked)):
        fit *= DIES_THOUGH_IMMUNE if notebook.cast.wolves_die_at_night else _RULED_OUT
    if ATTACK in role.immune_to and _has_outlived_attack(standpoint, seat):
        fit *= OUTLIVES_ATTACK
    if role.goal is Goal.OUTLIVE_ALL and death:
        for night, dead in notebook.dawns.items():
            if night > death.day:
                fit *= WITHOUT_KILLER[min(len(dead), 2)]
    if role.goal is Goal.ENCHANT_ALL and standpoint.own.enchanted:
        fit *= _as_enchanter(standpoint, seat)
    return fit


def _has_outlived_attack(standpoint: Standpoint, seat: int) -> bool:
    dawns = standpoint.notebook.dawns
    nights = [night for night, victim in standpoint.own.victims.items() if victim == seat]
    return any(night in dawns and seat not in dawns[night] for night in nights)


def _as_enchanter(standpoint: Standpoint, seat: int) -> float:
    """The enchanted are never the enchanter, and each new one shows that he was alive."""
    notebook, known = standpoint.notebook, standpoint.own.enchanted
    death = notebook.deaths.get(seat)
    if seat in known:
        return _RULED_OUT
    last = max(known.values())
    if death and death.day < last:
        return _RULED_OUT
    has_stopped = standpoint.seat in notebook.living and last < max(notebook.dawns, default=0)
    return NO_NEW_ENCHANTMENT if death and has_stopped else 1.0


def _by_hearsay(notebook: Notebook, seat: int, told: list[Said]) -> float:
    tellers = {said.seat for said in told if said.target == seat}
    if tellers:
        return SAYS_IT_IS_ENCHANTED if tellers == {seat} else SAID_TO_BE_ENCHANTED
    death = notebook.deaths.get(seat)
    if death and any(said.day > death.day for said in told):
        return SAID_TO_BE_ENCHANTED
    return 1.0
