"""A wolf that takes on another seat's role passes for it, and turns its power against the village."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.strategy import pack
from nightcaller.agents.werewolf.strategy.abilities.inspect import Spying
from nightcaller.agents.werewolf.strategy.play import decision, targets
from nightcaller.engine import PASS, Prompt

SURELY_GOOD = 0.12
"""How likely a wolf a seat may be for the one poison to go to it. It does not know its pack."""


class Learning(Spying):
    def on_learn(self, prompt: Prompt) -> Decision:
        return decision(self.situation.dice("learn").choice(list(targets(prompt.choices).values())), "by_lot")

    def on_check(self, prompt: Prompt) -> Decision:
        return self.on_inspect(prompt)

    def on_protect(self, prompt: Prompt) -> Decision:
        """A guard stops only the pack's own attack, which is worth stopping only if it falls on a wolf."""
        if self.me not in targets(prompt.choices):
            return decision(PASS, "no_choice")
        return decision(f"protect:{self.me}", "hides_from_pack")

    def on_potion(self, prompt: Prompt) -> Decision:
        situation = self.situation
        seats = [seat for seat in targets(prompt.choices, "poison") if situation.wolfish[seat] < SURELY_GOOD]
        # The pack will be at the door of the first.
        first = pack.best_prey(situation, seats)
        target = pack.best_prey(situation, [seat for seat in seats if seat != first]) or first
        return self.strike("poison", target) if target else decision(PASS, "keeps_potions")
