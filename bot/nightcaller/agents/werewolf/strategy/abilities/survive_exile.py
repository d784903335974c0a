"""A seat that has survived its exile has shown its card, and need not claim it."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy.play import Play


class SurvivingExile(Play):
    worth = 1.1

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        if self.me in self.book.exposed and not asked:
            return self.report()
        return super().announce(occasion, asked=asked)
