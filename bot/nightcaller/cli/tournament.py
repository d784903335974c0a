"""`nightcaller tournament`."""

import json as jsonlib
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter
from rich import box
from rich.console import Console
from rich.table import Table

from nightcaller.cli.brain_flags import find_own_brains
from nightcaller.cli.progress import progress_bar
from nightcaller.cli.settings import read_settings
from nightcaller.cli.wiring import own_personas
from nightcaller.errors import UserError
from nightcaller.kits import kit_for
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.reports.conduct import Halted, fallback_warning
from nightcaller.reports.simulated_table import quiet_output
from nightcaller.reports.tournament.file import read_tournament
from nightcaller.reports.tournament.folder import PAGE, Folder
from nightcaller.reports.tournament.plan import Tournament
from nightcaller.reports.tournament.runner import run_tournament
from nightcaller.reports.tournament.schedule import games_in_a_deal
from nightcaller.reports.tournament.summary import NOTABLE_FALLBACKS, Summary

MOST_JOBS = 256
_INTERRUPTED = 130
_WIDTH_IN_A_PIPE = 200


def tournament(
    file: Path,
    /,
    *,
    out: Path,
    jobs: int = 1,
    extend: Annotated[bool, Parameter(negative=())] = False,
    json: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Rate brains and models against each other. Run it again to go on where it stopped.

    Parameters
    ----------
    file
        YAML with game, board, games, seed and entrants, each of which has a name and a brain.
    out
        The folder for the games, the results and their page.
    jobs
        How many games to play at once.
    extend
        Go on although the file now asks for more games.
    json
        Print JSON in place of tables.
    """
    if not 1 <= jobs <= MOST_JOBS:
        raise UserError(f"--jobs must be from 1 to {MOST_JOBS}, not {jobs}.")
    find_own_brains()
    with quiet_output(has_guests=True):
        plan = read_tournament(file, own_personas(read_settings()))
    _advise(plan)
    try:
        summary = run_tournament(plan, out, jobs, extend=extend, progress=progress_bar)
    except KeyboardInterrupt:
        print("Interrupted. The finished games are kept: run the same command to go on.", file=sys.stderr)
        sys.exit(_INTERRUPTED)
    except Halted:
        summary = Folder(out).summary()
        if summary["games"]:
            _report(summary, out, as_json=json)
        raise
    _report(summary, out, as_json=json)


def _advise(plan: Tournament) -> None:
    if warning := kit_for(plan.game).narrator.board_warning(Words(plan.language), plan.setup()):
        print(plain(warning), file=sys.stderr)
    size = games_in_a_deal(len(plan.entrants))
    if plan.games % size:
        print(
            f"{len(plan.entrants)} entrants play each deal {size} times, so the last deal is cut short. "
            f"With {plan.games + size - plan.games % size:,} games, all would have the same luck.",
            file=sys.stderr,
        )


def _report(summary: Summary, out: Path, *, as_json: bool) -> None:
    if as_json:
        print(jsonlib.dumps(summary, ensure_ascii=False))
    else:
        _show(summary)
    for entrant in summary["entrants"]:
        if entrant["fallback_rate"] >= NOTABLE_FALLBACKS:
            warning = fallback_warning(entrant["name"], entrant)
            print(warning if entrant["rank"] else f"{warning} So it is not ranked.", file=sys.stderr)
    print(f"Open {(out / PAGE).resolve()}", file=sys.stderr)


def _show(summary: Summary) -> None:
    width = None if sys.stdout.isatty() else _WIDTH_IN_A_PIPE
    console = Console(markup=False, highlight=False, emoji=False, width=width)
    console.print(
        f"Board {summary['board']}, {summary['players']} seats, seed {summary['seed']}, "
        f"games: {summary['games']:,} of {summary['planned']:,}, deals: {summary['deals']:,}"
    )
    entrants = summary["entrants"]
    sides, names = list(entrants[0]["sides"]), [entrant["name"] for entrant in entrants]
    ranking = _table("Entrant", "Rank", "Rating", "95% interval", "Games", "Wins", "Fallbacks")
    play = _table("Entrant", *(f"As {side}" for side in sides), "Vote accuracy", "Believed when lying")
    meetings = _table("Wins against", *names)
    costs = _table("Entrant", "Illegal", "Failed", "Late", "Model calls", "Tokens")
    for one in entrants:
        name, (low, high) = one["name"], one["interval"]
        counts = _counts(one, ("games", "wins"))
        rank = str(one["rank"] or "-")
        ranking.add_row(
            name, rank, str(one["rating"]), f"{low} to {high}", *counts, f"{one['fallback_rate']:.1%}"
        )
        shares = (*one["sides"].values(), one["vote_accuracy"], one["believed"])
        play.add_row(name, *map(_percent, shares))
        meetings.add_row(name, *(_percent(one["against"].get(other)) for other in names))
        costs.add_row(name, *_counts(one, ("illegal", "failed", "late", "calls", "tokens")))
    console.print(ranking, play, meetings)
    if any(one["fallbacks"] or one["calls"] for one in entrants):
        console.print(costs)


def _table(title: str, *columns: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(title, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right", overflow="fold")
    return table


def _counts(entrant: Summary, keys: Sequence[str]) -> list[str]:
    return [f"{entrant[key]:,}" for key in keys]


def _percent(share: Mapping[str, Any] | None) -> str:
    return "-" if share is None or share["rate"] is None else f"{share['rate']:.0%}"
