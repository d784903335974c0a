"""Puts the evidence together: first what the whole table can see, then what one seat adds or leaves out.

Each section of terms is kept until what it was made from changes, so a new line costs one speaker's words.
"""

from typing import NamedTuple

from nightcaller.agents.werewolf.beliefs import claims, conduct, habits, nights
from nightcaller.agents.werewolf.beliefs.claims import Contest
from nightcaller.agents.werewolf.beliefs.evidence import Evidence
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.teams import wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Terms
from nightcaller.agents.werewolf.notebook import Notebook


class PublicEvidence(NamedTuple):
    teams: Array
    terms: Terms
    votes: Terms
    """These are among `terms`."""
    contests: dict[str, Contest]
    long_speeches: bool


def gather_public(spectator: Standpoint, teams: Array, memo: Memo) -> PublicEvidence:
    notebook = spectator.notebook
    ranks = claims.ranks_of(spectator)
    checkers = {seat: account.checks for seat, account in notebook.accounts.items() if account.checks}
    votes = memo.get("votes", len(notebook.ballots), conduct.votes, notebook)
    sections = [votes, _deeds(notebook)]
    for seat, account in notebook.accounts.items():
        if account.said:
            checked_by = [checker for checker, checks in checkers.items() if seat in checks]
            source = (len(account.said), account, ranks, checked_by, len(notebook.ballots))
            sections.append(memo.get(("words", seat), source, conduct.words_of, notebook, seat, ranks))
    contests = {role: claims.public_contest(role, spectator, teams, memo) for role in notebook.cast.powers}
    return PublicEvidence(teams, Terms.joined(sections), votes, contests, habits.has_long_speeches(notebook))


def _deeds(notebook: Notebook) -> Terms:
    terms = Terms()
    conduct.add_badges(notebook, terms)
    nights.add_reports(notebook, terms)
    nights.add_shots(notebook, terms)
    return terms


def contests_of(standpoint: Standpoint, public: PublicEvidence) -> dict[str, Contest]:
    if standpoint.seat is None:
        return public.contests
    return {role: claims.own_contest(contest, standpoint) for role, contest in public.contests.items()}


def evidence_of(
    standpoint: Standpoint, public: PublicEvidence, contests: dict[str, Contest], memo: Memo
) -> Evidence:
    """`memo` is the standpoint's own, since what is kept here may be secret."""
    notebook, owner, teams = standpoint.notebook, standpoint.seat, public.teams
    dawns = memo.get("dawns", len(notebook.dawns), nights.dawns, standpoint)
    crowds = memo.get("crowds", len(notebook.ballots), conduct.crowds, notebook, public.votes, owner)
    claimed = [(contest.proven, contest.claimants) for contest in contests.values()]
    lines = [account.claims[-1] for account in notebook.accounts.values() if account.claims]
    marks = memo.get("claims", (claimed, lines), claims.claim_marks, notebook, contests.values())
    sections = [public.terms, dawns, crowds, marks]
    if owner and notebook.claim(owner) in contests:
        sections.append(conduct.without_rank(public.terms, owner))

    patterns = claims.head_count_patterns(standpoint, teams)
    for contest in contests.values():
        patterns += claims.contest_patterns(contest, teams)
    for dead in nights.died_together(notebook, dawns):
        patterns.append(("only_wolves_died", (wolves_among(teams, dead) == len(dead)).astype(float)))
    evidence = Evidence(teams, notebook.wolf_count, owner, sections, patterns)
    if public.long_speeches:
        habits.add_habits(standpoint, evidence)
    return evidence


def gather(standpoint: Standpoint, teams: Array) -> tuple[Evidence, dict[str, Contest]]:
    """All the evidence that bears on these teams, and the claims to each power, with nothing kept."""
    public = gather_public(Standpoint.of(standpoint.notebook, public=True), teams, Memo())
    contests = contests_of(standpoint, public)
    return evidence_of(standpoint, public, contests, Memo()), contests
