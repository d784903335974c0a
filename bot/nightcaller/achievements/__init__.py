"""Achievements: conditions, kept as data, over what a seat did in a finished game and its player's totals."""

from nightcaller.achievements.conditions import Achievement, catalogue
from nightcaller.achievements.performance import Career, Performance, performance_of

__all__ = ["Achievement", "Career", "Performance", "catalogue", "performance_of"]
