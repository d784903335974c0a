"""The lovers are made blind. Their maker stays out, or the other's death would cost the village a power."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import Prompt
from nightcaller.games.werewolf.causes import GRIEF


class Linking(Play):
    worth = 1.1

    def on_link(self, prompt: Prompt) -> Decision:
        return self.on_link_with(prompt)

    def on_link_with(self, prompt: Prompt) -> Decision:
        others = [choice for seat, choice in targets(prompt.choices).items() if seat != self.me]
        return decision(self.situation.dice(prompt.kind).choice(others), "by_lot")

    def report(self) -> list[Statement]:
        """To name a living couple would hand the wolves two lives for one."""
        couple = self.nights.couple
        if any(seat in self.book.living for seat in couple) or self.book.accounts[self.me].reported("link"):
            return super().report()
        return [*(Statement("link", seat) for seat in couple), *super().report()]

    def invent_nights(self) -> None:
        super().invent_nights()
        for followed in self.book.signs.followed:
            if followed.cause == GRIEF:
                self.nights.couple = (followed.after, followed.seat)
