"""The rules of Werewolf. Each role is one file in `roles/`; the events are in `facts.py`."""

from nightcaller.games.werewolf.rules import Werewolf

WEREWOLF = Werewolf()

__all__ = ["WEREWOLF"]
