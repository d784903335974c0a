"""A stab risks nothing, so it is used every night. The seat's goal says who its foes are."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt


class Stabbing(Play):
    def on_stab(self, prompt: Prompt) -> Decision:
        situation = self.situation
        target = self.worst_foe(seat for seat in targets(prompt.choices) if not situation.spared(seat))
        if target is None:
            return decision(PASS, "mercy")
        return self.strike("stab", target) if self.book.dawns else decision(f"stab:{target}", "by_lot")
