"""What it says of a seer's claim when it was made, and what has become of its maker since.

Each of these follows from the rules, and not from a table's fashion. A false accusation seldom happens to hit
the true seer, while a wolf who has been found loses nothing by a claim. A seer needs the badge to tell his
last check. And the wolves can hardly leave a true seer alive.
"""

from nightcaller.agents.werewolf.accounts import WOLF, Said
from nightcaller.agents.werewolf.beliefs.contests import CHECKS, kind_of
from nightcaller.agents.werewolf.beliefs.terms import Ground, Terms
from nightcaller.agents.werewolf.cast import has_ability
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check

MOST_NIGHTS = 2
"""Wolves who have spared a seer so long mean to go on doing so."""


def add_timing(notebook: Notebook, claim: Said, terms: Terms) -> None:
    if kind_of(claim.value or "") != CHECKS:
        return
    ground = Ground.of(claim)
    if _was_accused_before(notebook, claim):
        terms.mark("timing:accused", ground)
    if notebook.stood and claim.seat not in notebook.stood:
        terms.mark("timing:stayed_down", ground)
    if nights := _nights_spared(notebook, claim):
        terms.mark("timing:spared", ground, min(nights, MOST_NIGHTS))


def _was_accused_before(notebook: Notebook, claim: Said) -> bool:
    for account in notebook.accounts.values():
        check = account.checks.get(claim.seat)
        if check and check.value == WOLF and check.ref < claim.ref and has_ability(account.role, Check):
            return True
    return False


def _nights_spared(notebook: Notebook, claim: Said) -> int:
    """Those since its claim on which another seat died. None count where the wolves must fear a guard."""
    if notebook.cast.turns_attacks:
        return 0
    death = notebook.deaths.get(claim.seat)
    nights = [day for day, dead in notebook.dawns.items() if day > claim.day and dead]
    lived = [day for day in nights if death is None or day <= death.day]
    return len([day for day in lived if claim.seat not in notebook.dawns[day]])
