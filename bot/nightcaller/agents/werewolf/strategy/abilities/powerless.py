"""A plain seat keeps quiet about being one, since each who owns up helps the wolves to find the powers."""

from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.games.werewolf.role import VILLAGE


class Powerless(Play):
    worth = 1.0

    def may_bait(self) -> bool:
        return self.situation.book.own.side == VILLAGE

    def comes_out(self, asked: bool) -> bool:
        return self.is_misnamed() or self.volunteers(asked)
