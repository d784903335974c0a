"""A growl tells the table nothing until it knows where it comes from, so its source soon says so."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.play import Play


def is_time_to_claim(book: Notebook) -> bool:
    """For a true source and a false one alike: once there is a morning to explain."""
    return bool(book.signs.growls)


class Growling(Play):
    worth = 2.0

    def report(self) -> list[Statement]:
        """With its claim, it spells out whom this morning's growl accuses."""
        book = self.book
        today = [growl for growl in book.signs.growls if growl.day == book.day and growl.heard]
        if not today or self.me not in today[0].living or book.claim(self.me) == book.cast.growler:
            return super().report()
        suspects = sorted(seat for seat in today[0].neighbours(self.me) if seat in book.living)
        return [*(Statement("suspect", seat) for seat in suspects), *super().report()]

    def comes_out(self, asked: bool) -> bool:
        return is_time_to_claim(self.book) or super().comes_out(asked)
