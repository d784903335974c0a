"""A swap turns what is aimed at a friend onto a foe. Each seat serves once, so it waits for a good pair."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy.abilities.protect import gains_of_cover
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt

SURE_OF_FOE = 0.4


class Swapping(Play):
    worth = 1.6

    def report(self) -> list[Statement]:
        today = self.book.day
        is_told = any(said.day == today for said in self.book.accounts[self.me].reported("swap"))
        pair = () if is_told else self.nights.swapped.get(today, ())
        return [*(Statement("swap", seat) for seat in pair), *super().report()]

    def on_swap(self, prompt: Prompt) -> Decision:
        """The friend is named first."""
        situation, enmity = self.situation, self.enmity()
        seats = list(targets(prompt.choices))
        foe = situation.best({seat: enmity[seat] for seat in seats})
        friends = [seat for seat in seats if enmity[seat] < SURE_OF_FOE]
        if not self.book.dawns or not friends or enmity[foe] < SURE_OF_FOE:
            return decision(PASS, "keeps_swap")
        if lineup.own_role(self.book).is_wolf:
            # A wolf is in danger from the check and the poison, which go to whoever looks worst.
            danger = {seat: situation.looks[seat] for seat in friends}
        else:
            danger = gains_of_cover(self, friends)
        return self.aim("swap", situation.best(danger), "swaps_away_from")

    def on_swap_with(self, prompt: Prompt) -> Decision:
        enmity = self.enmity()
        foe = self.situation.best({seat: enmity[seat] for seat in targets(prompt.choices)})
        return self.aim("swap", foe, "swaps_onto_foe", other=prompt.info["other"])
