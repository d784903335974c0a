"""Evidence from what each seat has said about others and how it has voted.

Only a seat's standing word counts, and the more seats it names the less each naming weighs, so a
talkative seat gains no more sway than a brief one.
"""

from nightcaller.agents.werewolf.accounts import SEER, VILLAGER, WOLF
from nightcaller.agents.werewolf.beliefs.claims import reported_checks
from nightcaller.agents.werewolf.beliefs.evidence import Evidence
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.role import WOLVES, all_roles

# Votes and calls that are repeated day after day say less each time.
REPEAT = 0.5


def weigh_conduct(standpoint: Standpoint, ranks: dict[int, str], evidence: Evidence) -> None:
    notebook = standpoint.notebook
    for seat in notebook.seats:
        if seat != standpoint.seat:
            _weigh_words(notebook, seat, ranks, evidence)
    _weigh_ballots(standpoint, evidence)
    _weigh_badge(standpoint, evidence)


def _weigh_words(notebook: Notebook, seat: int, ranks: dict[int, str], evidence: Evidence) -> None:
    account = notebook.accounts[seat]
    if not account.said:
        return
    marks, ties = evidence.marks, evidence.ties
    if account.role not in (None, VILLAGER) and ranks[seat] == "plain":
        role = all_roles().get(account.role or "")
        marks.append(("claims:wolf" if role and role.side == WOLVES else "claims:absent_role", seat, 1.0))
    if notebook.ballots or account.checks or len(account.claims) > 1:
        codes = dict.fromkeys(found.code for found in self_contradictions(notebook, seat))
        marks += [(code, seat, 1.0) for code in codes]

    checks = reported_checks(notebook, seat)
    for said in checks:
        name, target = "check_wolf" if said.value == WOLF else "check_good", said.target or seat
        marks.append((f"reports:{name}", seat, 1.0))
        ties.append((name, seat, target, 1.0))
    settled = {seat, *(said.target for said in checks)}

    stances = {target: kind for target, kind in notebook.stances(seat).items() if target not in settled}
    kinds = list(stances.values())
    for target, kind in stances.items():
        amount = kinds.count(kind) ** -0.5
        ties.append((kind, seat, target, amount))
        if ranks[target] != "plain":
            ties.append((f"{kind}:of_{ranks[target]}", seat, target, amount))
        if ranks[seat] == SEER:
            ties.append((f"{kind}:by_seer", seat, target, amount))

    called: set[int] = set()
    for call in account.calls.values():
        for target in call:
            if target not in settled:
                amount = (REPEAT if target in called else 1) / len(call)
                called.add(target)
                ties.append(("call", seat, target, amount))
                if ranks[target] != "plain":
                    accused = seat in notebook.accounts[target].checks
                    ties.append(
                        (f"call:of_{'own_checker' if accused else ranks[target]}", seat, target, amount)
                    )


def _weigh_ballots(standpoint: Standpoint, evidence: Evidence) -> None:
    cast: set[tuple[str, int, int]] = set()
    abstained: dict[int, None] = {}
    for ballot in standpoint.notebook.ballots:
        others = [target for voter, target in ballot.votes.items() if target and voter != standpoint.seat]
        for voter, target in ballot.votes.items():
            if voter in (standpoint.seat, target):
                continue
            if target is None:
                if ballot.kind == "exile":
                    abstained[voter] = None
                continue
            amount = REPEAT if (ballot.kind, voter, target) in cast else 1.0
            cast.add((ballot.kind, voter, target))
            evidence.ties.append((f"{ballot.kind}_vote", voter, target, amount))
            if ballot.kind == "exile":
                majority = 2 * others.count(target) / len(others) - 1
                evidence.ties.append(("exile_vote:with_crowd", voter, target, amount * majority))
    evidence.marks += [("abstains", voter, 1.0) for voter in abstained]


def _weigh_badge(standpoint: Standpoint, evidence: Evidence) -> None:
    """A seer who dies at night tells his last check by where he sends the badge."""
    notebook = standpoint.notebook
    for day, seat, heir in notebook.badge_passes:
        if seat == standpoint.seat:
            continue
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
        if account.role == SEER and seat in dawn and planned and planned[0] not in dawn:
            evidence.ties.append(
                ("badge_clears" if heir == planned[0] else "badge_accuses", seat, planned[0], 1.0)
            )
        if heir:
            evidence.ties.append(("badge_heir", seat, heir, 1.0))
