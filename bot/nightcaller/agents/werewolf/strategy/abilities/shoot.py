"""A seat that shoots as it dies lets itself be killed. Its goal picks the target, in `on_shot`."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.strategy.play import Play


class Shooting(Play):
    worth = 0.8
    """Less than a villager, since an attack on it costs the wolves a shot."""

    def explode(self) -> Decision | None:
        """Never: that would cost it the shot."""
        return None
