"""What a claimant's reports other than checks say about other seats, if the claim is true."""

from collections.abc import Iterator

import numpy as np

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF, Said
from nightcaller.agents.werewolf.beliefs.clues import UNLIKELY_LOOK
from nightcaller.agents.werewolf.beliefs.contests import Report
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.swaps import reported_swaps
from nightcaller.agents.werewolf.beliefs.terms import Array, Ground
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.role import all_roles


def disproof(seat: int) -> Report:
    """A report that no team makes credible."""
    return Report(seat, seat, True)


def findings(notebook: Notebook, seat: int) -> Iterator[tuple[Said, Report]]:
    """Each with the statement that it comes from."""
    account = notebook.accounts[seat]
    for said in account.reports:
        assert said.target is not None
        if said.target == seat:
            continue
        if said.kind == "mason":
            yield from _of_fellow(notebook, said, said.target)
        elif said.kind in lineup.REPORTS and lineup.may_report(account.role, said.kind):
            is_wolf = _side_shown(notebook, said, said.target)
            if is_wolf is not None:
                yield said, Report(seat, said.target, is_wolf)


def _side_shown(notebook: Notebook, said: Said, target: int) -> bool | None:
    death = notebook.deaths.get(target)
    match said.kind:
        case "grave" if death and death.cause == "exile":
            return said.value == WOLF
        case "hunt":
            return True
        case "fire" if not notebook.cast.head_count.others:
            return True
        case "inspect" if notebook.claim(target) in notebook.cast.contested:
            # A good seat may pass for a villager, but does not take another power's name.
            return True if notebook.claim(target) != said.value else None
    return None


def _of_fellow(notebook: Notebook, said: Said, target: int) -> Iterator[tuple[Said, Report]]:
    account = notebook.accounts[said.seat]
    role = all_roles().get(account.role or "")
    if role is None or not role.knows_own_kind:
        return
    if notebook.claim(target) not in (None, role.name):
        yield said, disproof(said.seat)
        return
    yield said, Report(said.seat, target, False)
    named = account.reported("mason")
    if said is named[-1] and len(named) + 1 >= notebook.roles[role.name]:
        # Whoever has named all of its kind has called any other claimant a liar.
        vouched = {said.seat, *(one.target for one in named)}
        for rival in notebook.claimants(role.name):
            if rival not in vouched:
                yield said, Report(said.seat, rival, True)


def as_known_to(standpoint: Standpoint, reports: tuple[Report, ...]) -> tuple[Report, ...]:
    """The reports, for a seat that knows its own card and where its own swaps have moved a check."""
    notebook, own = standpoint.notebook, standpoint.own
    known = []
    for report in reports:
        account = notebook.accounts[report.seat]
        check = account.checks.get(report.target)
        pair = own.swapped.get(check.day, ()) if check else ()
        if report.target in pair:
            known.append(report._replace(target=sum(pair) - report.target, moved=None))
        elif report.target == standpoint.seat and _misnames(standpoint, report.seat):
            known.append(disproof(report.seat))
        else:
            known.append(report)
    return tuple(known)


def own_moved_checks(standpoint: Standpoint, teams: Array) -> Iterator[tuple[Ground, Array]]:
    """The log likelihoods of a seat's own checks that are said to have been swapped. They are no clues."""
    own, swaps = standpoint.own, reported_swaps(standpoint.notebook)
    for night, target in own.checked.items():
        if moved := swaps.get((night, target)):
            report = Report(standpoint.seat or 0, target, own.checks[target] == WOLF, moved)
            ground = Ground("own_check", target, value=own.checks[target], day=night, secret=True)
            yield ground, np.where(report.holds_under(teams), 0.0, np.log(UNLIKELY_LOOK))


def _misnames(standpoint: Standpoint, reporter: int) -> bool:
    notebook, own = standpoint.notebook, standpoint.own
    if notebook.cast.swaps:
        return False
    cards = (own.role, own.dealt_role, own.learnt[1] if own.learnt else None)
    inspections = notebook.accounts[reporter].reported("inspect")
    return any(said.target == standpoint.seat and said.value not in cards for said in inspections)
