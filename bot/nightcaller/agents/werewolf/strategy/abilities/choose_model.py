"""A seat that may turn plays for its present side, and keeps quiet about what it may become."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import Prompt


class MayTurn(Play):
    def role_to_claim(self) -> str:
        """A claim that it can keep after it has turned. The true one would only get it exiled then."""
        return VILLAGER if self.book.roles[VILLAGER] else super().role_to_claim()

    def is_misnamed(self) -> bool:
        return False


class ChoosingModel(MayTurn):
    def on_model(self, prompt: Prompt) -> Decision:
        # Nothing is known yet, and any habit would tell the table when it has turned.
        model = self.situation.dice("model").choice(list(targets(prompt.choices).values()))
        return decision(model, "by_lot")
