"""An enchantment is wasted on a seat that dies, so it goes to those who are in least danger."""

from math import exp

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.strategy import pack
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt

ATTACKED = 0.7
"""The chance of the wolves' best victim to die tonight."""


class Enchanting(Play):
    def on_enchant(self, prompt: Prompt) -> Decision:
        situation, seats = self.situation, list(targets(prompt.choices))
        if not seats:
            return decision(PASS, "no_choice")
        if not self.book.dawns:
            return decision(f"enchant:{situation.dice(prompt.kind).choice(seats)}", "by_lot")
        prey = pack.prey_values(situation, situation.others)
        attacked = situation.best(prey)
        risks = {
            seat: situation.looks[seat] ** 2 + ATTACKED * exp(prey[seat] - prey[attacked]) for seat in seats
        }
        target = situation.best({seat: -risk for seat, risk in risks.items()}, noise=0.02)
        return decision(f"enchant:{target}", "enchants_survivor", target=target)

    def on_enchant_more(self, prompt: Prompt) -> Decision:
        return self.on_enchant(prompt)
