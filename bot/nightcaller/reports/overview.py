"""The overall report as a page with charts."""

from collections import Counter
from collections.abc import Sequence

from nightcaller.kits import kit_for
from nightcaller.narration.words import Words
from nightcaller.reports.arena import Rate
from nightcaller.reports.metrics import Report
from nightcaller.reports.pages import render
from nightcaller_data import DEFAULT_LANGUAGE


def side_emblems(game: str) -> dict[str, str]:
    """By side, the role that stands for it: on the usual board, its most numerous."""
    rules = kit_for(game).rules
    emblems = {side: role for role, side in (*rules.role_sides.items(), *rules.founded_sides.items())}
    usual = Counter(rules.plan(rules.boards[0], rules.usual_size, {}, 0).roles)
    return emblems | {rules.role_sides[role]: role for role, _ in reversed(usual.most_common())}


def overview_page(overall: Report, language: str = DEFAULT_LANGUAGE, judged: Sequence[Report] = ()) -> str:
    """`judged` are the games' reports whose critiques are shown."""
    rates = {
        game: {side: Rate(summary["wins"][side], games) for side, games in summary["dealt"].items()}
        for game, summary in overall["by_game"].items()
    }
    emblems = {game: side_emblems(game) for game in rates}
    return render("overview", Words(language), overall=overall, rates=rates, emblems=emblems, judged=judged)
