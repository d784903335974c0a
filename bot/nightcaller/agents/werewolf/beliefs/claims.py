"""Evidence from role claims. Under each team a claimant is a wolf, the real thing, or a good seat that lies.

A team under which no claimant is real needs the real one to be somebody who has kept quiet, so it is as
likely as such a seat is to be found. That is what makes a lone claim credible once the table has spoken.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from nightcaller.agents.werewolf.accounts import WOLF, Said
from nightcaller.agents.werewolf.beliefs.evidence import FITTED_SEATS, Pattern
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.teams import wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Ground, Mask, Terms
from nightcaller.agents.werewolf.cast import has_ability, is_plain
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check, Potions

# How likely the holder of a power is to have done each of these, beside a seat that has not spoken.
SEER_SPEAKS_WITHOUT_CLAIM = 0.2
POWER_SPEAKS_WITHOUT_CLAIM = 0.7
LETS_CLAIM_STAND = 0.25
POSES_AS_VILLAGER = 0.2
POSES_AS_OTHER_POWER = 0.03
SITS_OUT_A_VOTE = 0.5
MISHEARD = 0.01
GOOD_SEAT_LIES = 0.02

CHECKS, POTIONS, POWER, PLAIN = "seer", "witch", "power", "plain"
"""What the weights call a role that checks, one with potions, any other power, and the rest."""


class Contest(NamedTuple):
    """The claims to one good power."""

    role: str
    vacancies: int
    claimants: list[int]
    """Earliest first, without those whose role is known."""
    proven: list[int]
    """The other seats that are known to have it."""
    credible: dict[int, Mask]
    """For each of both, and each team: whether the seat is good and all its checks are right."""
    hiding: list[float]
    """For each seat, how well it would fit as a holder who has not claimed."""


@cache
def kind_of(power: str) -> str:
    if has_ability(power, Check):
        return CHECKS
    return POTIONS if has_ability(power, Potions) else POWER


def powers(notebook: Notebook) -> list[str]:
    return notebook.cast.powers


def ranks_of(standpoint: Standpoint) -> dict[int, str]:
    """What each seat claims to be: CHECKS, POWER or PLAIN. The owner's own claim is left out."""
    notebook = standpoint.notebook
    ranks = dict.fromkeys(notebook.seats, PLAIN)
    for seat, account in notebook.accounts.items():
        if account.role in notebook.cast.powers and seat != standpoint.seat:
            ranks[seat] = CHECKS if has_ability(account.role, Check) else POWER
    return ranks


def reported_checks(notebook: Notebook, seat: int) -> list[Said]:
    """The checks of a seat that claims to make them, without any beyond one a night."""
    account = notebook.accounts[seat]
    checks: list[Said] = []
    if account.checks and has_ability(account.role, Check):
        for said in account.checks.values():
            if said.target != seat and len(checks) < said.day:
                checks.append(said)
    return checks


def public_contest(role: str, standpoint: Standpoint, teams: Array, memo: Memo) -> Contest:
    notebook = standpoint.notebook
    everyone = notebook.claimants(role)
    claimants = [seat for seat in everyone if seat not in standpoint.roles]
    proven = [seat for seat, known in standpoint.roles.items() if known == role]
    credible = {}
    for seat in (*claimants, *proven):
        checks = reported_checks(notebook, seat)
        credible[seat] = memo.get(("credible", seat), checks, credible_under, teams, seat, checks)
    hiding = _hiding(standpoint, role, everyone)
    return Contest(role, standpoint.vacancies(role), claimants, proven, credible, hiding)


def own_contest(public: Contest, standpoint: Standpoint) -> Contest:
    """The same for a seat, which knows its own role and does not count its own claim."""
    role, known = public.role, standpoint.roles
    if standpoint.notebook.claim(standpoint.seat or 0) == role:
        hiding = _hiding(standpoint, role, standpoint.notebook.claimants(role))
    else:
        hiding = list(public.hiding)
        for seat in known:
            hiding[seat - 1] = 0.0
    claimants = [seat for seat in public.claimants if seat not in known]
    proven = [seat for seat, shown in known.items() if shown == role and seat != standpoint.seat]
    return Contest(role, standpoint.vacancies(role), claimants, proven, public.credible, hiding)


