"""The overall report as a page with charts."""

from collections.abc import Sequence

from nightcaller.narration.words import Words
from nightcaller.reports.arena import Rate
from nightcaller.reports.metrics import Report
from nightcaller.reports.pages import render
from nightcaller_data import DEFAULT_LANGUAGE


def overview_page(overall: Report, language: str = DEFAULT_LANGUAGE, judged: Sequence[Report] = ()) -> str:
    """`judged` are the games' reports whose critiques are shown."""
    rates = {
        game: {side: Rate(summary["wins"][side], games) for side, games in summary["dealt"].items()}
        for game, summary in overall["by_game"].items()
    }
    return render("overview", Words(language), overall=overall, rates=rates, judged=judged)
