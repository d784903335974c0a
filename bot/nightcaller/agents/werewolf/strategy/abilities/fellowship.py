"""Village seats whose card is itself the news: those who know each other, and one that a check misreads."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.play import Play

FEW_ENOUGH = 2.5
"""They all come out once the table is no more than so many times their number: the rest is then few."""


class KnowingOwnKind(Play):
    """Each that is named becomes a victim, so they come out one at a time, for whoever is in trouble."""

    def may_bait(self) -> bool:
        return False

    def comes_out(self, asked: bool) -> bool:
        book = self.book
        is_named = any(said.seat in book.own.fellows for said in book.said("mason", target=self.me))
        is_wanted = any(self._is_in_trouble(seat) for seat in book.own.fellows)
        return is_named or is_wanted or self._names_all() or self.volunteers(asked)

    def _is_in_trouble(self, seat: int) -> bool:
        """A fellow who has claimed needs a second voice, and one is enough."""
        book = self.book
        if seat not in book.living or any(
            said.seat in book.own.fellows for said in book.said("mason", target=seat)
        ):
            return False
        return self.situation.in_danger(seat)

    def _names_all(self) -> bool:
        book, fellows = self.book, self.book.own.fellows
        if any(
            seat not in (self.me, *fellows) and seat in book.living
            for seat in book.claimants(self.situation.role)
        ):
            return True
        alive = 1 + len([seat for seat in fellows if seat in book.living])
        return book.day > 1 and len(book.living) <= FEW_ENOUGH * alive + 1

    def report(self) -> list[Statement]:
        book, named = self.book, []
        for seat in self.nights.fellows:
            is_out = seat in book.deaths or book.claim(seat) == self.situation.role
            if is_out or self._names_all() or self.situation.in_danger(seat):
                named.append(Statement("mason", seat))
        return [*deeds.untold(self, named), *super().report()]


class LookingGuilty(Play):
    """Said before any check, its card is believed. Said after one, it is any wolf's excuse."""

    def may_bait(self) -> bool:
        return False

    def comes_out(self, asked: bool) -> bool:
        return True
