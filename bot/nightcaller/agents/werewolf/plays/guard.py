"""The guard stands where he would attack if he were a wolf."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import WITCH
from nightcaller.agents.werewolf.strategy import pack
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import PASS, Prompt


class Guard(Play):
    worth = 1.7

    def report(self) -> list[Statement]:
        protected = self.book.own.protected.get(self.book.day)
        return [Statement("guard", protected)] if protected and not _has_reported(self.now) else []

    @classmethod
    def bluff(cls, now: Situation) -> list[Statement]:
        book = now.book
        if _has_reported(now) or (book.day == 1 and book.roles[WITCH]):
            return []
        before = [act.target for act in book.accounts[now.me].acts if act.day == book.day - 1]
        seats = {seat: -now.looks[seat] for seat in book.living if seat not in before}
        victim = book.own.victims.get(book.day)
        if victim and victim in seats and not now.electing:
            return [Statement("guard", victim)]
        return [Statement("guard", now.best(seats))] if seats else []

    def on_protect(self, prompt: Prompt) -> Decision:
        now, book = self.now, self.book
        if book.day == 1 and book.roles[WITCH]:
            return decision(PASS, "leaves_night_to_witch")
        wolfish = now.wolfish
        values = pack.prey_values(now, list(targets(prompt.choices)))
        if not values:
            return decision(PASS, "no_choice")
        if self.me in values and not book.claim(self.me):
            # The wolves do not know what he is.
            values[self.me] -= (self.worth - 1) * (1 - now.looks[self.me])
        lowest = min(values.values())
        needs = {seat: (value - lowest + 0.1) * (1 - wolfish[seat]) for seat, value in values.items()}
        return self.aim("protect", now.best(needs, noise=0.3), "likeliest_victim")


def _has_reported(now: Situation) -> bool:
    return any(act.day == now.book.day for act in now.book.accounts[now.me].acts)


PLAY = Guard
