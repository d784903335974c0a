"""A wolf explodes when it is lost anyway, or when the seat that it takes along decides the game."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy import odds, pack, votes
from nightcaller.agents.werewolf.strategy.pack_orders import Kind, Order
from nightcaller.agents.werewolf.strategy.play import Play, decision
from nightcaller.games.werewolf.abilities import Check, Explode

EXPOSED = 0.9
"""How suspect a wolf must look to count as found out."""
FOUND_OUT = 0.45
"""The same for one whose explosion does the village more harm than its exile would."""


def may_explode(book: Notebook) -> bool:
    """Whether the notebook's seat may explode in this game."""
    ability = lineup.own_role(book).ability(Explode)
    if ability is None:
        return False
    return ability.takes_one_along or ability.blocks_village or book.options.get("explode") == "on"


class Exploding(Play):
    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        explosion = self._as_planned(choices) if "explode" in choices else None
        return explosion or super().use_power(choices)

    def _order(self) -> Order | None:
        return self.situation.plans.latest(Kind.EXPLODE, Kind.NO_EXPLODE, doer=self.me)

    def _as_planned(self, choices: tuple[str, ...]) -> Decision | None:
        order = self._order()
        if order is None:
            return self.explode()
        if order.kind is Kind.NO_EXPLODE or not self.has_partner():
            return None
        for target in (order.target, pack.best_prey(self.situation, self.situation.others)):
            if f"explode:{target}" in choices:
                return decision(f"explode:{target}", "keeps_plan", other=order.giver)
        return decision("explode", "keeps_plan", other=order.giver)

    def explode(self) -> Decision | None:
        ability = lineup.own_role(self.book).ability(Explode)
        if ability and ability.takes_one_along:
            return self._explode_with_prey()
        if ability and ability.blocks_village and self._is_worth_a_blocked_night():
            return decision("explode", "explodes_to_block")
        return self._explode_alone()

    def _is_worth_a_blocked_night(self) -> bool:
        situation = self.situation
        if not self.has_partner() or situation.electing:
            return False
        return situation.looks[self.me] > FOUND_OUT and self.is_doomed()

    def _explode_alone(self) -> Decision | None:
        """It can still cost the village a badge, or a day's talk."""
        situation, book = self.situation, self.book
        if not self.has_partner() or situation.looks[self.me] < EXPOSED:
            return None
        seers = [seat for seat in lineup.claimants(book, Check) if seat in book.living]
        seers = [seat for seat in seers if seat not in situation.pack]
        if situation.electing:
            if any(seat in book.candidates for seat in seers):
                return decision("explode", "explodes_for_badge")
            return None
        unheard = situation.still_to_speak(seers)
        if unheard and self.is_doomed():
            return decision("explode", "explodes_for_silence", target=unheard[0])
        return None

    def _explode_with_prey(self) -> Decision | None:
        target = pack.best_prey(self.situation, self.situation.others)
        if target is None:
            return None
        if self._wins_by_taking(target):
            return decision(f"explode:{target}", "explodes_for_win", target=target)
        if self.has_partner() and not self.situation.electing and self.is_doomed():
            return decision(f"explode:{target}", "explodes_with_prey", target=target)
        return None

    def _wins_by_taking(self, target: int) -> bool:
        count = odds.head_count(self.situation).less(wolves=1)
        power = self.situation.beliefs.power_probability(target)
        if count.by_groups and max(power, 1 - power) <= 0.9:
            return False
        after = count.less(powers=1) if power > 0.5 else count.less(villagers=1)
        return after.lost or (after.wolves > 0 and odds.before_night(after) == 0)

    def has_partner(self) -> bool:
        return any(seat in self.book.living for seat in self.book.own.partners)

    def is_doomed(self) -> bool:
        """Whether today's vote is going against this seat, whatever the pack does."""
        situation = self.situation
        push = votes.best_push(situation, situation.voters)
        if push and push.lead >= 0:
            return False
        good = [seat for seat in situation.voters if seat not in situation.pack]
        forecast = votes.forecast(situation, good, situation.voters)
        return max(forecast, key=forecast.__getitem__) == self.me
