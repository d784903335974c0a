"""The review as tables for a person."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from nightcaller.agents.statements import Statement
from nightcaller.engine import target_of
from nightcaller.reports.review.answers import Scores, compare
from nightcaller.reports.review.files import Line
from nightcaller.reports.review.findings import Failure, Findings, gist
from nightcaller.reports.review.record import Speech
from nightcaller.reports.review.replies import Reply

MOST_GAMES_IN_DETAIL = 5

_MEASURES = {
    "winner": "Winners that match the file",
    "dawn": "Dawns that match the file",
    "claims found": "Labelled claims that were heard",
    "claims right": "Heard claims that are labelled",
    "calls_vote found": "Labelled vote calls that were heard",
    "calls_vote right": "Heard vote calls that are labelled",
    "reads found": "Labelled wolf reads that were heard",
    "reads right": "Heard wolf reads that are labelled",
    "AI hit": "AI votes in good seats that hit a wolf",
    "player hit": "Players' votes in those seats that hit a wolf",
    "same vote": "Players' votes that the AI would also have cast",
}


def tables(reviews: Sequence[tuple[Line, Findings | Failure]]) -> Iterator[Table]:
    """A short file shows each speech and vote. Any file shows its games, its refused lines and the totals."""
    scores = Scores()
    games = new_table("Games", "Line", "Game", "Seats", "Winner", "Dead at each dawn", "Differences")
    refused = new_table("Refused", "Game", "Why")
    for line, found in reviews:
        if isinstance(found, Failure):
            add_row(refused, found.id, found.error)
            continue
        if len(reviews) <= MOST_GAMES_IN_DETAIL:
            yield from (table for table in (_speeches(found), _votes(found)) if table.rows)
        dawns = " / ".join(",".join(map(str, dead)) or "-" for dead in found.night_deaths)
        differences = "; ".join(compare(found, line.data(), scores))
        add_row(
            games,
            line.number,
            found.id,
            len(found.record.roles),
            found.winner or "unfinished",
            dawns,
            differences,
        )
    totals = new_table("Totals", "Measure", "Count", "Share")
    for measure, title in _MEASURES.items():
        if cases := scores.cases[measure]:
            add_row(
                totals, title, f"{scores.held[measure]} of {cases}", f"{scores.held[measure] / cases:.1%}"
            )
    yield from (table for table in (games, totals, refused) if table.rows)


def replies_table(games: Sequence[tuple[Findings, Sequence[Reply]]]) -> Table:
    table = new_table("Replies to the last speech", "Game", "Speaker", "Reply")
    for found, replies in games:
        for reply in replies:
            add_row(table, found.id, _seat(found, reply.seat), reply.text)
        if not replies:
            add_row(table, found.id, "nobody", "")
    return table


def _speeches(found: Findings) -> Table:
    table = new_table(
        f"{found.id or 'Game'}: what was heard", "Event", "Speaker", "Claims", "Checks", "Calls to vote"
    )
    speeches = [(n, move) for n, move in enumerate(found.record.events, 1) if isinstance(move, Speech)]
    for (number, speech), statements in zip(speeches, found.heard, strict=True):
        add_row(table, number, _seat(found, speech.seat), *_heard(statements))
    return table


def _heard(statements: Sequence[Statement]) -> Iterable[str]:
    heard = gist(statements)
    checks = [f"{seat} {result}" for seat, result in heard["checks"].items()]
    return (", ".join(map(str, items)) for items in (heard["claims"], checks, heard["calls_vote"]))


def _votes(found: Findings) -> Table:
    table = new_table(
        f"{found.id or 'Game'}: votes", "Day", "Voter", "AI's vote", "Wolf chance", "Player's vote"
    )
    for poll in found.polls:
        for seat, decision in poll.decisions.items():
            pick = target_of(decision.choice)
            chance = f"{decision.beliefs[pick]:.0%}" if pick else ""
            add_row(
                table,
                poll.round,
                _seat(found, seat),
                _seat(found, pick),
                chance,
                _seat(found, poll.ballots.get(seat)),
            )
    return table


def _seat(found: Findings, seat: int | None) -> str:
    if seat is None:
        return "abstains"
    return f"{seat} {found.record.seat_names[seat]}".strip() + f" ({found.record.roles[seat]})"


def new_table(title: str, *headers: str) -> Table:
    table = Table(*headers, title=_plain(title), title_justify="left", box=box.SIMPLE_HEAD)
    for column in table.columns:
        column.overflow = "fold"
    return table


def add_row(table: Table, *cells: object) -> None:
    table.add_row(*(_plain("" if cell is None else str(cell)) for cell in cells))


def _plain(text: str) -> Text:
    """A file's text is never markup, and never a terminal's control sequence."""
    return Text("".join(char if char.isprintable() else " " for char in text[:400]))
