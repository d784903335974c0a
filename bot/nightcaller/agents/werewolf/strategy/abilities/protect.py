"""A seat that protects stands where it would attack if it were a wolf."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import pack
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Potions


def needs_of_cover(play: Play, seats: list[int]) -> dict[int, float]:
    """By seat, how likely it is to be a friend and tonight's victim, on a scale of its own."""
    values = pack.prey_values(play.situation, seats)
    if play.me in values and not play.book.claim(play.me):
        # The wolves do not know what it is.
        values[play.me] -= (play.worth - 1) * (1 - play.situation.looks[play.me])
    lowest, enmity = min(values.values()), play.enmity()
    return {seat: (value - lowest + 0.1) * (1 - enmity[seat]) for seat, value in values.items()}


class Protecting(Play):
    worth = 1.7

    def report(self) -> list[Statement]:
        protected = self.nights.protected.get(self.book.day)
        if protected and not self._guarded_on(self.book.day):
            return [Statement("guard", protected), *super().report()]
        return super().report()

    def invent_nights(self) -> None:
        super().invent_nights()
        situation, book = self.situation, self.book
        if self._leaves_night_to_witch():
            return
        last_night = self._guarded_on(book.day - 1)
        trust = {seat: -situation.looks[seat] for seat in book.living if seat not in last_night}
        victim = book.own.victims.get(book.day)
        if victim and victim in trust and not situation.electing:
            self.nights.protected[book.day] = victim
        elif trust:
            self.nights.protected[book.day] = situation.best(trust)

    def on_protect(self, prompt: Prompt) -> Decision:
        if self._leaves_night_to_witch():
            return decision(PASS, "leaves_night_to_witch")
        seats = list(targets(prompt.choices))
        if not seats:
            return decision(PASS, "no_choice")
        asked = self.wanted("guard", seats)
        if asked:
            return self.aim("protect", asked, "was_asked")
        ward = self.situation.best(needs_of_cover(self, seats), noise=0.3)
        return self.aim("protect", ward, "likeliest_victim")

    def _leaves_night_to_witch(self) -> bool:
        if self.book.day > 1 or not lineup.roles_with(self.book, Potions):
            return False
        return self.situation.repertoire.option("first_guard") == "stays_home"

    def _guarded_on(self, day: int) -> list[int | None]:
        """The seats that it has told the table of on a day."""
        return [act.target for act in self.book.accounts[self.me].acts if act.day == day]
