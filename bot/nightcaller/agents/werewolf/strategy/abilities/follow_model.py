"""A seat that wins with its model plays as if that one were good, until it is nearly sure of the opposite.

If the model is good, that is the best play. If not, it turns the seat against whoever accuses the model.
"""

from collections.abc import Mapping, Sequence

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy import votes
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import Prompt

CHANGES_SIDES = 0.7
"""How likely a wolf its model must be for it to vote with the wolves."""


class FollowingModel(Play):
    def on_follow(self, prompt: Prompt) -> Decision:
        return decision(
            self.situation.dice("follow").choice(list(targets(prompt.choices).values())), "by_lot"
        )

    def _is_with_wolves(self) -> bool:
        model = self.book.own.follows
        return model is not None and self.situation.wolfish[model] > CHANGES_SIDES

    def opinion(self) -> Mapping[int, float]:
        model = self.book.own.follows
        if model is None:
            return super().opinion()
        return self.situation.supposing({self.me: False, model: False}, {})

    def report(self) -> list[Statement]:
        model = self.nights.follows
        if model is None or self._is_with_wolves():
            return super().report()
        return [*deeds.untold(self, [Statement("model", model)]), *super().report()]

    def pick(self, candidates: Sequence[int]) -> Decision:
        situation, model = self.situation, self.book.own.follows
        others = [seat for seat in candidates if seat not in (self.me, model)]
        if model is None or not others:
            return super().pick(candidates)
        if not self._is_with_wolves():
            target = votes.village_pick(situation, self.opinion(), others, votes.POWER_RISK)
            return self.aim("vote", target, "trusts_model", other=model)
        pressure, wolfish = situation.pressure(), situation.wolfish
        harm = {
            seat: (1 - wolfish[seat]) * (situation.looks[seat] + pressure.get(seat, 0)) for seat in others
        }
        return self.aim("vote", situation.best(harm), "sides_with_model", other=model)
