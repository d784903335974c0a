"""Evidence from role claims. Under each team a claimant is a wolf, the real thing, or a good seat that lies.

A team under which no claimant is real needs the real one to be somebody who has kept quiet, so it is as
likely as such a seat is to be found. That is what makes a lone claim credible once the table has spoken.
"""

from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.accounts import SEER, VILLAGER, WITCH, WOLF, Said
from nightcaller.agents.werewolf.beliefs.evidence import FITTED_SEATS, Evidence
from nightcaller.agents.werewolf.beliefs.facts import Array, Standpoint
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.role import WOLVES, all_roles

# How likely the holder of a power is to have done each of these, beside a seat that has not spoken.
SEER_SPEAKS_WITHOUT_CLAIM = 0.2
POWER_SPEAKS_WITHOUT_CLAIM = 0.7
LETS_CLAIM_STAND = 0.25
POSES_AS_VILLAGER = 0.2
POSES_AS_OTHER_POWER = 0.03
SITS_OUT_A_VOTE = 0.5
MISHEARD = 0.01
GOOD_SEAT_LIES = 0.02


class Contest(NamedTuple):
    """The claims to one good power."""

    role: str
    vacancies: int
    claimants: list[int]
    credible: list[Array]
    """For each claimant and team: 1 if the claimant is good and all their checks are right."""
    hiding: list[float]
    """For each seat, how well it would fit as a holder who has not claimed."""


def powers(notebook: Notebook) -> list[str]:
    roles = all_roles()
    return [name for name in notebook.roles if roles[name].special and roles[name].side != WOLVES]


def ranks_of(standpoint: Standpoint) -> dict[int, str]:
    """What each seat claims to be: seer, power or plain. The owner's own claim is left out."""
    ranks = {role: SEER if role == SEER else "power" for role in powers(standpoint.notebook)}
    return {
        seat: "plain" if seat == standpoint.seat else ranks.get(account.role or "", "plain")
        for seat, account in standpoint.notebook.accounts.items()
    }


def reported_checks(notebook: Notebook, seat: int) -> list[Said]:
    """A seer claimant's checks, without any beyond one a night."""
    account = notebook.accounts[seat]
    checks: list[Said] = []
    for said in account.checks.values() if account.role == SEER else ():
        if said.target != seat and len(checks) < said.day:
            checks.append(said)
    return checks


def contest_for(role: str, standpoint: Standpoint, teams: Array) -> Contest:
    notebook = standpoint.notebook
    everyone = notebook.claimants(role)
    claimants = [seat for seat in everyone if seat not in standpoint.roles]
    credible = [_credible(notebook, seat, teams) for seat in claimants]
    rivals = [seat for seat in everyone if seat != standpoint.seat]
    first_claim = notebook.accounts[rivals[0]].claims[-1].ref if rivals else None
    hiding = [
        0.0 if seat in standpoint.roles or seat in everyone else _hiding(notebook, seat, role, first_claim)
        for seat in notebook.seats
    ]
    return Contest(role, standpoint.vacancies(role), claimants, credible, hiding)


def _credible(notebook: Notebook, seat: int, teams: Array) -> Array:
    credible = 1 - teams[:, seat - 1]
    for said in reported_checks(notebook, seat):
        is_wolf = teams[:, (said.target or seat) - 1]
        credible = credible * (is_wolf if said.value == WOLF else 1 - is_wolf)
    return credible


def _hiding(notebook: Notebook, seat: int, role: str, first_claim: int | None) -> float:
    if seat not in notebook.last_spoke:
        return SITS_OUT_A_VOTE if notebook.ballots and seat in notebook.ballots[-1].votes else 1.0
    fit = SEER_SPEAKS_WITHOUT_CLAIM if role == SEER else POWER_SPEAKS_WITHOUT_CLAIM
    if first_claim is not None and notebook.last_spoke[seat] > first_claim:
        fit *= LETS_CLAIM_STAND
    if claimed := notebook.accounts[seat].role:
        fit *= POSES_AS_VILLAGER if claimed == VILLAGER else POSES_AS_OTHER_POWER
    return fit


