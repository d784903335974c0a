"""A seat that wins by its exile plays a wolf who plays badly.

Asking for votes would give it away, so it makes a wolf's slips: it claims seer after somebody else has,
sides with whoever is in trouble, and votes against seats that the table trusts. When it is accused, it claims
nothing that would save it. All this also keeps away the attack, which goes to seats that are believed.
"""

from collections.abc import Mapping, Sequence

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.strategy import votes
from nightcaller.agents.werewolf.strategy.goals.bluffing import Bluffing
from nightcaller.agents.werewolf.strategy.play import decision, targets
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Check

FAKES_SEER = 0.4
"""How often it counterclaims a lone seer, on each of the first two days."""
CONTRARY = 2.5
"""The log odds by which it favours a seat that the table is sure of as a wolf, and doubts a trusted one."""
BREAKS_CALL = 0.3
"""How often it votes otherwise than it has called."""
ENOUGH = 0.7
"""Once it looks so suspect, another slip would only look meant."""


class SeekingExile(Bluffing):
    def plays_seer(self) -> bool:
        book = self.book
        if book.claim(self.me):
            return lineup.claims(book, self.me, Check)
        # A first claim might be believed, and a third would be too plain a bid for the rope.
        has_one_rival = len(lineup.claimants(book, Check)) == 1
        return has_one_rival and book.day <= 2 and self.situation.lot("fake") < FAKES_SEER

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        claimed = self.book.claim(self.me)
        if self.plays_seer():
            return self.announce_as_seer(occasion, asked=asked)
        if claimed:
            return self.report_as(claimed) if claimed in self.situation.powers else []
        if self.pressed(occasion) or self.volunteers(asked):
            return [Statement("claim", value=VILLAGER)]
        return []

    def opinion(self) -> Mapping[int, float]:
        situation, looks = self.situation, self.situation.looks
        known, rivals = self.pretence()
        contrary = {seat: CONTRARY * (1 - 2 * looks[seat]) for seat in situation.others}
        return situation.supposing(known, contrary | rivals)

    def enmity(self) -> Mapping[int, float]:
        """Its foes are those who would be exiled in its place."""
        return {**self.situation.looks, self.me: 0.0}

    def pick(self, candidates: Sequence[int]) -> Decision:
        situation = self.situation
        others = [seat for seat in candidates if seat != self.me]
        called = situation.calls().get(self.me)
        if called and called in others:
            return self._courting(called)
        opinion = self.opinion()
        return self._courting(situation.best({seat: opinion[seat] for seat in others}, noise=0.1))

    def on_exile(self, prompt: Prompt) -> Decision:
        situation = self.situation
        candidates = list(targets(prompt.choices))
        others = [seat for seat in candidates if seat != self.me]
        if not others:
            return super().on_exile(prompt)
        voters = [seat for seat in votes.electorate(situation) if seat != self.me]
        forecast = votes.forecast(situation, voters, candidates)
        rival = situation.best({seat: forecast[seat] for seat in others})
        # A vote for itself shows what it is, so it is kept for when it may decide.
        if self.me in forecast and forecast[self.me] + situation.weight(self.me) > forecast[rival]:
            return decision(f"vote:{self.me}", "tips_own_exile")
        if situation.looks[self.me] < ENOUGH and situation.lot("stray") < BREAKS_CALL:
            return self._courting(situation.best({seat: -situation.looks[seat] for seat in others}))
        return self.pick(candidates)

    def on_suspect(self, prompt: Prompt) -> Decision:
        return decision(PASS, "no_choice")

    def on_sheriff(self, prompt: Prompt) -> Decision:
        return decision(super().on_sheriff(prompt).choice, "sides_oddly")

    def _courting(self, target: int) -> Decision:
        looks = percent(self.situation.looks[self.me])
        return decision(f"vote:{target}", "courts_suspicion", target=target, percent=looks)
