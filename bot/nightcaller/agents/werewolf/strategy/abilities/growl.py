"""A growl tells the table nothing until it knows where it comes from, so its source soon says so."""

from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.play import Play


def is_time_to_claim(book: Notebook) -> bool:
    """For a true source and a false one alike: once there is a morning to explain."""
    return bool(book.signs.growls)


class Growling(Play):
    worth = 2.0

    def comes_out(self, asked: bool) -> bool:
        return is_time_to_claim(self.book) or super().comes_out(asked)
