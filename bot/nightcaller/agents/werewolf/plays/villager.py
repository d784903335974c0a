"""The villager keeps quiet about being one, since each who owns up helps the wolves to find the powers."""

from nightcaller.agents.werewolf.strategy.play import Play


class Villager(Play):
    worth = 1.0

    def comes_out(self, asked: bool) -> bool:
        return self.is_late() or (asked and self.now.persona.boldness > 0.7)


PLAY = Villager
