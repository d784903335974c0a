"""The review of Undercover games as tables for a person."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.table import Table

from nightcaller.engine import target_of
from nightcaller.reports.review.tables import MOST_GAMES_IN_DETAIL, add_row, new_table
from nightcaller.reports.review.undercover.findings import Findings


def tables(games: Sequence[Findings]) -> Iterator[Table]:
    """A short file shows each vote. Any file shows its games and the totals."""
    summary = new_table("Undercover games", "Game", "Words", "Winner", "Out", "Ignored")
    for found in games:
        if len(games) <= MOST_GAMES_IN_DETAIL and found.polls:
            yield _votes(found)
        words = f"{found.record.words.civilian} / {found.record.words.undercover}"
        out = ", ".join(map(str, found.out))
        add_row(summary, found.id, words, found.winner or "unfinished", out, "; ".join(found.ignored))
    yield from (table for table in (summary, _totals(games)) if table.rows)


def _votes(found: Findings) -> Table:
    title = f"{found.id or 'Game'}: votes"
    table = new_table(title, "Round", "Voter", "AI's vote", "Undercover chance", "Player's vote")
    for poll in found.polls:
        for seat, decision in poll.decisions.items():
            pick, cast = target_of(decision.choice), poll.ballots.get(seat)
            chance = f"{decision.beliefs[pick]:.0%}" if pick else ""
            add_row(table, poll.round, _seat(found, seat), _seat(found, pick), chance, _seat(found, cast))
    return table


def _totals(games: Sequence[Findings]) -> Table:
    cases, hits = Counter[str](), Counter[str]()
    for found in games:
        roles = found.record.roles
        for poll in found.polls[:1]:
            for seat, decision in poll.decisions.items():
                votes = {"AI": target_of(decision.choice), "Players'": poll.ballots.get(seat)}
                for voter, target in votes.items():
                    if roles[seat] == "civilian" and target:
                        cases[voter] += 1
                        hits[voter] += int(roles[target] != "civilian")
    table = new_table("Totals", "Measure", "Count", "Share")
    for voter, count in cases.items():
        title = f"{voter} first votes in civilians' seats that hit"
        add_row(table, title, f"{hits[voter]} of {count}", f"{hits[voter] / count:.1%}")
    return table


def _seat(found: Findings, seat: int | None) -> str:
    if seat is None:
        return "abstains"
    return f"{seat} {found.record.names.get(seat, '')}".strip() + f" ({found.record.roles[seat]})"
