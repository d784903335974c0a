"""A brain of one's own: it votes for whoever has voted against it most, and otherwise plays by the rules.

From this folder: nightcaller simulate werewolf --games 200 --village grudge:Grudge
"""

from collections import Counter

from nightcaller.agents.brain import Decision, Plan, Seating
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.engine import Prompt, aim


class Grudge:
    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.usual = BRAINS["rules"](seating)

    def decide(self, prompt: Prompt) -> Decision:
        if prompt.kind == "exile":
            # The view holds all that this seat may know, so nothing needs to be remembered.
            tallies = [event.data for event in self.seating.view.events if event.kind == "tally"]
            grudges = Counter(
                voter
                for tally in tallies
                for voter, target in tally["ballots"]
                if tally["ballot"] == "exile" and target == self.seating.seat
            )
            for enemy, _ in grudges.most_common():
                if aim("vote", enemy) in prompt.choices:
                    return Decision(aim("vote", enemy))
        return self.usual.decide(prompt)

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        return self.usual.use_power(choices)

    def bid(self) -> float:
        return self.usual.bid()

    def plan(self, occasion: str) -> Plan | None:
        return self.usual.plan(occasion)
