"""Reads the role claims off a notebook: who claims what, and who may be keeping a power quiet."""

from collections.abc import Iterable

import numpy as np

from nightcaller.agents.werewolf.accounts import WOLF, Said
from nightcaller.agents.werewolf.beliefs.claim_timing import add_timing
from nightcaller.agents.werewolf.beliefs.contests import (
    CHECKS,
    Claims,
    Contest,
    Report,
    kind_of,
)
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.findings import as_known_to, findings
from nightcaller.agents.werewolf.beliefs.swaps import reported_swaps
from nightcaller.agents.werewolf.beliefs.teams import wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Ground, Pattern, Terms
from nightcaller.agents.werewolf.cast import has_ability, is_plain
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check

# How likely the holder of a power is to have done each of these, beside a seat that has not spoken.
SEER_SPEAKS_WITHOUT_CLAIM = 0.2
POWER_SPEAKS_WITHOUT_CLAIM = 0.7
LETS_CLAIM_STAND = 0.25
POSES_AS_VILLAGER = 0.2
POSES_AS_OTHER_POWER = 0.03
SITS_OUT_A_VOTE = 0.5


def powers(notebook: Notebook) -> list[str]:
    return notebook.cast.powers


def reported_checks(notebook: Notebook, seat: int) -> list[Said]:
    """The checks of a seat that claims to make them, without any beyond one a night."""
    account = notebook.accounts[seat]
    checks: list[Said] = []
    if account.checks and has_ability(account.role, Check):
        for said in account.checks.values():
            if said.target != seat and len(checks) < said.day:
                checks.append(said)
    return checks


def report_of(check: Said) -> Report:
    return Report(check.seat, check.target or check.seat, check.value == WOLF)


def reports_by(notebook: Notebook, seat: int) -> list[tuple[Said, Report]]:
    """All that a seat's claim says of other seats' sides, each with its statement."""
    reports = [(said, report_of(said)) for said in reported_checks(notebook, seat)]
    if swaps := reported_swaps(notebook):
        reports = [(said, one._replace(moved=swaps.get((said.day, one.target)))) for said, one in reports]
    if notebook.accounts[seat].reports:
        reports += findings(notebook, seat)
    return reports


def public_claims(role: str, spectator: Standpoint) -> Claims:
    notebook, known = spectator.notebook, spectator.roles
    claimants = [seat for seat in notebook.claimants(role) if seat not in known]
    proven = [seat for seat, shown in known.items() if shown == role]
    reports = [report for seat in claimants + proven for _, report in reports_by(notebook, seat)]
    moved = notebook.cast.swaps and kind_of(role) == CHECKS
    return Claims(role, spectator.vacancies(role), tuple(claimants), tuple(proven), tuple(reports), moved)


def own_claims(public: Claims, standpoint: Standpoint) -> Claims:
    """The same for a seat, which knows its own role and does not count its own claim."""
    role, known, own = public.role, standpoint.roles, standpoint.own
    if public.reports and (own.swapped or standpoint.notebook.cast.inspects):
        moved = public.may_have_moved and not own.swapped
        public = public._replace(reports=as_known_to(standpoint, public.reports), may_have_moved=moved)
    if own.inspected:
        # A seat that was shown with the role, but may be a mimic, stands as one more claimant.
        shown = [seat for seat, card in own.inspected.items() if card == role]
        public = public._replace(claimants=tuple(dict.fromkeys((*public.claimants, *shown))))
    if role not in known.values() and known.keys().isdisjoint(public.claimants) and not public.proven:
        return public
    claimants = [seat for seat in public.claimants if seat not in known]
    proven = [seat for seat, shown in known.items() if shown == role and seat != standpoint.seat]
    return public._replace(
        vacancies=standpoint.vacancies(role), claimants=tuple(claimants), proven=tuple(proven)
    )


def own_hiding(public: Contest, standpoint: Standpoint) -> tuple[float, ...]:
    if standpoint.notebook.claim(standpoint.seat or 0) == public.claims.role:
        return hiding(standpoint, public.claims.role)
    fits = list(public.hiding)
    for seat in (*standpoint.roles, *standpoint.own.inspected):
        fits[seat - 1] = 0.0
    return tuple(fits)


def hiding(standpoint: Standpoint, role: str) -> tuple[float, ...]:
    notebook = standpoint.notebook
    claimants = notebook.claimants(role)
    rivals = [seat for seat in claimants if seat != standpoint.seat]
    is_taken = bool(rivals) and (len(rivals) >= notebook.roles[role] or role in notebook.cast.powers)
    first_claim = notebook.accounts[rivals[0]].claims[-1].ref if is_taken else None
    speaks = SEER_SPEAKS_WITHOUT_CLAIM if kind_of(role) == CHECKS else POWER_SPEAKS_WITHOUT_CLAIM
    voters = notebook.ballots[-1].votes if notebook.ballots else {}
    fits = []
    for seat, account in notebook.accounts.items():
        if seat in standpoint.roles or seat in claimants:
            fit = 0.0
        elif seat not in notebook.last_spoke:
            fit = SITS_OUT_A_VOTE if seat in voters else 1.0
        else:
            fit = speaks
            if first_claim is not None and notebook.last_spoke[seat] > first_claim:
                fit *= LETS_CLAIM_STAND
            if account.role:
                fit *= POSES_AS_VILLAGER if is_plain(account.role) else POSES_AS_OTHER_POWER
        fits.append(fit)
    return tuple(fits)


def claim_marks(notebook: Notebook, all_claims: Iterable[Claims]) -> Terms:
    terms = Terms()
    for claims in all_claims:
        for seat in claims.claimants:
            if notebook.claim(seat) != claims.role:
                continue
            claim = notebook.accounts[seat].claims[-1]
            terms.mark(f"claims:{kind_of(claims.role)}", Ground.of(claim))
            add_timing(notebook, claim, terms)
    return terms


def head_count_patterns(standpoint: Standpoint, teams: Array) -> list[Pattern]:
    """Teams under which the claims add up to too many villagers, or to a game that would be over."""
    notebook, board = standpoint.notebook, standpoint.notebook.cast.head_count
    plain, special, silent = [], [], []
    for seat, account in notebook.accounts.items():
        role = standpoint.roles.get(seat) or account.role
        if role is None:
            silent.append(seat)
        elif is_plain(role):
            plain.append(seat)
        elif role in notebook.cast.powers:
            special.append(seat)

    def good_among(seats: list[int]) -> Array:
        return len(seats) - wolves_among(teams, seats)

    patterns: list[Pattern] = []
    if len(plain) > board.villagers:
        patterns.append(("surplus_villagers", np.maximum(good_among(plain) - board.villagers, 0.0)))
    for excuse in notebook.cast.excuses:
        if len(notebook.claimants(excuse)) > notebook.roles[excuse]:
            surplus = good_among(notebook.claimants(excuse)) - notebook.roles[excuse]
            patterns.append(("good_liar", np.maximum(surplus, 0.0)))
    if notebook.options["victory"] != "sides" or not notebook.undecided or not notebook.deaths:
        return patterns
    living = notebook.undecided[-1]
    for name, group, size in (("powers", special, board.specials), ("villagers", plain, board.villagers)):
        dead = [seat for seat in group if seat not in living]
        if 0 < size <= len(dead):
            patterns.append((f"{name}_all_dead", (good_among(dead) >= size).astype(float)))
        alive = [seat for seat in (*group, *silent) if seat in living]
        if size and len(alive) <= notebook.wolf_count:
            patterns.append((f"{name}_all_dead:none_left", (good_among(alive) == 0).astype(float)))
    return patterns
