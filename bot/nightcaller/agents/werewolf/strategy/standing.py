"""How the day stands, by public facts alone. It is worked out once for a table, each time there is news."""

from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.cast import has_ability
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check

SHERIFF_VOTES = 1.5


class Standing:
    """Every seat of the table reads the same one, so none may change what it holds."""

    def __init__(self, book: Notebook) -> None:
        self.voters = [seat for seat in book.living if seat not in book.voteless]
        self.weights = dict.fromkeys(book.seats, 1.0) | book.signs.votes
        """By seat, what its exile vote counts."""
        if book.sheriff:
            self.weights[book.sheriff] += SHERIFF_VOTES - 1
        self.calls: dict[int, int] = {}
        """By voter, the living seat that it has called for today."""
        self.pressure: dict[int, float] = {}
        """By seat, the votes that are called against it today."""
        for voter in self.voters:
            call = book.accounts[voter].calls.get(book.day)
            target = next(iter(call)) if call else 0
            if target in self.voters:
                self.calls[voter] = target
                self.pressure[target] = self.pressure.get(target, 0.0) + self.weights[voter]
        self.accusers: dict[int, list[int]] = {}
        """By seat, the seer claimants who say that they found it a wolf."""
        for seer, account in book.accounts.items():
            for target, said in account.checks.items():
                if said.value == WOLF and has_ability(account.role, Check):
                    self.accusers.setdefault(target, []).append(seer)
        most = max([2, *self.pressure.values()])
        self.endangered = {seat for seat, votes in self.pressure.items() if votes >= most} | set(
            self.accusers
        )
        """The seats that are heading for exile."""
        if book.day in book.dawns:
            self.endangered.update(book.tied)
        self.have_spoken = {seat for seat, ref in book.last_spoke.items() if book.lines[ref].day >= book.day}
        # Nobody waits for a seat that cannot speak.
        self.have_spoken.update(book.signs.silenced.get(book.day, ()))