def credible_under(teams: Array, seat: int, checks: Iterable[Said]) -> Mask:
    credible: Mask = teams[:, seat - 1] == 0
    for said in checks:
        credible &= teams[:, (said.target or seat) - 1] == float(said.value == WOLF)
    return credible


def _hiding(standpoint: Standpoint, role: str, claimants: list[int]) -> list[float]:
    notebook = standpoint.notebook
    rivals = [seat for seat in claimants if seat != standpoint.seat]
    first_claim = notebook.accounts[rivals[0]].claims[-1].ref if rivals else None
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
    return fits


def claim_marks(notebook: Notebook, contests: Iterable[Contest]) -> Terms:
    terms = Terms()
    for contest in contests:
        kind = kind_of(contest.role)
        for seat in contest.claimants:
            ground = Ground.of(notebook.accounts[seat].claims[-1])
            terms.mark(f"claims:{kind}", ground)
            if contest.proven or seat != contest.claimants[0]:
                terms.mark(f"counterclaims:{kind}", ground)
    return terms


def contest_patterns(contest: Contest, teams: Array, bluffer: int | None = None) -> list[Pattern]:
    """`bluffer` is a claimant who lies as readily as a wolf, whatever the team says of it."""
    kind, claimants, vacancies = kind_of(contest.role), contest.claimants, contest.vacancies
    patterns: list[Pattern] = []
    if kind == CHECKS:
        # A proven seer's word is as good as a claimant's can be.
        patterns += [("good_liar", (~contest.credible[seat]).astype(float)) for seat in contest.proven]
    if not claimants:
        return [*patterns, ("unclaimed_room", _log_room(contest, teams))] if vacancies else patterns
    counted = [seat for seat in claimants if seat != bluffer]
    honest, real = len(counted) - wolves_among(teams, counted), np.zeros(len(teams))
    for seat in counted:
        real += contest.credible[seat]
    if len(claimants) > vacancies:
        real = np.minimum(real, vacancies)
    patterns.append(("good_liar", honest - real))
    if vacancies:
        missing = 1.0 - real / vacancies
        patterns.append(("holder_hidden", missing))
        patterns.append((f"holder_hidden:{kind}", missing))
        patterns.append(("holder_hidden_room", missing * _log_room(contest, teams)))
    if len(claimants) > 1:
        patterns.append(("wolves_share_claim", np.maximum(len(claimants) - 1 - honest, 0.0)))
    return patterns


def _log_room(contest: Contest, teams: Array) -> Array:
    """For each team, how much room its good seats leave for a holder who has not claimed."""
    scale = FITTED_SEATS / len(contest.hiding)
    hiding = [fit * scale for fit in contest.hiding]
    room: Array = np.log(sum(hiding) + MISHEARD - teams.dot(hiding))
    return room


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


def holder_chances(contest: Contest, credible: dict[int, Array], teams: Array, chances: Array) -> list[float]:
    """For each seat, the probability that it has the power.

    `credible` gives for each claimant and team the chance that its story can be true.
    """
    hiding = np.array(contest.hiding)
    room = sum(contest.hiding) + MISHEARD - teams @ hiding
    vacant: Array | float = contest.vacancies
    claimed = {}
    if credible:
        stories = np.add.reduce(list(credible.values()))
        # Credible claimants fill the vacancies first, unless one of them is covering for a hidden holder.
        whole = np.maximum(stories, 1.0)
        real_share = np.minimum(whole, contest.vacancies) / (whole + GOOD_SEAT_LIES * room)
        vacant = vacant - real_share * stories
        weights = chances * real_share
        claimed = {seat: float(weights @ story) for seat, story in credible.items()}
    quiet = chances * vacant / room
    by_seat: list[float] = (hiding * (quiet.sum() - quiet @ teams)).tolist()
    for seat, chance in claimed.items():
        by_seat[seat - 1] = chance
    return by_seat
