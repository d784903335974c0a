"""A seat that learns how the exiled look stays hidden until a grave would change the table's mind."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.games.werewolf.abilities import ReadGrave

NEWS = 0.35
"""How far from the truth the table must be about an exiled seat."""


class ReadingGraves(Play):
    worth = 1.6

    def comes_out(self, asked: bool) -> bool:
        looks = self.situation.looks
        for seat, result in self.book.own.graves.items():
            if (1 - looks[seat] if result == WOLF else looks[seat]) > NEWS:
                return True
        return super().comes_out(asked)

    def report(self) -> list[Statement]:
        graves = [Statement("grave", seat, result) for seat, result in self.nights.graves.items()]
        return [*deeds.untold(self, graves), *super().report()]

    def invent_nights(self) -> None:
        """What the table believes of each, unless the other result would serve the pack better."""
        super().invent_nights()
        situation, book = self.situation, self.book
        told = [said.target for said in book.accounts[self.me].reported("grave")]
        claim = Statement("claim", value=book.claim(self.me) or lineup.roles_with(book, ReadGrave)[0])
        for seat, death in book.deaths.items():
            is_unread = death.day >= book.day or death.day + 1 in book.signs.blocked_nights
            if death.cause != "exile" or is_unread or seat in told:
                continue
            results = (WOLF, GOOD) if situation.looks[seat] > 0.5 else (GOOD, WOLF)
            harm = {
                result: situation.pack_suspicion([claim, Statement("grave", seat, result)])
                for result in results
            }
            self.nights.graves[seat] = min(harm, key=harm.__getitem__)
