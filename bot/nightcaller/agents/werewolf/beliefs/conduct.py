"""Evidence from what each seat has said about others and how it has voted.

Only a seat's standing word counts, and the more seats it names the less each naming weighs, so a
talkative seat gains no more sway than a brief one.

What a seat cannot help doing is no evidence. It must fight a rival claimant, and whoever has reported it as a
wolf, even if that is its partner. Counting the fight would let a wolf buy trust by giving up a partner.
Nor does a wolf gain by what costs it nothing: an idle vote, for a partner who was in no danger.
"""

from collections import Counter
from collections.abc import Iterator

from nightcaller.agents.werewolf.accounts import WOLF, Account, Said
from nightcaller.agents.werewolf.beliefs.claims import reported_checks
from nightcaller.agents.werewolf.beliefs.nights import unblocked
from nightcaller.agents.werewolf.beliefs.terms import Ground, Terms
from nightcaller.agents.werewolf.cast import has_ability, is_plain
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.notebook import Ballot, Notebook
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import all_roles

# Votes and calls that are repeated day after day say less each time.
REPEAT = 0.5


def feuds(notebook: Notebook) -> dict[int, set[int]]:
    """By seat, those whom the claims and reported checks force it to oppose."""
    foes: dict[int, set[int]] = {seat: set() for seat in notebook.seats}
    for role in notebook.cast.powers:
        claimants = notebook.claimants(role)
        if len(claimants) <= notebook.roles[role]:
            continue
        for seat in claimants:
            foes[seat].update(other for other in claimants if other != seat)
    for seat in notebook.seats:
        for said in reported_checks(notebook, seat):
            if said.value == WOLF and said.target:
                foes[seat].add(said.target)
                foes[said.target].add(seat)
    return foes


def words_of(notebook: Notebook, seat: int, foes: set[int]) -> Terms:
    account, terms = notebook.accounts[seat], Terms()
    if is_plain(account.role):
        terms.mark("claims:villager", Ground.of(account.claims[-1]))
    elif account.role and account.role not in notebook.cast.powers:
        role = all_roles().get(account.role)
        name = "claims:wolf" if role and role.is_wolf else "claims:absent_role"
        terms.mark(name, Ground.of(account.claims[-1]))
    if notebook.ballots or account.checks or len(account.claims) > 1:
        latest = {found.code: found for found in self_contradictions(notebook, seat)}
        for code, found in latest.items():
            terms.mark(code, Ground(code, seat, found.details.get("target"), None, found.day, found.ref))

    checks = reported_checks(notebook, seat)
    for said in checks:
        name = "check_wolf" if said.value == WOLF else "check_good"
        terms.mark(f"reports:{name}", Ground.of(said))
        terms.tie(name, Ground.of(said))
    settled = {seat, *foes, *(said.target for said in checks)}
    _add_stances(account, settled, terms)
    _add_calls(notebook, seat, settled, terms)
    return terms


def _add_stances(account: Account, settled: set[int | None], terms: Terms) -> None:
    latest: dict[int, Said] = {}
    for stances in account.stances.values():
        latest |= stances
    standing = {target: said for target, said in latest.items() if target not in settled}
    kinds = [said.kind for said in standing.values()]
    for said in standing.values():
        terms.tie(said.kind, Ground.of(said), kinds.count(said.kind) ** -0.5)


def _add_calls(notebook: Notebook, seat: int, settled: set[int | None], terms: Terms) -> None:
    """A call counts until the vote is cast. Counting both would let a wolf buy trust twice with one vote."""
    voted = {ballot.day for ballot in notebook.ballots if ballot.kind == "exile" and seat in ballot.votes}
    called: set[int] = set()
    for day, call in notebook.accounts[seat].calls.items():
        for target, said in call.items():
            if target not in settled and day not in voted:
                terms.tie("call", Ground.of(said), (REPEAT if target in called else 1) / len(call))
            called.add(target)


def votes(notebook: Notebook, foes: dict[int, set[int]]) -> Terms:
    terms = Terms()
    cast: set[tuple[str, int, int | None]] = set()
    for place, ballot in enumerate(notebook.ballots):
        safe = _in_no_danger(ballot)
        for voter, target in _of_others(ballot):
            repeated = (ballot.kind, voter, target) in cast
            cast.add((ballot.kind, voter, target))
            if ballot.kind == "exile" and target in foes[voter]:
                continue
            if target:
                name = f"{ballot.kind}_vote"
                ground = Ground(name, voter, target, None, ballot.day, None, place)
                if target in safe:
                    name = "exile_vote:idle"
                    terms.mark("idle_vote", ground._replace(kind="idle_vote"))
                terms.tie(name, ground, REPEAT if repeated else 1.0)
            elif ballot.kind == "exile" and not repeated:
                terms.mark("abstains", Ground("abstained", voter, day=ballot.day, ballot=place))
    return terms


def _in_no_danger(ballot: Ballot) -> set[int]:
    """The seats that drew some exile votes, but at most half as many as the leader."""
    counts = Counter(target for target in ballot.votes.values() if target)
    if ballot.kind != "exile" or not counts:
        return set()
    most = max(counts.values())
    return {seat for seat, count in counts.items() if 2 * count <= most}


def _of_others(ballot: Ballot) -> Iterator[tuple[int, int | None]]:
    return ((voter, target) for voter, target in ballot.votes.items() if voter != target)


def add_badges(notebook: Notebook, terms: Terms) -> None:
    """A seer who dies at night tells his last check by where he sends the badge, unless he was blocked."""
    for day, seat, heir in notebook.badge_passes:
        account = notebook.accounts[seat]
        planned = [
            target
            for target, said in account.badge_plan.items()
            if said.day < day
            and target != seat
            and target not in account.checks
            and (target not in notebook.deaths or notebook.deaths[target].day >= day)
        ]
        dawn = notebook.dawns.get(day, ())
        if has_ability(account.role, Check) and seat in dawn and planned and planned[0] not in dawn:
            name = "badge_clears" if heir == planned[0] else "badge_accuses"
            terms.tie(name, Ground(name, seat, planned[0], day=day), unblocked(notebook))
        if heir:
            terms.tie("badge_heir", Ground("badge_heir", seat, heir, day=day))
