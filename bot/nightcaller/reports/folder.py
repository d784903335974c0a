"""Writes a folder of reports, from simulated games or stored ones."""

import asyncio
import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nightcaller.errors import UserError
from nightcaller.llm import Models, Rejected
from nightcaller.reports.facts import DAMAGE
from nightcaller.reports.files import OVERALL, make_folder, write_report, write_text
from nightcaller.reports.judge import accept_verdict, judge_game
from nightcaller.reports.metrics import Overall, Report, game_report
from nightcaller.reports.overview import overview_page
from nightcaller.reports.simulation import Played
from nightcaller.store.archive import FinishedGame, finished_ids, read_finished
from nightcaller.store.database import read_database
from nightcaller.store.games import Person
from nightcaller_data import DEFAULT_LANGUAGE

OVERVIEW = "overview.html"
CRITIQUES_SHOWN = 10
_BATCH = 50

log = logging.getLogger(__name__)


def as_finished(played: Played) -> FinishedGame:
    people = [Person(name, None, played.brains[seat]) for seat, name in sorted(played.names.items())]
    return FinishedGame(played.id, played.first("started")["game"], played.language, people, played.log)


def stored_games(path: Path) -> Iterator[FinishedGame]:
    """A database's finished games, oldest first and a few at a time. The bot may be running."""

    async def ids() -> list[str]:
        async with read_database(path) as database:
            return await finished_ids(database)

    async def read(batch: Sequence[str]) -> list[FinishedGame]:
        games = []
        async with read_database(path) as database:
            for game_id in batch:
                try:
                    games.append(await read_finished(database, game_id))
                except DAMAGE:
                    log.warning("Game %s is damaged, and is left out.", game_id)
        return [game for game in games if game]

    wanted = asyncio.run(ids())
    batches = (wanted[first : first + _BATCH] for first in range(0, len(wanted), _BATCH))
    return (game for batch in batches for game in asyncio.run(read(batch)))


def _earlier_verdict(folder: Path, report: Report) -> Report | None:
    """A verdict costs money, so one that was given on this very game is kept."""
    try:
        earlier = json.loads((folder / f"{report['id']}.json").read_bytes())
        same = earlier["judge"] and {**earlier, "judge": None} == report
        return accept_verdict(earlier["judge"]) if same else None
    except (OSError, Rejected, AttributeError, *DAMAGE):
        return None


def write_reports(
    games: Iterable[FinishedGame], folder: Path, language: str = DEFAULT_LANGUAGE, judge: Models | None = None
) -> Report:
    """Write `<game id>.json` for each game, `overall.json` and the overview page; return the overall report.

    With `judge`, each game is put to that provider, whose connection is closed at the end.
    """
    make_folder(folder)
    overall, judged, unjudged = Overall(), list[Report](), 0
    with asyncio.Runner() as runner:
        try:
            if judge and (problem := runner.run(judge.check())):
                raise UserError(problem)
            for game in games:
                try:
                    report = game_report(game)
                except DAMAGE:
                    log.warning("Game %s is damaged, and is left out.", game.id)
                    continue
                verdict = _earlier_verdict(folder, report)
                if judge and not verdict:
                    verdict = runner.run(judge_game(game, judge.for_game(game.id, game.server)))
                    unjudged += not verdict
                report["judge"] = verdict
                write_report(folder, game.id, report)
                overall.add(game, verdict)
                if verdict:
                    judged = [*judged, report][-CRITIQUES_SHOWN:]
        finally:
            if judge:
                runner.run(judge.close())
    if unjudged:
        log.warning("Games without a valid verdict from the model: %s. Run again to retry them.", unjudged)
    summary = overall.report()
    write_report(folder, OVERALL, summary)
    write_text(folder / OVERVIEW, overview_page(summary, language, judged))
    return summary
