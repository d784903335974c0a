"""Puts the evidence together: first what the whole table can see, then what one seat adds or leaves out.

Each piece is kept until what it was made from changes, so most new lines cost only their speaker's words.
"""

from bisect import bisect_left
from typing import NamedTuple

from nightcaller.agents.werewolf.beliefs import claims, conduct, habits, nights
from nightcaller.agents.werewolf.beliefs.claims import Contest
from nightcaller.agents.werewolf.beliefs.evidence import Evidence, Scale, Section
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.teams import wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Terms
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion import weighing

MOST_TEAMS_KEPT = 4000
"""With more, a seat keeps only its answers, and scores the teams again if it is asked something new."""
_NO_TERMS = Terms()


class PublicEvidence(NamedTuple):
    scale: Scale
    table: Section
    votes: Terms
    """These are among the table's terms."""
    contests: dict[str, Contest]
    occasion: object
    """Equal for as long as nothing has happened but opinions and calls."""
    long_speeches: bool
    argued: Terms
    """The true points that people have made. These too are among the table's terms."""


def gather_public(spectator: Standpoint, teams: Array, memo: Memo) -> PublicEvidence:
    notebook = spectator.notebook
    speakers = {seat: account for seat, account in notebook.accounts.items() if account.said}
    claimed = [account.claims[-1] for account in speakers.values() if account.claims]
    checks = {seat: dict(account.checks) for seat, account in speakers.items() if account.checks}
    ballots = len(notebook.ballots)
    record = (claimed, checks, spectator.roles, ballots, len(notebook.dawns), len(notebook.undecided))
    # Speaking matters to a contest only by which claims it let stand.
    refs = sorted([claim.ref for claim in claimed if claim.value in notebook.cast.powers])
    occasion = (
        record,
        [bisect_left(refs, ref) for ref in notebook.last_spoke.values()],
        len(notebook.deaths),
    )

    ranks = memo.get("ranks", claimed, claims.ranks_of, spectator)
    votes = memo.get("votes", ballots, conduct.votes, notebook)
    acts = [(list(account.acts), account.badge_plan) for account in speakers.values()]
    deeds = (record, acts, len(notebook.shots), len(notebook.badge_passes), len(notebook.deaths))
    parts = [votes, memo.get("deeds", deeds, _deeds, notebook)]
    for seat, account in speakers.items():
        checked_by = [checker for checker in checks if seat in checks[checker]]
        # Words are weighed by the claims of their speaker and of those whom they name.
        named = [ranks[other] for other in account.named]
        source = (len(account.said), account, ranks[seat], named, checked_by, ballots)
        parts.append(memo.get(seat, source, conduct.words_of, notebook, seat, ranks))
    argued = _NO_TERMS
    if notebook.citing or notebook.retractions:
        heard = (notebook.citing, notebook.amendments, notebook.day, claimed)
        argued, costly = memo.get("persuasion", heard, weighing.persuasion, notebook, memo)
        parts += [argued, costly]
    return PublicEvidence(
        memo.get("scale", teams.shape, Scale, teams, notebook.wolf_count),
        Section(Terms.joined(parts), []),
        votes,
        memo.get("contests", occasion, _public_contests, spectator, teams, memo),
        occasion,
        habits.has_long_speeches(notebook),
        argued,
    )


def _deeds(notebook: Notebook) -> Terms:
    terms = Terms()
    conduct.add_badges(notebook, terms)
    nights.add_reports(notebook, terms)
    nights.add_shots(notebook, terms)
    return terms


def _public_contests(spectator: Standpoint, teams: Array, memo: Memo) -> dict[str, Contest]:
    powers = spectator.notebook.cast.powers
    return {role: claims.public_contest(role, spectator, teams, memo) for role in powers}


def contests_of(standpoint: Standpoint, public: PublicEvidence) -> dict[str, Contest]:
    if standpoint.seat is None:
        return public.contests
    return {role: claims.own_contest(contest, standpoint) for role, contest in public.contests.items()}


def evidence_of(
    standpoint: Standpoint, public: PublicEvidence, memo: Memo, sway: float = 1.0
) -> tuple[Evidence, dict[str, Contest]]:
    """`memo` is the standpoint's own, since what it keeps may be secret. `sway` scales the true points."""
    owner = standpoint.seat
    if len(public.scale.teams) <= MOST_TEAMS_KEPT:
        source = (public.occasion, standpoint.roles)
        section, contests = memo.get("own", source, _own_section, standpoint, public, memo)
    else:
        section, contests = _own_section(standpoint, public, memo)
    evidence = Evidence(public.scale, owner, standpoint.sides.get(owner or 0, False), public.table, [section])
    if owner and standpoint.notebook.claim(owner) in contests:
        taken_back = conduct.without_rank(public.table.terms, owner)
        if taken_back.ties:
            evidence.sections.append(Section(taken_back, []))
    if sway != 1 and public.argued is not _NO_TERMS:
        evidence.sections.append(Section(weighing.scaled(public.argued, sway - 1, owner), []))
    if public.long_speeches:
        habits.add_habits(standpoint, evidence)
    return evidence, contests


def _own_section(
    standpoint: Standpoint, public: PublicEvidence, memo: Memo
) -> tuple[Section, dict[str, Contest]]:
    notebook, teams = standpoint.notebook, public.scale.teams
    contests = contests_of(standpoint, public)
    dawns = memo.get("dawns", len(notebook.dawns), nights.dawns, standpoint)
    crowds = memo.get(
        "crowds", len(notebook.ballots), conduct.crowds, notebook, public.votes, standpoint.seat
    )
    terms = Terms.joined([dawns, crowds, claims.claim_marks(notebook, contests.values())])
    patterns = claims.head_count_patterns(standpoint, teams)
    for contest in contests.values():
        patterns += claims.contest_patterns(contest, teams)
    for dead in nights.died_together(notebook, dawns):
        patterns.append(("only_wolves_died", (wolves_among(teams, dead) == len(dead)).astype(float)))
    return Section(terms, patterns), contests


def gather(standpoint: Standpoint, teams: Array) -> tuple[Evidence, dict[str, Contest]]:
    """All the evidence that bears on these teams, and the claims to each power, with nothing kept."""
    public = gather_public(Standpoint.of(standpoint.notebook, public=True), teams, Memo())
    return evidence_of(standpoint, public, Memo())
