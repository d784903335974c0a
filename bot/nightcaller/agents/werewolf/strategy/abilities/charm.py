"""A charm goes to the seat that the pack would attack next, and the village would miss most."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.strategy import pack
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt


class Charming(Play):
    def on_charm(self, prompt: Prompt) -> Decision:
        situation = self.situation
        _, victim = pack.partner_choice(situation) or (None, pack.own_victim(situation))
        seats = [seat for seat in targets(prompt.choices) if seat != victim and not situation.spared(seat)]
        target = pack.best_prey(situation, seats)
        return self.aim("charm", target, "charms_next_victim") if target else decision(PASS, "no_choice")
