"""`nightcaller review`: referee recorded games."""

from json import dumps
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from rich.console import Console

from nightcaller.errors import UserError
from nightcaller.reports.review import read_lines, undercover
from nightcaller.reports.review.findings import Failure, Findings, review_line
from nightcaller.reports.review.replies import replies_to
from nightcaller.reports.review.tables import replies_table, tables


def review(
    file: Path,
    /,
    *,
    json: Annotated[bool, Parameter(negative=())] = False,
    replies: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Referee recorded games of Werewolf or Undercover, and show what an AI seat would have heard and voted.

    Parameters
    ----------
    file
        One game a line as JSON, plain or gzipped, of at most 64 MB unpacked.
    json
        Print one JSON object a game, in place of the tables.
    replies
        Take each game's last speech for a person's, and show what AI seats in the other places would answer.
    """
    reviews, answered, games, failures = [], [], 0, []
    undercover_games = []
    for line in read_lines(file):
        found = undercover.review_line(line) if undercover.is_undercover(line) else review_line(line)
        games += 1
        if isinstance(found, Failure):
            failures.append(found.error)
        result = found.to_json()
        if replies and isinstance(found, Findings):
            answers = replies_to(found.record)
            result["replies"] = [answer._asdict() for answer in answers]
            if not json:
                answered.append((found, answers))
        if json:
            print(dumps(result))
        elif isinstance(found, undercover.Findings):
            undercover_games.append(found)
        else:
            reviews.append((line, found))
    console = Console()
    for table in (*undercover.tables(undercover_games), *tables(reviews)):
        console.print(table)
    if answered:
        console.print(replies_table(answered))
    if failures:
        raise UserError(f"{len(failures)} of {games} records could not be played. The first is {failures[0]}")
