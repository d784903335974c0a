"""A seat that checks does so where it is most in doubt, tells all from day 1, and keeps to its badge plan."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import GOOD
from nightcaller.agents.werewolf.strategy import seercraft, story
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt


class Checking(Play):
    worth = 2.5

    def plays_seer(self) -> bool:
        return True

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        return seercraft.announce(self, self.situation.role, self.report, occasion, asked=asked)

    def report(self) -> list[Statement]:
        told, tonight = self.book.checks(self.me), self.book.day
        news = []
        for seat, result in self.nights.checks.items():
            if told.get(seat) != result:
                news.append(Statement("check", seat, result))
        if tonight in self.nights.blocked and tonight not in seercraft.nights_excused(self.situation):
            news.append(Statement("blocked"))
        return [*news, *super().report()]

    def invent_nights(self) -> None:
        super().invent_nights()
        for check in story.invent_checks(self.situation):
            assert check.target and check.value
            self.nights.checks[check.target] = check.value
        if story.pleads_block(self.situation):
            self.nights.blocked.add(self.book.day)

    def on_check(self, prompt: Prompt) -> Decision:
        situation, done = self.situation, self.book.own.checks
        verb = prompt.kind
        planned = seercraft.planned_check(situation, self.book.day, done)
        if planned and self.book.sheriff == self.me:
            return self.aim(verb, planned, "keeps_badge_plan")
        unchecked = [seat for seat in targets(prompt.choices) if seat not in done]
        asked = self.wanted("check", unchecked)
        if asked:
            return self.aim(verb, asked, "was_asked")
        best = seercraft.worth_checking(situation, situation.wolfish, done) or unchecked
        if not best:
            return decision(PASS, "no_choice")
        return self.aim(verb, best[0], "teaches_most")

    def on_badge(self, prompt: Prompt) -> Decision:
        heirs, own = list(targets(prompt.choices)), self.book.own
        last = own.checked.get(self.book.day)
        untold = last not in self.book.checks(self.me)
        if last and last in heirs and untold and own.checks[last] == GOOD:
            return self.aim("badge", last, "badge_tells_check")
        return self.pass_badge(heirs)
