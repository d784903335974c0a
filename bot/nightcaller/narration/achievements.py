"""Achievements in words: with a game's result, and in a player's statistics."""

from collections.abc import Collection, Mapping, Sequence

from nightcaller.achievements import Achievement, catalogue
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words

_HINTS = 3


def _details(words: Words, game: str, achievement: Achievement) -> dict[str, Worded]:
    return {
        "icon": Worded(achievement.icon),
        "name": words(f"achievement-{achievement.name}"),
        "how": words(f"achievement-{achievement.name}-how", game=game),
    }


def announcement(words: Words, game: str, earners: Mapping[str, Sequence[int]]) -> Worded | None:
    """`earners` has the seats by achievement. Each has one row, since a new table earns the same ones."""
    rows = []
    for achievement in catalogue(game):
        if achievement.name in earners:
            details = _details(words, game, achievement)
            rows.append(words("achievement-row", who=earners[achievement.name], **details))
            rows.append(words("achievement-how", **details))
    return lines([words("achievements-earned"), *rows]) if rows else None


def showcase(words: Words, game: str, earned: Collection[str], games_played: int) -> Worded:
    """Those that a player has, and a few to aim for, which change with every game."""
    known = catalogue(game)
    had = [_details(words, game, one) for one in known if one.name in earned]
    missing = [one for one in known if one.name not in earned]
    first = games_played * _HINTS % max(1, len(missing))
    hints = (missing[first:] + missing[:first])[:_HINTS]
    return lines(
        [
            words("achievements-count", count=len(had), total=len(known)),
            " · ".join(words("achievement-label", **details) for details in had),
            *(words("achievement-to-earn", **_details(words, game, one)) for one in hints),
        ]
    )
