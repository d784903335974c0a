"""The rules of Who is the Undercover. Its events are listed in docs/undercover.md."""

from nightcaller.games.undercover.rules import Undercover

UNDERCOVER = Undercover()

__all__ = ["UNDERCOVER"]
