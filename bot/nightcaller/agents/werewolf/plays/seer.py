"""The seer checks where he is most in doubt, tells all from the first day, and keeps to his badge plan."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import GOOD, SEER
from nightcaller.agents.werewolf.strategy import seercraft, story
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import PASS, Prompt


class Seer(Play):
    worth = 2.5

    def plays_seer(self) -> bool:
        return True

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        now = self.now
        claimed = self.book.claim(self.me) == SEER
        if not (claimed or asked) and seercraft.waits_a_moment(now, occasion):
            return []
        news = [Statement("claim", value=SEER)] * (not claimed) + self.report()
        if seercraft.needs_badge_plan(now, occasion):
            news += seercraft.badge_plan(now, occasion, self.opinion(), self.book.own.checks)
        return news

    def report(self) -> list[Statement]:
        told = self.book.checks(self.me)
        untold = [check for check in self.book.own.checks.items() if told.get(check[0]) != check[1]]
        return [Statement("check", *check) for check in untold]

    @classmethod
    def bluff(cls, now: Situation) -> list[Statement]:
        return story.invent_checks(now)

    def on_check(self, prompt: Prompt) -> Decision:
        now, done = self.now, self.book.own.checks
        planned = seercraft.planned_check(now, self.book.day, done)
        if planned and self.book.sheriff == self.me:
            return self.aim("check", planned, "keeps_badge_plan")
        unknown = [seat for seat in targets(prompt.choices) if seat not in done]
        if best := seercraft.worth_checking(now, now.wolfish, done) or unknown:
            return self.aim("check", best[0], "teaches_most")
        return decision(PASS, "no_choice")

    def on_badge(self, prompt: Prompt) -> Decision:
        heirs, own = list(targets(prompt.choices)), self.book.own
        last = own.checked.get(self.book.day)
        untold = last not in self.book.checks(self.me)
        if last and last in heirs and untold and own.checks[last] == GOOD:
            return self.aim("badge", last, "badge_tells_check")
        return self.pass_badge(heirs)


PLAY = Seer
