"""A swap turns what is aimed at a friend onto a foe. Each seat serves once, so it waits for a good pair."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.abilities.protect import gains_of_cover
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.engine import PASS, Prompt

SURE_OF_FOE, SURE_OF_FRIEND = 0.3, 0.5


class Swapping(Play):
    worth = 1.6

    def comes_out(self, asked: bool) -> bool:
        """A check that its swap has moved would hang the wrong seat."""
        book = self.book
        pair = self.nights.swapped.get(book.day, ())
        found = [said.target for said in book.said("check", day=book.day) if said.value == WOLF]
        return any(seat in found and seat in book.living for seat in pair) or super().comes_out(asked)

    def report(self) -> list[Statement]:
        today = self.book.day
        is_told = any(said.day == today for said in self.book.accounts[self.me].reported("swap"))
        pair = () if is_told else self.nights.swapped.get(today, ())
        return [*(Statement("swap", seat) for seat in pair), *super().report()]

    def on_swap(self, prompt: Prompt) -> Decision:
        """The friend is named first."""
        situation, enmity = self.situation, self.enmity()
        foe = self._foe_among(prompt)
        friends = [seat for seat in targets(prompt.choices) if enmity[seat] < SURE_OF_FRIEND and seat != foe]
        if not self.book.dawns or not friends or foe is None or enmity[foe] < SURE_OF_FOE:
            return decision(PASS, "keeps_swap")
        if lineup.own_role(self.book).is_wolf:
            # A wolf is in danger from the check and the poison, which go to whoever looks worst.
            danger = {seat: situation.looks[seat] for seat in friends}
        else:
            danger = gains_of_cover(self, friends)
        return self.aim("swap", situation.best(danger), "swaps_away_from")

    def on_swap_with(self, prompt: Prompt) -> Decision:
        foe = self._foe_among(prompt)
        if foe is None:
            return decision(PASS, "keeps_swap")
        return self.aim("swap", foe, "swaps_onto_foe", other=prompt.info["other"])

    def _foe_among(self, prompt: Prompt) -> int | None:
        """Not one who is about to be poisoned, since the poison would then land on the friend."""
        poisoned = deeds.left_to_poison(self)
        return self.worst_foe(seat for seat in targets(prompt.choices) if seat != poisoned)
