"""A plain seat keeps quiet about being one, since each who owns up helps the wolves to find the powers."""

from nightcaller.agents.werewolf.strategy.play import Play


class Powerless(Play):
    worth = 1.0

    def comes_out(self, asked: bool) -> bool:
        return self.volunteers(asked)
