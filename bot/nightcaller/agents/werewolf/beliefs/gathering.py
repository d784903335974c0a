"""Puts the evidence together: first what the whole table can see, then what one seat adds or leaves out.

Each piece is kept until what it was made from changes, so most new lines cost only their speaker's words.
"""

from typing import NamedTuple

from nightcaller.agents.werewolf.beliefs import claims, conduct, growls, nights
from nightcaller.agents.werewolf.beliefs.contests import Claims, Contest
from nightcaller.agents.werewolf.beliefs.evidence import Evidence, Scale, Section
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.findings import own_moved_checks
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.teams import wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Ground, Terms
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion import weighing

MOST_TEAMS_KEPT = 4000
"""With more, a seat keeps only its answers, and scores the teams again if it is asked something new."""
_NO_TERMS = Terms()


class PublicEvidence(NamedTuple):
    scale: Scale
    table: Section
    contests: dict[str, Contest]
    record: object
    """Equal for as long as no claim, check or fact has been added."""
    argued: Terms
    """The true points that people have made. These too are among the table's terms."""
    strikes: object = None
    """Equal for as long as nobody has reported more of its nights, and no claim has put a report in doubt."""


def gather_public(spectator: Standpoint, scale: Scale, memo: Memo) -> PublicEvidence:
    notebook = spectator.notebook
    speakers = {seat: account for seat, account in notebook.accounts.items() if account.said}
    claimed = [account.claims[-1] for account in speakers.values() if account.claims]
    checks = {seat: dict(account.checks) for seat, account in speakers.items() if account.checks}
    ballots = len(notebook.ballots)
    reports = [account.reports for account in speakers.values() if account.reports]
    record = (claimed, checks, reports, spectator.roles, len(notebook.undecided), len(notebook.deaths))

    feuds = memo.get("feuds", (claimed, checks), conduct.feuds, notebook)
    votes = memo.get("votes", (ballots, feuds), conduct.votes, notebook, feuds)
    acts = [(list(account.acts), account.badge_plan) for account in speakers.values()]
    deeds = (record, acts, len(notebook.dawns), len(notebook.shots), len(notebook.badge_passes))
    parts = [votes, memo.get("deeds", deeds, _deeds, notebook)]
    for seat, account in speakers.items():
        foes = feuds[seat]
        source = (len(account.said), account, foes, ballots)
        parts.append(memo.get(seat, source, conduct.words_of, notebook, seat, foes))
    argued = _NO_TERMS
    if notebook.citing or notebook.retractions:
        heard = (notebook.citing, notebook.amendments, notebook.day, claimed)
        argued, costly = memo.get("persuasion", heard, weighing.persuasion, notebook, memo)
        parts += [argued, costly]
    contests = {}
    for one in memo.get("claims", record, _public_claims, spectator):
        contests[one.role] = Contest(one, claims.hiding(spectator, one.role))
    table = Section(Terms.joined(parts), [])
    return PublicEvidence(scale, table, contests, record, argued, reports and (reports, claimed))


def _deeds(notebook: Notebook) -> Terms:
    terms = Terms()
    conduct.add_badges(notebook, terms)
    nights.add_reports(notebook, terms)
    nights.add_shots(notebook, terms)
    nights.add_charms(notebook, terms)
    return terms


def _public_claims(spectator: Standpoint) -> list[Claims]:
    return [claims.public_claims(role, spectator) for role in spectator.notebook.cast.contested]


def contests_of(standpoint: Standpoint, public: PublicEvidence) -> dict[str, Contest]:
    if standpoint.seat is None:
        return public.contests
    return {
        role: Contest(claims.own_claims(contest.claims, standpoint), claims.own_hiding(contest, standpoint))
        for role, contest in public.contests.items()
    }


def evidence_of(standpoint: Standpoint, public: PublicEvidence, memo: Memo, sway: float = 1.0) -> Evidence:
    """`memo` is the standpoint's own, since what it keeps may be secret. `sway` scales the true points."""
    owner, notebook = standpoint.seat, standpoint.notebook
    if len(public.scale.teams) > MOST_TEAMS_KEPT:
        memo = Memo()
    contests = contests_of(standpoint, public)
    sections = [
        memo.get("dawns", (len(notebook.dawns), public.strikes), _dawns, standpoint, public.scale),
        memo.get("claimed", (public.record, standpoint.roles), _claimed, standpoint, contests, public.scale),
    ]
    is_wolf = standpoint.sides.get(owner or 0, False)
    evidence = Evidence(public.scale, owner, is_wolf, public.table, sections, contests)
    if notebook.signs.growls and notebook.cast.growler in contests:
        scores = growls.log_likelihoods(standpoint, contests[notebook.cast.growler or ""])
        evidence.exact = ((Ground("growls", 0), scores),)
    if notebook.cast.swaps:
        evidence.exact += tuple(own_moved_checks(standpoint, public.scale.teams))
    if sway != 1 and public.argued is not _NO_TERMS:
        evidence.sections.append(Section(weighing.scaled(public.argued, sway - 1, owner), []))
    return evidence


def _dawns(standpoint: Standpoint, scale: Scale) -> Section:
    notebook, teams = standpoint.notebook, scale.teams
    dawns = nights.dawns(standpoint)
    patterns = []
    for dead in nights.died_together(notebook, dawns):
        patterns.append(("only_wolves_died", (wolves_among(teams, dead) == len(dead)).astype(float)))
    return Section(dawns, patterns)


def _claimed(standpoint: Standpoint, contests: dict[str, Contest], scale: Scale) -> Section:
    marks = claims.claim_marks(standpoint.notebook, [contest.claims for contest in contests.values()])
    return Section(marks, claims.head_count_patterns(standpoint, scale.teams))


def gather(standpoint: Standpoint, teams: Array) -> tuple[Evidence, dict[str, Contest]]:
    """All the evidence that bears on these teams, and the claims to each power, with nothing kept."""
    notebook = standpoint.notebook
    public = gather_public(Standpoint.of(notebook, public=True), Scale(teams, notebook.wolf_count), Memo())
    evidence = evidence_of(standpoint, public, Memo())
    return evidence, evidence.contests
