"""Evidence from what each seat has said about others and how it has voted.

Only a seat's standing word counts, and the more seats it names the less each naming weighs, so a
talkative seat gains no more sway than a brief one.
"""

from collections.abc import Iterator

from nightcaller.agents.werewolf.accounts import WOLF, Account, Said
from nightcaller.agents.werewolf.beliefs.claims import reported_checks
from nightcaller.agents.werewolf.beliefs.contests import CHECKS, PLAIN
from nightcaller.agents.werewolf.beliefs.nights import unblocked
from nightcaller.agents.werewolf.beliefs.terms import Ground, Terms
from nightcaller.agents.werewolf.cast import has_ability, is_plain
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.notebook import Ballot, Notebook
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import all_roles

# Votes and calls that are repeated day after day say less each time.
REPEAT = 0.5
BY_RANK = ":of_"
"""In the name of each tie that depends on what its target claims."""


def words_of(notebook: Notebook, seat: int, ranks: dict[int, str]) -> Terms:
    account, terms = notebook.accounts[seat], Terms()
    if account.role and not is_plain(account.role) and ranks[seat] == PLAIN:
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
    settled = {seat, *(said.target for said in checks)}
    _add_stances(account, settled, ranks, terms)
    _add_calls(notebook, account, settled, ranks, terms)
    return terms


def _add_stances(account: Account, settled: set[int | None], ranks: dict[int, str], terms: Terms) -> None:
    latest: dict[int, Said] = {}
    for stances in account.stances.values():
        latest |= stances
    standing = {target: said for target, said in latest.items() if target not in settled}
    kinds = [said.kind for said in standing.values()]
    for target, said in standing.items():
        ground, amount = Ground.of(said), kinds.count(said.kind) ** -0.5
        terms.tie(said.kind, ground, amount)
        if ranks[target] != PLAIN:
            terms.tie(f"{said.kind}{BY_RANK}{ranks[target]}", ground, amount)
        if ranks[said.seat] == CHECKS:
            terms.tie(f"{said.kind}:by_seer", ground, amount)


def _add_calls(
    notebook: Notebook, account: Account, settled: set[int | None], ranks: dict[int, str], terms: Terms
) -> None:
    called: set[int] = set()
    for call in account.calls.values():
        for target, said in call.items():
            if target in settled:
                continue
            ground, amount = Ground.of(said), (REPEAT if target in called else 1) / len(call)
            called.add(target)
            terms.tie("call", ground, amount)
            if ranks[target] != PLAIN:
                checked_the_caller = said.seat in notebook.accounts[target].checks
                rank = "own_checker" if checked_the_caller else ranks[target]
                terms.tie(f"call{BY_RANK}{rank}", ground, amount)


def without_rank(public: Terms, seat: int) -> Terms:
    """Takes back what others' words about a seat count for because of its claim, which it knows better."""
    terms = Terms()
    for name, ground, amount in public.ties:
        if ground.target == seat and BY_RANK in name:
            terms.tie(name, ground, -amount)
    return terms


def votes(notebook: Notebook) -> Terms:
    terms = Terms()
    cast: set[tuple[str, int, int | None]] = set()
    for place, ballot in enumerate(notebook.ballots):
        for voter, target in _of_others(ballot):
            repeated = (ballot.kind, voter, target) in cast
            cast.add((ballot.kind, voter, target))
            if target:
                name = f"{ballot.kind}_vote"
                ground = Ground(name, voter, target, None, ballot.day, None, place)
                terms.tie(name, ground, REPEAT if repeated else 1.0)
            elif ballot.kind == "exile" and not repeated:
                terms.mark("abstains", Ground("abstained", voter, day=ballot.day, ballot=place))
    return terms


def _of_others(ballot: Ballot) -> Iterator[tuple[int, int | None]]:
    return ((voter, target) for voter, target in ballot.votes.items() if voter != target)


def crowds(notebook: Notebook, cast: Terms, owner: int | None) -> Terms:
    """How far each of these votes went with the crowd, of which the owner does not count itself a part."""
    terms = Terms()
    targets = [
        [target for voter, target in ballot.votes.items() if target and voter != owner]
        for ballot in notebook.ballots
    ]
    for name, ground, amount in cast.ties:
        if name == "exile_vote" and ground.seat != owner and ground.ballot is not None:
            crowd = targets[ground.ballot]
            majority = 2 * crowd.count(ground.target or 0) / len(crowd) - 1
            terms.tie("exile_vote:with_crowd", ground, amount * majority)
    return terms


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
