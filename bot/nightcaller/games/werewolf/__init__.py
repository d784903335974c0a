"""The rules of Werewolf. Each role is one file in `roles/`; the events are listed in docs/architecture.md."""

from nightcaller.games.werewolf.rules import Werewolf

WEREWOLF = Werewolf()

__all__ = ["WEREWOLF"]
