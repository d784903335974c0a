"""An async brain that speaks in its own words: it repeats the latest vote call, and votes that way.

From this folder: nightcaller play werewolf --watch --village parrot:Parrot
"""

from nightcaller.agents.brain import Decision, Seating
from nightcaller.agents.records import Heard
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.engine import Prompt, aim, all_of


class Parrot:
    def __init__(self, seating: Seating) -> None:
        self.seating = seating

    def _latest_call(self) -> int | None:
        events = self.seating.view.events
        today = [event for event in events if event.round == events[-1].round]
        for heard in reversed(all_of(today, Heard)):
            for kind, target, _ in heard.statements:
                if kind == "vote" and target != self.seating.seat:
                    return target
        return None

    async def decide(self, prompt: Prompt) -> Decision:
        # Here it could await a model of its own.
        target = self._latest_call()
        if target and aim("vote", target) in prompt.choices:
            return Decision(aim("vote", target))
        return Decision(prompt.default)

    async def plan(self, occasion: str) -> str | None:
        target = self._latest_call()
        return f"I agree, let's vote {self.seating.company.names[target]}." if target else None

    async def answer(self, line: Utterance) -> str:
        return "I only go along with the others."
