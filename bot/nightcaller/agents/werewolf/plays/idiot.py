"""The idiot has nothing to do at night, and once he has shown his card he need not claim it."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy.play import Play


class Idiot(Play):
    worth = 1.1

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        return [] if self.me in self.book.exposed and not asked else super().announce(occasion, asked=asked)


PLAY = Idiot