def weigh_claims(standpoint: Standpoint, evidence: Evidence) -> dict[str, Contest]:
    contests = {role: contest_for(role, standpoint, evidence.teams) for role in powers(standpoint.notebook)}
    good = 1 - evidence.teams
    for contest in contests.values():
        _weigh_contest(contest, standpoint, good, evidence)
    _weigh_head_count(contests, standpoint, good, evidence)
    return contests


def _weigh_contest(contest: Contest, standpoint: Standpoint, good: Array, evidence: Evidence) -> None:
    kind = contest.role if contest.role in (SEER, WITCH) else "power"
    add = evidence.patterns.append
    if contest.vacancies:
        hidden = np.log(good @ contest.hiding * FITTED_SEATS / len(contest.hiding) + MISHEARD)
        if not contest.claimants:
            add(("unclaimed_room", hidden))
    for seat, role in standpoint.roles.items():
        # A proven seer's word is as good as a claimant's can be.
        if role == contest.role == SEER and seat != standpoint.seat:
            add(("good_liar", 1 - _credible(standpoint.notebook, seat, evidence.teams)))
    if not contest.claimants:
        return
    honest = sum((good[:, seat - 1] for seat in contest.claimants[1:]), good[:, contest.claimants[0] - 1])
    real = np.minimum(sum(contest.credible[1:], contest.credible[0]), contest.vacancies)
    add(("good_liar", honest - real))
    if contest.vacancies:
        missing = (contest.vacancies - real) / contest.vacancies
        add(("holder_hidden", missing))
        add((f"holder_hidden:{kind}", missing))
        add(("holder_hidden_room", missing * hidden))
    if len(contest.claimants) > 1:
        add(("wolves_share_claim", np.maximum(len(contest.claimants) - 1 - honest, 0)))
    proven = any(role == contest.role and seat != standpoint.seat for seat, role in standpoint.roles.items())
    for seat in contest.claimants:
        evidence.marks.append((f"claims:{kind}", seat, 1.0))
        if proven or seat != contest.claimants[0]:
            evidence.marks.append((f"counterclaims:{kind}", seat, 1.0))


def _weigh_head_count(
    contests: dict[str, Contest], standpoint: Standpoint, good: Array, evidence: Evidence
) -> None:
    """Teams under which the claims add up to too many villagers, or to a game that would be over."""
    notebook = standpoint.notebook
    roles = {seat: standpoint.roles.get(seat) or notebook.accounts[seat].role for seat in notebook.seats}
    villagers = [float(role == VILLAGER) for role in roles.values()]
    if sum(villagers) > notebook.roles[VILLAGER]:
        surplus = np.maximum(good @ villagers - notebook.roles[VILLAGER], 0)
        evidence.patterns.append(("surplus_villagers", surplus))
    if notebook.options["victory"] != "sides" or not notebook.undecided or not notebook.deaths:
        return
    living = notebook.undecided[-1]
    for group, name in ((set(contests), "powers_all_dead"), ({VILLAGER}, "villagers_all_dead")):
        size = sum(notebook.roles[role] for role in group)
        dead = [float(role in group and seat not in living) for seat, role in roles.items()]
        if 0 < size <= sum(dead):
            evidence.patterns.append((name, (good @ dead >= size).astype(float)))
        alive = [float(seat in living and role in (None, *group)) for seat, role in roles.items()]
        if size and sum(alive) <= notebook.wolf_count:
            evidence.patterns.append((f"{name}:none_left", (good @ alive == 0).astype(float)))


def holder_chances(contest: Contest, teams: Array, weights: Array) -> list[float]:
    """For each seat, the probability that it has the power."""
    fits = (1 - teams) * contest.hiding
    room = fits.sum(axis=1) + MISHEARD
    credible = sum(contest.credible, np.zeros(len(teams)))
    # Credible claimants fill the vacancies first, unless one of them is covering for a hidden holder.
    real = np.minimum(credible, contest.vacancies) * credible / (credible + GOOD_SEAT_LIES * room)
    shares = fits * ((contest.vacancies - real) / room)[:, None]
    for seat, is_credible in zip(contest.claimants, contest.credible, strict=True):
        shares[:, seat - 1] = is_credible * real / np.maximum(credible, 1)
    chances: list[float] = (weights @ np.minimum(shares, 1)).tolist()
    return chances
