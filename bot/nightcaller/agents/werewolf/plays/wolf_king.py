"""The wolf king waits to be exiled: exploding would cost him his shot."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.plays.werewolf import Werewolf


class WolfKing(Werewolf):
    def explode(self) -> Decision | None:
        return None


PLAY = WolfKing
