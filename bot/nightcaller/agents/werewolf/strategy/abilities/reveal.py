"""A shown card proves a seat and adds to its vote, but makes it the next victim. So it waits for a need."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.abilities.survive_exile import SurvivingExile
from nightcaller.agents.werewolf.strategy.play import decision

REVEAL = "reveal"
LONG_ENOUGH = 3
"""From this day on, so few votes are left that a second one outweighs the risk."""


class Revealing(SurvivingExile):
    worth = 1.4

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        situation, book = self.situation, self.book
        if REVEAL not in choices:
            return super().use_power(choices)
        if (
            situation.in_danger(self.me)
            or self.comes_out(asked=False)
            or book.claim(self.me) == situation.role
        ):
            return decision(REVEAL, "reveals_as_proof")
        if book.day >= LONG_ENOUGH or odds.is_last_chance(odds.head_count(situation)):
            return decision(REVEAL, "reveals_for_votes")
        return super().use_power(choices)
