"""A tournament's standings as a page with charts."""

import math

from nightcaller.narration.words import Words
from nightcaller.reports.pages import render
from nightcaller.reports.tournament.statistics import MEAN_RATING
from nightcaller.reports.tournament.summary import NOTABLE_FALLBACKS, Summary
from nightcaller_data import DEFAULT_LANGUAGE

_STEPS = (25, 50, 100, 200, 500)
_MOST_STEPS = 6


def tournament_page(summary: Summary, language: str = DEFAULT_LANGUAGE) -> str:
    entrants, words = summary["entrants"], Words(language)
    return render(
        "tournament",
        words,
        summary=summary,
        entrants=entrants,
        ticks=_ticks([end for entrant in entrants for end in entrant["interval"]]),
        sides=list(entrants[0]["sides"]),
        roles=sorted({role for entrant in entrants for role in entrant["roles"]}),
        notable=NOTABLE_FALLBACKS,
        has=words.has,
    )


def _ticks(ends: list[int]) -> list[int]:
    """Round ratings that span these."""
    low, high = min(*ends, MEAN_RATING - 1), max(*ends, MEAN_RATING + 1)
    step = next((step for step in _STEPS if (high - low) / step <= _MOST_STEPS - 1), _STEPS[-1])
    return list(range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step))
