"""Puts each game's rules, AI and narration together. A new game is added here."""

from collections.abc import Callable
from functools import cache

from nightcaller.errors import UserError
from nightcaller.host.kit import Kit


def _werewolf() -> Kit:
    from nightcaller.agents.werewolf.game_ai import AI
    from nightcaller.games.werewolf import WEREWOLF
    from nightcaller.narration.werewolf import WerewolfNarrator

    return Kit(WEREWOLF, AI, WerewolfNarrator(WEREWOLF))


def _undercover() -> Kit:
    from nightcaller.agents.undercover.game_ai import AI
    from nightcaller.games.undercover import UNDERCOVER
    from nightcaller.narration.undercover import UndercoverNarrator

    return Kit(UNDERCOVER, AI, UndercoverNarrator(UNDERCOVER))


_BUILDERS: dict[str, Callable[[], Kit]] = {"werewolf": _werewolf, "undercover": _undercover}
GAMES = tuple(_BUILDERS)


@cache
def kit_for(game: str) -> Kit:
    """A game's kit. It is imported on first use, so a command pays only for the game that it plays."""
    if game not in _BUILDERS:
        raise UserError(f"There is no game called {game!r}. Choose {' or '.join(GAMES)}.")
    return _BUILDERS[game]()
