"""A dream shelters a friend for one night, and kills a foe in two.

The sleeper also dies with the dreamer, so a dreamer who expects the attack dreams of a foe.
"""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.abilities.protect import gains_of_cover
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt

SURE_ENOUGH = 0.3
"""How likely a foe last night's sleeper must be for a second dream. A suspect who lives only costs a vote."""
WORTH_SHELTER = 0.9
"""What a seat must be worth to the village, for all that it may be a wolf, to come before a foe."""


class Dreaming(Play):
    worth = 1.7

    def report(self) -> list[Statement]:
        return [*deeds.last_nights(self, "dream"), *super().report()]

    def invent_nights(self) -> None:
        super().invent_nights()
        deeds.invent_last_night(self, "dream")

    def on_dream(self, prompt: Prompt) -> Decision:
        situation, enmity = self.situation, self.enmity()
        seats, last = list(targets(prompt.choices)), prompt.info.get("last")
        if last in seats and last not in situation.dear and enmity[last] >= SURE_ENOUGH + self.caution():
            return self.aim("dream", last, "dreams_again")
        seats = [seat for seat in seats if seat != last and not situation.spared(seat)]
        foe = self.worst_foe(seat for seat in seats if seat != deeds.left_to_poison(self))
        if foe is None:
            return decision(PASS, "no_choice")
        if not self.book.dawns:
            return decision(f"dream:{foe}", "by_lot")
        ward = situation.best(gains_of_cover(self, seats))
        is_hunted = self.book.claim(self.me) == situation.role
        if not is_hunted and situation.worth(ward) * (1 - enmity[ward]) >= WORTH_SHELTER:
            return self.aim("dream", ward, "likeliest_victim")
        return self.aim("dream", foe, "dreams_of_foe")
